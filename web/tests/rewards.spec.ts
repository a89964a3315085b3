/** Boosters, trophies and teaching cards. */

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { Game, Level } from "gemfall";
import { exampleOf, moveFor } from "../src/lessons/examples";
import { cellAt, expect, expectAccessible, test } from "./support";
import { message } from "./support/play";
import {
  ending,
  fixSeeds,
  follow,
  gameInHand,
  JEWEL_MATCH,
  stat,
  stored,
  winningRoute,
  withSaved,
} from "./support/player";

const MAP = Level.builtinNames().filter((name) => /^(journey|voyage)\//.test(name));
const SECOND = MAP[1] ?? "";
/** Records in which these levels have so many stars each. */
const won = (levels: string[], stars: number) =>
  Object.fromEntries(levels.map((name) => [`best:${name}`, { stars, score: 1 }]));
const booster = (page: Page, name: string) =>
  page.getByRole("group", { name: "Boosters" }).getByRole("button", { name });

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ page }) => fixSeeds(page));

test("stars earn a booster, which spends no move, is saved, and is owned up to in the win and its replay", async ({
  page,
}) => {
  await withSaved(page, won(MAP.slice(4, 6), 3));
  await page.goto(`./#/level/${SECOND}`);
  const moves = await stat(page, "moves").textContent();
  await booster(page, "Comet, 0 left").click();
  await expect(message(page)).toContainText("none left");
  await booster(page, "Mallet, 1 left").click();
  await expectAccessible(page);
  await page.locator(".board-cell").nth(9).click();
  await expect(booster(page, "Mallet, 0 left")).toBeVisible();
  await page.reload();
  await expect(booster(page, "Mallet, 0 left")).toBeVisible();
  await expect(stat(page, "moves")).toHaveText(moves ?? "");

  const game = await gameInHand(page, SECOND);
  await follow(page, game, winningRoute(game));
  await expect(ending(page)).toContainText("Won with 1 booster");
  await page.getByRole("button", { name: "Share replay" }).click();
  await page.goto(await page.getByRole("textbox").inputValue());
  await expect(ending(page)).toContainText(/A win.*Won with 1 booster/);
});

test("of two tabs that reach for the last booster at once, one gets it", async ({ page, context }) => {
  await withSaved(page, won(MAP.slice(4, 6), 3));
  const tabs = [page, await context.newPage()];
  for (const [index, tab] of tabs.entries()) {
    await tab.goto(`./#/level/${MAP[index]}`);
    await booster(tab, "Mallet, 1 left").click();
  }
  const at = Date.now() + 1500;
  const strike = (cell: HTMLElement, time: number) => void setTimeout(() => cell.click(), time - Date.now());
  await Promise.all(tabs.map((tab) => tab.locator(".board-cell").first().evaluate(strike, at)));
  for (const tab of tabs) await expect(message(tab)).toContainText(/Used a booster|another tab/);
  const said = await Promise.all(tabs.map((tab) => message(tab).textContent()));
  expect(said.filter((text) => text?.includes("Used a booster"))).toHaveLength(1);
  expect(await stored(page, "spent:hit")).toEqual({ version: 1, count: 1 });
});

test("an export with boosters opens whole, gives no spent one back, and five moves go on from a loss", async ({
  page,
}) => {
  const frozen = readFileSync(new URL("export-1-boosters.json", import.meta.url));
  await withSaved(page, { "spent:hit": { count: 2 } });
  await page.goto("./");
  await page.getByRole("button", { name: "Settings" }).click();
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "save.json", mimeType: "application/json", buffer: frozen });
  await expect(page.getByRole("status")).toContainText("Imported");
  expect([await stored(page, "spent:hit"), await stored(page, "seen:sound")]).toEqual([
    { version: 1, count: 2 },
    { version: 1 },
  ]);
  await page.goto(`./#/level/${SECOND}`);
  await cellAt(page, 2, 4).dragTo(cellAt(page, 3, 4));
  await ending(page).getByRole("button", { name: "Five more moves (you have 1)" }).click();
  await expect(stat(page, "moves")).toHaveText("5");
  await expect(booster(page, "Five moves, 0 left")).toBeVisible();
});

test("a chapter's last win earns its trophy and its boosters, and puzzles have none", async ({ page }) => {
  await withSaved(
    page,
    won(
      MAP.slice(0, 10).filter((name) => name !== SECOND),
      1,
    ),
  );
  await page.goto(`./#/level/${SECOND}`);
  const game = await gameInHand(page, SECOND);
  await follow(page, game, winningRoute(game));
  await expect(ending(page)).toContainText("The Golden Oak is yours!");
  await expect(ending(page).getByRole("img", { name: "Five moves × 1" })).toBeVisible();
  await page.goto("./#/journey");
  await expect(page.getByRole("button", { name: "The Golden Oak Won!" })).toBeAttached();
  await page.goto(JEWEL_MATCH.route);
  await expect(stat(page, "moves")).toHaveText("0");
  await expect(page.getByRole("group", { name: "Boosters" })).toHaveCount(0);
});

test("a card comes before a new piece's first level, moves, and comes only once", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto(`./#/level/${MAP[2]}`);
  const card = page.getByRole("dialog", { name: "New: Rocket" });
  await expect(card).toContainText("Made by four in a line");
  await expect(card.locator("[aria-label$=rocket]")).toBeAttached();
  await card.getByRole("button", { name: "Got it" }).click();
  await expect.poll(() => stored(page, "seen:rocket")).not.toBeNull();
  await page.reload({ waitUntil: "networkidle" });
  await expect(stat(page, "moves")).toBeVisible();
  await expect(card).toHaveCount(0);
});

test("the example of every card on the map plays, and involves what it teaches", () => {
  const lessons = MAP.map((name) => Level.builtin(name)).flatMap((level) =>
    (level.info().meta.teaches?.split(" ") ?? []).map((id) => ({
      id,
      level: { ...level.info(), ...level.describe() },
    })),
  );
  expect(lessons.length).toBeGreaterThan(8);
  const signs: Record<string, RegExp> = {
    rocket: /"fire"/,
    bomb: /"fire"/,
    prism: /"fire"/,
    combo: /"partner":\{/,
    tap: /"tap"/,
    ice: /"melt"/,
    crates: /"crack"/,
    chains: /"unchain"/,
    coins: /"piece":"C"/,
    exits: /"piece":"C"/,
    portals: /"portals":\[\d/,
    belts: /"convey"/,
    walls: /"breach"/,
    gravity: /"spawn"/,
    spring: /"spreads"/,
    mixer: /"spreads"|"cover"/,
  };
  for (const { id, level } of lessons) {
    const example = exampleOf(id, level);
    const game = new Game(new Level(example?.level ?? ""));
    const steps =
      example?.moves.map((step) => game.play(moveFor(step, game.legalMoves(), game.cells()) ?? "")) ?? [];
    expect(
      steps.map(({ refused }) => refused),
      id,
    ).toEqual(steps.map(() => null));
    expect(JSON.stringify(steps), id).toMatch(signs[id] ?? new RegExp(`"${id}`));
  }
});
