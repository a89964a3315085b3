/** Levels with kinds and flow of their own. With `GEMFALL_SOAK` each game is played to its end. */

import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { Game, hint, Level } from "gemfall";
import { cellNames } from "../src/board/names";
import { cellAt, expect, expectAccessible, linkTo, PHONE, playMoves, test } from "./support";
import { atRest, clickAtOnce, message, openGame, tool } from "./support/play";
import { boardOn, ending, follow, stat, withSaved } from "./support/player";

const RICH = new URL("../../bench/levels/rich/", import.meta.url);

const MOVES = process.env.GEMFALL_SOAK ? Infinity : 3;

test.use(PHONE);

/** A hash of the pixels, once nothing moves. */
async function picture(page: Page): Promise<number> {
  await atRest(page);
  // The keyboard's cursor shows the group that it is on, which is no part of the position.
  await page.evaluate(async () => {
    (document.activeElement as HTMLElement).blur();
    await new Promise(requestAnimationFrame);
  });
  await atRest(page);
  return page.locator(".board-picture").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height) ?? {};
    return new Uint32Array(data?.buffer ?? []).reduce((hash, pixel) => Math.imul(hash ^ pixel, 16777619), 0);
  });
}

const clicksOf = (game: Game, move: string) =>
  game.level.info().mode === "swap" && !move.includes("-") ? `${move} ${move}` : move;

async function byKeys(page: Page, game: Game, move: string): Promise<void> {
  const [from = 0, to] = clicksOf(game, move).split(/[ -]/).map(Number);
  const { width } = game.level;
  await cellAt(page, from, width).press("Enter");
  const arrow = { 1: "ArrowRight", [-1]: "ArrowLeft", [width]: "ArrowDown", [-width]: "ArrowUp" }[
    (to ?? from) - from
  ];
  if (arrow) await page.keyboard.press(arrow);
  if (to !== undefined) await page.keyboard.press("Enter");
  game.play(move);
}

for (const file of readdirSync(RICH)) {
  test(`${file} plays by touch and by keys, and is drawn and named as the engine has it`, async ({
    page,
    context,
  }) => {
    const text = readFileSync(new URL(file, RICH), "utf8");
    const game = new Game(new Level(text), 1);
    const { width, height } = game.level;
    await withSaved(page, { "settings:player": { speed: 4, autoHint: false } });
    await openGame(page, linkTo(text, { seed: 1 }));
    // It draws each saved position afresh, where the first tab is moved by the events alone.
    const witness = await context.newPage();
    await witness.emulateMedia({ reducedMotion: "reduce" });
    await witness.goto(page.url());

    for (let move = hint(game), turn = 0; move && turn < MOVES; move = hint(game), turn++) {
      if (turn === 0) await follow(page, game, [move], "tap");
      else if (turn === 1) await byKeys(page, game, move);
      else {
        if (turn === 2) await page.emulateMedia({ reducedMotion: "reduce" });
        await clickAtOnce(page, clicksOf(game, move), width);
        game.play(move);
      }
      const { board, ice, covers, walls } = game.state();
      const cellsOf = (rows: string[] = []) => rows.flatMap((row) => row.split(" "));
      const position = {
        ...game.level.describe(),
        width,
        height,
        walls,
        cells: cellsOf(board),
        covers: cellsOf(covers),
        ice: cellsOf(ice).map(Number),
      };
      const names = cellNames(position).filter((_, cell) => position.cells[cell] !== "#");
      const bare = (all: (string | null)[]) =>
        all.map((name) => name?.replace(/^Row \d+, column \d+, |, exit/g, ""));
      expect(bare(await boardOn(page))).toEqual(bare(names));
      await expect(stat(witness, "moves")).toHaveText(String(game.state().moves_left));
      expect(await picture(page), `the picture after move ${turn + 1}`).toBe(await picture(witness));
    }
    await expect(stat(page, "score")).toHaveText(game.score.toLocaleString("en"));
  });
}

const NOVEL = `moves = 9
refill = "none"
board = """
R    R      S     R
S    geode2 E     wick1:S
E    T      A     T
"""
covers = """
. . . .
. . . .
fog2 . . .
"""
piece.geode = { label = "Thunder egg", layers = 2, hit_by = ["T"], becomes = "*" }
piece.wick = { loose = true, colored = true, fuse = 5 }
piece.unused = {}
cover.fog = {}
flow.walls = ["9-10:2"]
goal.remove = ["geode"]`;

test("kinds that the page has never seen are named, explained and blamed from their traits", async ({
  page,
}) => {
  await openGame(page, linkTo(NOVEL));
  await expect(cellAt(page, 5, 4)).toHaveAccessibleName("Row 2, column 2, Thunder egg, 2 layers");
  await expect(cellAt(page, 7, 4)).toHaveAccessibleName("Row 2, column 4, Sapphire wick, 1 move left");
  await expect(cellAt(page, 8, 4)).toHaveAccessibleName("Row 3, column 1, Emerald, under fog, 2 layers");
  await expect(cellAt(page, 9, 4)).toHaveAccessibleName("Row 3, column 2, Topaz, wall of 2 to the right");
  await playMoves(page, "5", 4, "tap");
  await expect(message(page)).toContainText("A thunder egg cannot move. Match topazes beside it.");

  await tool(page, "How to play").tap();
  const help = page.getByRole("dialog");
  await expect(help.locator(".play-legend b")).toHaveCount(5);
  await expect(help).toContainText("Match topazes beside it. It takes 2 hits. Inside: bomb.");
  await expect(help).not.toContainText(/Unused|Rocket|Keys/);
  await expectAccessible(page);
  await help.getByRole("button", { name: "Close" }).tap();

  await playMoves(page, "2-3", 4, "tap");
  await expect(ending(page)).toContainText("The wick at row 2, column 4 ran out");
});

test("spare moves go off one by one, add up to the true score, and can be skipped", async ({ page }) => {
  const level =
    'moves = 8\nrefill = "none"\nboard = "R R S R"\ngoal.clear = 3\nscore = { gem = 0, move_left = 100 }';
  await openGame(page, linkTo(level));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await clickAtOnce(page, "2-3", 4);
  await page.clock.runFor(1100);
  const [moves, score] = await Promise.all(
    ["moves", "score"].map(async (name) => Number(await stat(page, name).textContent())),
  );
  expect(score).toBeGreaterThan(0);
  expect(score).toBe(100 * (7 - (moves ?? 0)));
  expect(moves).toBeGreaterThan(0);
  await page.touchscreen.tap(30, 400);
  await expect(ending(page)).toContainText("700 points");
  await expect(stat(page, "score")).toHaveText("700");
});
