/** The board's picture is moved by events alone, so after a move it must match one drawn afresh. */

import type { Page } from "@playwright/test";
import { pieceName } from "../src/art/names";
import { cellAt, expect, linkTo, playMoves, test } from "./support";
import { atRest, clickAtOnce, engineReplay, message, openGame, type State } from "./support/play";
import { stat } from "./support/player";

const grid = (rows: string[]) => `"""\n${rows.join("\n")}\n"""`;

function levelOf(keys: string, board: string[], ice?: string[]): string {
  return `${keys}\nboard = ${grid(board)}\n${ice ? `ice = ${grid(ice)}` : ""}`;
}

/** Six by six, with this third row. */
const around = (row: string) => ["??????", "??????", row, "??????", "??????", "??????"];

function picture(page: Page): Promise<string> {
  return page.locator(".board-picture").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

/** The names and the picture are those of the native engine's board. */
async function expectBoard(page: Page, keys: string, { board, ice, score }: State): Promise<void> {
  await page.mouse.move(0, 0);
  await atRest(page);
  const layers = ice.join(" ").split(" ").map(Number);
  const contents = board.join(" ").split(" ");
  const names = contents.flatMap((content, cell) => {
    const on = layers[cell] ? `, on ${pieceName(`ice${layers[cell]}`).toLowerCase()}` : "";
    return content === "#" ? [] : pieceName(content) + on;
  });
  const labels = await page
    .locator(".board-cell")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  expect(labels.map((label) => label?.replace(/^Row \d+, column \d+, |, exit$/g, ""))).toEqual(names);
  await expect(stat(page, "score")).toHaveText(score.toLocaleString("en"));

  const played = await picture(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openGame(page, linkTo(levelOf(keys, board, layers.some(Boolean) ? ice : undefined)));
  expect(played === (await picture(page)), "the two pictures are the same").toBe(true);
}

interface Case {
  keys?: string;
  board: string[];
  ice?: string[];
  /** Cells to click, and the engine's name for that move if it differs. */
  clicks: string;
  move?: string;
  says: string;
}

const TAP = 'mode = "tap"\nspecials = true';
const CASES: Record<string, Case> = {
  "a row rocket": { board: around("??-???"), clicks: "14-15", says: "Fired 1 special" },
  "a column rocket, chosen twice": { board: around("??|???"), clicks: "14 14", move: "14", says: "Fired 1" },
  "a bomb": { board: around("??*???"), clicks: "14-15", says: "Fired 1 special" },
  "a prism": { board: around("??@???"), clicks: "14-15", says: "Fired 1 special" },
  "a chain reaction": { board: around("*?-?@|"), clicks: "14-13", says: "Fired 4 specials" },
  "two rockets": { board: around("??--??"), clicks: "14-15", says: "Fired 1 special" },
  "a rocket and a bomb": { board: around("??|*??"), clicks: "14-15", says: "Fired 1 special" },
  "two bombs": { board: around("??**??"), clicks: "14-15", says: "Fired 1 special" },
  "a prism and a rocket": { board: around("??@-??"), clicks: "14-15", says: "Fired 1 special" },
  "a prism and a bomb, among chains": { board: around("?!?!@*?!?!"), clicks: "14-15", says: "Fired" },
  "two prisms": { board: around("??@@??"), clicks: "14-15", says: "Fired 1 special" },
  "making a rocket": {
    keys: "specials = true",
    board: ["?????", "??R??", "RRSRE", "?????"],
    clicks: "7-12",
    says: "Made a column rocket at row 3, column 3",
  },
  "making a prism": {
    keys: "specials = true",
    board: ["?????", "??R??", "RRSRR", "?????"],
    clicks: "7-12",
    says: "Made a prism",
  },
  crates: { board: around("X X2 - ? X3 ?"), clicks: "14-15", says: "hits on crates" },
  chains: { board: around("R! S! - ? E! ?"), clicks: "14-15", says: "Broke 3 chains" },
  ice: {
    board: around("??-???"),
    ice: ["000000", "000000", "123123", "000000", "000000", "000000"],
    clicks: "14-15",
    says: "layers of ice",
  },
  // The second coin stays, so that the board that it is compared with has exits too.
  "a coin": { board: ["C?C??", "?????", "??|??", "?????"], clicks: "12 12", move: "12", says: "1 coin" },
  "slides round crates, and falls through holes": {
    board: ["? ? ? ? ? #", "? X3 X3 X3 ? ?", "? ? ? ? ? #", "? ? * ? ? ?", "# ? ? ? ? ?"],
    clicks: "20-26",
    says: "Fired 1 special",
  },
  "a swap into an empty cell": {
    keys: "swap_empty = true",
    board: ["RR.R?", "?????", "?????"],
    clicks: "3-2",
    says: "Cleared",
  },
  "a tap that makes a bomb": {
    keys: TAP,
    board: ["SETA", "RRRR", "RRRE", "SSTA"],
    clicks: "5",
    says: "Cleared 7 gems. Made a bomb at row 3, column 2",
  },
  "a tapped combo": { keys: TAP, board: around("??-*??"), clicks: "14", says: "Fired 1 special" },
  "columns that close up": {
    keys: 'mode = "tap"\nrefill = "none"\ncollapse = true',
    board: ["SREE", "SRRT", "ERTT"],
    clicks: "1",
    says: "Cleared 4 gems",
  },
  "a shuffle": {
    keys: 'mode = "tap"\nrefill = "none"\nstuck = "shuffle"',
    board: ["RRS", "SET", "ETS"],
    clicks: "0",
    says: "No move was possible, so the gems were shuffled",
  },
};

for (const [name, { keys = "", board, ice, clicks, move = clicks, says }] of Object.entries(CASES)) {
  test(`${name}: played to the board that the engine gives`, async ({ page }) => {
    const level = levelOf(keys, board, ice);
    const [step] = engineReplay(level, move).steps;
    if (step?.refused !== null) throw new Error(`the engine refuses ${move}`);
    await openGame(page, linkTo(level, { seed: 0 }));
    await playMoves(page, clicks, step.state.board[0]?.split(" ").length ?? 0);
    await expect(message(page)).toContainText(says);
    await expectBoard(page, keys, step.state);
  });
}

/** Plays the last legal swap again and again, until so many gems are cleared. */
function swapsToClear(level: string, gems: number): { moves: string[]; state: State } {
  const moves: string[] = [];
  for (;;) {
    const { start, steps } = engineReplay(level, moves.join(" "));
    const state = steps.at(-1)?.state ?? start;
    if (state.cleared >= gems) return { moves, state };
    moves.push(state.legal.findLast((move) => move.includes("-")) ?? "");
  }
}

const BUSY_KEYS = "colors = 4\nspecials = true";
const BUSY = `${BUSY_KEYS}\nsize = "9x9"`;

test("a swap that goes back leaves the picture as it was", async ({ page }) => {
  await openGame(page, "./#/level/jewel-match");
  const before = await picture(page);
  await playMoves(page, "0-1", 4);
  await expect(message(page)).toContainText("no line");
  await atRest(page);
  expect(before === (await picture(page))).toBe(true);
});

test("moves made during a cascade are not lost", async ({ page }) => {
  const { moves, state } = swapsToClear(BUSY, 120);
  expect(moves.length).toBeGreaterThan(2);
  await openGame(page, linkTo(BUSY, { seed: 0 }));
  await clickAtOnce(page, moves.join(" "), 9);
  await expect(stat(page, "moves")).toHaveText(String(moves.length));
  await expectBoard(page, BUSY_KEYS, state);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("late frames make a cascade coarser, and the board is sharp again at rest", async ({ page }) => {
    const { moves, state } = swapsToClear(BUSY, 30);
    await openGame(page, linkTo(BUSY, { seed: 0 }));
    const widths = await page.locator(".board-pictures").evaluateHandle((pictures) => {
      const shown = () =>
        [...pictures.querySelectorAll("canvas")]
          .filter((canvas) => canvas.checkVisibility({ visibilityProperty: true }))
          .map(({ width }) => width)
          .join();
      const seen = [shown()];
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) =>
        request((time) => {
          callback(time);
          if (shown() !== seen.at(-1)) seen.push(shown());
          const late = performance.now() + 40;
          while (performance.now() < late);
        });
      return seen;
    });
    await clickAtOnce(page, moves.join(" "), 9);
    await atRest(page);
    const [sharp = 0, ...later] = (await widths.jsonValue()).slice(0, 3).map(Number);
    expect(later).toEqual([sharp / 2, sharp]);
    await expectBoard(page, BUSY_KEYS, state);
  });
});

test("after warming up, clearing 500 gems creates no new sprite", async ({ page }) => {
  const [first = "", ...rest] = swapsToClear(BUSY, 600).moves;
  await openGame(page, linkTo(BUSY, { seed: 0 }));
  await playMoves(page, first, 9);
  await atRest(page);
  const census = () =>
    page.evaluate(() => ({
      sprites: Number(document.querySelector<HTMLElement>(".board")?.dataset.sprites),
      elements: document.querySelectorAll(".board *, .play-flights *").length,
    }));
  const cleared = async () => Number(await stat(page, "cleared").textContent());
  const [warm, clearedWarm] = [await census(), await cleared()];
  expect(warm.sprites).toBeGreaterThanOrEqual(81);
  for (const move of rest) {
    await clickAtOnce(page, move, 9);
    await page.waitForTimeout(250);
  }
  await atRest(page);
  expect((await cleared()) - clearedWarm).toBeGreaterThanOrEqual(500);
  expect(await census()).toEqual(warm);
});

test("an idle board asks for no frame, even with a gem selected and a hint showing", async ({ page }) => {
  await openGame(page, linkTo(BUSY, { seed: 0 }));
  const asked = await page.evaluateHandle(() => {
    const counter = { frames: 0 };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => {
      counter.frames++;
      return request(callback);
    };
    return counter;
  });
  const frames = () => asked.evaluate(({ frames }) => frames);
  await cellAt(page, 0, 9).click();
  await atRest(page);
  const before = await frames();
  expect(before).toBeGreaterThan(0);
  await expect(page.locator("[data-hint]").first()).toBeVisible();
  await page.waitForTimeout(1000);
  expect(await frames()).toBe(before);
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});
