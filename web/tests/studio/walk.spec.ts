import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Locator, Page } from "@playwright/test";
import { expect, gemfall, playMoves, test } from "../support";
import { BINARY } from "../support/binary";
import { stat } from "../support/player";
import {
  allGamesPlayed,
  button,
  cell,
  chooseBrush,
  chooseGames,
  clickCurve,
  levelText,
  openStudio,
  printed,
  rateOf,
  rowsOf,
  stroke,
} from "./support";

test("a new designer draws, tunes, plays, saves and shares a level", async ({ page, browser }, info) => {
  await openStudio(page);
  await expect(page.getByText("Ready to play")).toBeVisible();
  await chooseGames(page, "100");

  await page.getByLabel("Name", { exact: true }).fill("Thin ice");
  await chooseBrush(page, "Ice");
  await stroke(page, cell(page, 4, 3), cell(page, 4, 6));
  await button(page, "Make ice a goal").click();
  await chooseBrush(page, "Crate");
  await cell(page, 6, 4).click();
  await page.getByLabel("Collect Ruby").fill("");
  await expect(page.locator(".studio-figures")).not.toHaveClass(/stale/);
  await expect(rateOf(page, "greedy")).toContainText(/\d–\d.* 100 games/);

  await clickCurve(page, 10);
  await expect(page.getByLabel("Move limit", { exact: true })).toHaveValue("10");

  await button(page, "Play").click();
  const { start } = JSON.parse(gemfall(["replay", "-", "--json"], await levelText(page).inputValue()));
  await playMoves(page, start.legal[0], 8);
  await expect(stat(page, "moves")).toHaveText(/^9/);
  await button(page, "Back to the studio").click();

  const downloading = page.waitForEvent("download");
  await button(page, "Save").click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("thin-ice.toml");
  const file = info.outputPath("thin-ice.toml");
  await download.saveAs(file);
  gemfall(["check", file]);
  const saved = readFileSync(file, "utf8");
  const game = JSON.parse(gemfall(["replay", file, "--json"])).start;
  expect([game.ice[3], game.board[5].split(" ")[3], game.moves_left]).toEqual(["0 0 1 1 1 1 0 0", "X", 10]);

  await allGamesPlayed(page);
  for (const bot of ["random", "casual", "greedy", "expert"]) {
    const { rate, interval } = printed(saved, bot);
    await expect(rateOf(page, bot).locator(".studio-rate")).toHaveText(rate);
    await expect(rateOf(page, bot)).toContainText(`${interval} · 100 games`);
  }

  await button(page, "Share").click();
  const [toPlay, toEdit] = await Promise.all(
    ["play", "edit"].map((purpose) => page.getByRole("textbox", { name: `Link to ${purpose}` }).inputValue()),
  );
  const fresh = await (await browser.newContext()).newPage();
  await fresh.goto(toEdit ?? "");
  await expect(levelText(fresh)).toHaveValue(saved);
  await expect(cell(fresh, 6, 4)).toHaveAccessibleName(/Crate/);
  await fresh.goto(toPlay ?? "");
  await expect(fresh.getByRole("heading", { name: "Thin ice" })).toBeVisible();
  await fresh.context().close();
});

/** Presses Tab, or Shift and Tab, until `target` has the focus. */
async function tabTo(page: Page, target: Locator, key = "Tab"): Promise<void> {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press(key);
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error(`${target} cannot be reached by ${key}`);
}

test("the same walk needs only a keyboard", async ({ page }) => {
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await openStudio(page);
  await tabTo(page, button(page, "Mirror left and right"));
  await press("Enter");
  await tabTo(page, page.getByLabel("Rows", { exact: true }));
  await press("ArrowUp ArrowUp");
  await tabTo(page, cell(page, 1, 1));
  await press("# ArrowDown ArrowRight x x ArrowDown 1 Shift+ArrowRight ArrowDown Enter");
  expect((await rowsOf(page, "board")).slice(0, 2)).toEqual(["# ? ? ? ? ? ? #", "? X2 ? ? ? ? X2 ?"]);
  expect((await rowsOf(page, "ice")).slice(2)).toEqual([
    "0 1 1 0 0 1 1 0",
    "0 0 1 0 0 1 0 0",
    "0 0 0 0 0 0 0 0",
    "0 0 0 0 0 0 0 0",
  ]);
  await press("Control+z");
  await expect(cell(page, 4, 3)).not.toHaveAccessibleName(/ice/);
  await expect(cell(page, 4, 3)).toBeFocused();

  await tabTo(page, button(page, "Make ice a goal"));
  await press("Enter");
  await tabTo(page, page.getByRole("radio", { name: "Ice", exact: true }));
  await press("ArrowRight");
  await tabTo(page, cell(page, 4, 3), "Shift+Tab");
  await press("Space");
  await expect(cell(page, 4, 3)).toHaveAccessibleName(/ice, 2 layers/);

  await tabTo(page, page.getByRole("tab", { name: "Settings" }));
  await press("ArrowRight ArrowRight");
  await tabTo(page, levelText(page));
  await press("Control+Home");
  await page.keyboard.type("seed = 5\n");
  await tabTo(page, page.getByRole("slider"));
  await expect(rateOf(page, "greedy")).toContainText(/\d–\d/);
  await press("PageUp ArrowLeft");
  await expect(levelText(page)).toHaveValue(/^moves = 24$/m);

  await press("Control+Enter");
  await tabTo(page, button(page, "Back to the studio"), "Shift+Tab");
  await press("Enter");
  await expect(page.getByRole("slider")).toBeFocused();

  const downloading = page.waitForEvent("download");
  await press("Control+s");
  const saved = readFileSync(await (await downloading).path(), "utf8");
  expect(saved).toMatch(/^seed = 5\n[\s\S]*remove = \["ice"\]/);
  gemfall(["check", "-"], saved);

  await tabTo(page, button(page, "Share"), "Shift+Tab");
  await press("Enter");
  await tabTo(page, page.getByRole("textbox", { name: "Link to edit" }));
  await press("Escape");
  await expect(button(page, "Share")).toBeFocused();
});

test("`gemfall studio LEVEL` opens the level, comments and all", async ({ page }, info) => {
  const level = '# Mind the gap\nname = "Gap"\nsize = "5x4"  # small\n';
  const file = info.outputPath("gap.toml");
  writeFileSync(file, level);
  const server = spawn(BINARY, ["studio", file, "--port", "0", "--no-open"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [line] = await once(createInterface(server.stdout), "line");
    await page.goto(/http:\S+/.exec(line)?.[0] ?? "");
    await expect(levelText(page)).toHaveValue(level);
  } finally {
    server.kill();
  }
});

test("nothing of the studio is fetched until it is opened", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
  await page.goto("./");
  await page.waitForLoadState("networkidle");
  const ofTheStudio = () => fetched.filter((path) => /studio|gemfall_bg/.test(path));
  expect(ofTheStudio()).toEqual([]);
  await openStudio(page);
  expect(ofTheStudio()).not.toEqual([]);
});
