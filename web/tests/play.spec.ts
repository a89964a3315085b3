/** The screen round the board: ways to move, advice, endings, settings and sizes. */

import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { cellAt, expect, expectAccessible, linkTo, PHONE, playMoves, test } from "./support";
import { atRest, clickAtOnce, message, openGame, tool } from "./support/play";
import { ending, stat } from "./support/player";

/** Swapping cells 2 and 3 lines up three rubies. */
const BOARD = 'board = """\nR R S R\nE T X T\nS S E! S\n"""';
const GROUPS = 'mode = "tap"\nspecials = true\nboard = """\nRRRS\nRRES\nTETA\n"""';

async function middleOf(page: Page, cell: number): Promise<{ x: number; y: number }> {
  const box = await cellAt(page, cell, 4).boundingBox();
  if (!box) throw new Error(`cell ${cell} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("dragging a gem swaps it, and selects nothing", async ({ page }) => {
  await openGame(page, linkTo(BOARD));
  await cellAt(page, 3, 4).dragTo(cellAt(page, 2, 4));
  await expect(stat(page, "moves")).toHaveText("1");
  await expect(page.locator(".board-cell[aria-pressed=true]")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe swaps", async ({ page, context }) => {
    await openGame(page, linkTo(BOARD));
    const browser = await context.newCDPSession(page);
    const [from, to] = [await middleOf(page, 2), await middleOf(page, 3)];
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(stat(page, "moves")).toHaveText("1");
  });
});

test("with no limit on mistakes a far gem takes the selection, and Escape lets go", async ({ page }) => {
  await openGame(page, linkTo(BOARD));
  await playMoves(page, "0 9", 4);
  await expect(page.locator(".board-cell[aria-pressed=true]")).toHaveAccessibleName(/^Row 3, column 2/);
  await page.keyboard.press("Escape");
  await expect(page.locator(".board-cell[aria-pressed=true]")).toHaveCount(0);
});

test("a crate and a chain say why they do not move", async ({ page }) => {
  await openGame(page, linkTo(BOARD));
  await playMoves(page, "6", 4);
  await expect(message(page)).toContainText("A crate cannot move");
  await playMoves(page, "10", 4);
  await expect(message(page)).toContainText("A chained gem cannot move");
});

test("in tap mode, hovering or focusing shows the group and its special", async ({ page }) => {
  await openGame(page, linkTo(GROUPS));
  const picture = async () => {
    await atRest(page);
    return page.locator(".board-picture").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  };
  const bare = await picture();
  await cellAt(page, 1, 4).hover();
  await expect(cellAt(page, 1, 4)).toHaveAccessibleDescription("Group of 5, makes a column rocket");
  const hovered = await picture();
  expect(hovered === bare).toBe(false);
  await page.mouse.move(0, 0);
  expect((await picture()) === bare).toBe(true);
  await page.keyboard.press("ArrowRight");
  expect((await picture()) === hovered).toBe(true);
  await expectAccessible(page);
});

test("a screen reader is told what cleared, what is left and the legal moves", async ({ page }) => {
  await openGame(page, linkTo(`moves = 9\nrefill = "none"\n${BOARD}\n[goal]\ncollect = { R = 3, S = 4 }`));
  await page.keyboard.press("g");
  await expect(message(page)).toHaveText("3 rubies and 4 sapphires to go. 9 moves left.");
  await page.keyboard.press("l");
  await expectAccessible(page);
  await page
    .getByRole("button", { name: "Swap the sapphire at row 1, column 3 with the ruby at row 1," })
    .click();
  await expect(message(page)).toContainText(
    "Cleared 3 gems. 1 hit on crates. 4 sapphires to go. 8 moves left.",
  );
  await expect(stat(page, "goal").getByRole("img", { name: "Collect 3 rubies: done" })).toBeAttached();
});

test("a goal counts down as the gems go, not before", async ({ page }) => {
  await openGame(page, "./#/level/jewel-match");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await clickAtOnce(page, "10-11", 4);
  await expect(stat(page, "goal").locator(".readout")).toHaveText("12");
  await page.clock.runFor(380);
  await expect(stat(page, "goal").locator(".readout")).toHaveText("9");
  await expect(page.locator(".board")).toHaveAttribute("data-moving");
});

test("a goal counts one for each gem, in whatever order they go", async ({ page }) => {
  await openGame(page, linkTo('refill = "none"\nboard = "R S R S R S R S R -"\n[goal]\nclear = 20'));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await clickAtOnce(page, "9 9", 10);
  await page.clock.runFor(330);
  await expect(stat(page, "goal").locator(".readout")).toHaveText(/^1[5-9]$/);
});

test("a loss says what was left, and offers another try", async ({ page }) => {
  await openGame(page, linkTo(`moves = 1\n${BOARD}\n[goal]\ncollect = { O = 2 }`));
  await playMoves(page, "2-3", 4);
  await expect(ending(page)).toContainText("Out of moves, with 2 onyxes to go.");
  await expectAccessible(page);
  await ending(page).getByRole("button", { name: "Try again" }).click();
  await expect(ending(page)).toBeHidden();
  await expect(stat(page, "moves")).toHaveText("1");
  await expect(cellAt(page, 0, 4)).toBeFocused();
});

test("a win at par earns three stars", async ({ page }) => {
  await openGame(page, linkTo(`refill = "none"\n${BOARD}\n[goal]\nclear = 3\n[meta]\npar = 1`));
  await expect(stat(page, "par")).toHaveText("1");
  await playMoves(page, "2-3", 4);
  await expect(ending(page).getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
});

test("the player is told when the queue can serve no move", async ({ page }) => {
  await openGame(page, linkTo(`refill = { queue = "" }\n${BOARD}`));
  await expect(message(page)).toContainText("Every move that is left would be refused");
});

test("the solver says when there is no win, and when its budget ends", async ({ page }) => {
  await openGame(page, linkTo(`refill = "none"\n${BOARD}\n[goal]\nclear = 10`));
  await tool(page, "Solution").click();
  await expect(message(page)).toContainText("proved that there is no win from here");

  // A search that runs out of budget takes a quarter of a minute, so this worker only gives its answer.
  await page.addInitScript(() => {
    Worker.prototype.postMessage = function () {
      const output = { result: "unknown", at_least: 7 };
      this.dispatchEvent(new MessageEvent("message", { data: { output } }));
    };
  });
  await openGame(page, "./#/level/jewel-match");
  await tool(page, "Solution").click();
  await expect(message(page)).toContainText(
    "used up its budget before it found a win. Any win takes at least 7",
  );
});

test("when the budget ends, advice falls back on any win, and says so", async ({ page }) => {
  await page.addInitScript(() => {
    Worker.prototype.postMessage = function ({ job }) {
      const found = { result: "found", route: ["10-11", "11-15", "5-6"] };
      const output = job === "findWin" ? found : { result: "unknown", at_least: 2 };
      this.dispatchEvent(new MessageEvent("message", { data: { output } }));
    };
  });
  await openGame(page, "./#/level/jewel-match");
  await tool(page, "Hint").click();
  await expect(message(page)).toContainText("A win is 3 moves away, though a shorter one may exist.");
  await playMoves(page, "10-11", 4);
  await tool(page, "Solution").click();
  await expect(page.getByRole("dialog")).toContainText(
    "This win takes 2 moves. The solver used up its budget",
  );
});

test("with reduced motion a move is shown at once, and nothing is animated", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openGame(page, "./#/level/jewel-match");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await clickAtOnce(page, "10-11 11-15 5-6", 4);
  await expect(ending(page)).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("there is no sound until it is turned on, and none behind the spreadsheet", async ({ page }) => {
  await openGame(page, "./#/level/jewel-match");
  const heard = await page.evaluateHandle(() => {
    const sources: AudioScheduledSourceNode[] = [];
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      sources.push(this);
      start.call(this, when);
    };
    return sources;
  });
  const notes = () => heard.evaluate(({ length }) => length);
  await playMoves(page, "10-11", 4);
  await atRest(page);
  expect(await notes()).toBe(0);
  await tool(page, "Sound").click();
  const chime = await notes();
  await playMoves(page, "11-15", 4);
  await atRest(page);
  expect(await notes()).toBeGreaterThan(chime);

  await clickAtOnce(page, "5-6", 4);
  const beforeHiding = await heard.evaluate((sources) => {
    const presses = [1, 2].map(() => new KeyboardEvent("keydown", { key: "Escape" }));
    const { length } = sources;
    for (const press of presses) dispatchEvent(press);
    return length;
  });
  await expect(page.getByRole("table")).toBeVisible();
  await expect(page.locator(".ending")).toBeAttached();
  expect(await notes()).toBe(beforeHiding);
});

test("a replay plays by itself, and takes no moves", async ({ page }) => {
  const level = `refill = "none"\n${BOARD}\n[goal]\nclear = 3`;
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto(
    `${linkTo(level, { kind: "replay", seed: 0 })}&moves=${deflateSync("2-3").toString("base64url")}`,
  );
  await expect(tool(page, "Pause")).toBeVisible();
  await clickAtOnce(page, "2-3", 4);
  await expect(stat(page, "moves")).toHaveText("0");
  await page.clock.resume();
  await expect(ending(page)).toContainText("A win");
  await expect(message(page)).toContainText("This game was won in 1 move");
  await ending(page).getByRole("button", { name: "Watch again" }).click();
  await expect(ending(page)).toBeHidden();
  await expect(ending(page)).toContainText("A win");
});

test("a level's words stay text", async ({ page }) => {
  await openGame(page, linkTo(`name = "<i>Name</i>"\n${BOARD}\n[meta]\ntip = "<b>Tip</b>"`));
  await expect(page.getByRole("heading", { name: "<i>Name</i>" })).toBeVisible();
  await expect(page.getByText("<b>Tip</b>")).toBeVisible();
});

const ALL_GOALS =
  "[goal]\ncollect = { R = 120, S = 120, E = 120 }\nscore = 100000\n[score]\nstars = [1, 2, 3]";
const SHAPES = {
  "1 × 1": 'board = "*"',
  "16 × 1": 'size = "16x1"',
  "1 × 16": 'size = "1x16"',
  "16 × 16": `size = "16x16"\nmoves = 1000\n${ALL_GOALS}`,
  "a puzzle": `mistakes = 2\nrefill = { queue = "RSET", repeat = 9 }\n${BOARD}\n[goal]\nclear = 9\n[meta]\npar = 3`,
};

for (const [name, level] of Object.entries(SHAPES)) {
  test(`${name} fits every screen, with every control in view`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openGame(page, linkTo(level));
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [844, 390],
      [768, 1024],
      [1280, 720],
    ] as const) {
      await page.setViewportSize({ width, height });
      const strays = () =>
        page.locator(".play-layout :is(button, dd):visible").evaluateAll((parts) =>
          parts.flatMap((part) => {
            const { left, top, right, bottom } = part.getBoundingClientRect();
            const isInView = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
            return isInView ? [] : `${part.ariaLabel ?? part.textContent} at ${innerWidth} px`;
          }),
        );
      await expect.poll(strays).toEqual([]);
    }
  });
}
