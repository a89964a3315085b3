/** No move is spent that the player did not choose, and every input gets an answer. */

import type { Locator, Page } from "@playwright/test";
import { cellAt, expect, linkTo, playMoves, test } from "./support";
import { atRest, clickAtOnce, message, openGame, tool } from "./support/play";
import { ending, JEWEL_MATCH, stat } from "./support/player";

const BOARD = 'board = """\nR R S R\nE T . T\nS S E S\n"""';
const ONE_COLOUR = 'mode = "tap"\nrefill = { queue = "R", repeat = 99 }\nboard = """\nRRRR\nRRRR\n"""';
const selected = (page: Page) => page.locator(".board-cell[aria-pressed=true]");

async function middleOf(target: Locator): Promise<[x: number, y: number]> {
  await target.hover();
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

/** Two presses on one spot, sent at once so that a busy machine cannot part them. */
async function pressTwice(page: Page, target: Locator): Promise<void> {
  await page.mouse.dblclick(...(await middleOf(target)));
}

async function drag(page: Page, cell: number, dx: number, dy: number): Promise<void> {
  const [x, y] = await middleOf(cellAt(page, cell, 4));
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 4 });
  await page.mouse.up();
}

test("a diagonal drag does nothing, and a straight one may overshoot", async ({ page }) => {
  await openGame(page, linkTo(`mistakes = 3\n${BOARD}`));
  await drag(page, 2, 95, 90);
  await expect(stat(page, "moves")).toHaveText("0");
  await expect(stat(page, "mistakes")).toHaveText("0 of 3");
  await expect(selected(page)).toHaveCount(0);
  await drag(page, 2, 260, 30);
  await expect(stat(page, "moves")).toHaveText("1");
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`a double tap on a group is one move, with motion set to ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await openGame(page, linkTo(ONE_COLOUR));
    await pressTwice(page, cellAt(page, 5, 4));
    await atRest(page);
    await expect(stat(page, "moves")).toHaveText("1");
  });
}

test("a press on gems that are not yet drawn spends no move", async ({ page }) => {
  await openGame(page, linkTo(ONE_COLOUR));
  const spot = await middleOf(cellAt(page, 0, 4));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await clickAtOnce(page, "7", 4);
  await page.mouse.click(...spot);
  await expect(stat(page, "moves")).toHaveText("1");
});

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("a double click on Try again does not reach the board", async ({ page }) => {
    await openGame(
      page,
      linkTo('mode = "tap"\ncolors = 2\nsize = "5x5"\nmoves = 1\nmin_group = 1\n[goal]\nclear = 99'),
    );
    await playMoves(page, "0", 5);
    await pressTwice(page, ending(page).getByRole("button", { name: "Try again" }));
    await expect(ending(page)).toBeHidden();
    await expect(stat(page, "moves")).toHaveText("1");
    await expect(page.locator("[data-stat=moves] dt")).toHaveText("Move left");
  });

  test("a double click in the Solution dialog does not reach the board", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 700 });
    await openGame(page, JEWEL_MATCH.route);
    await tool(page, "Solution").click();
    await pressTwice(page, page.getByRole("button", { name: "I will play it" }));
    await expect(selected(page)).toHaveCount(0);
    await tool(page, "Solution").click();
    await pressTwice(page, page.getByRole("button", { name: "Play it for me" }));
    await expect(message(page)).toContainText("The solver won in 3 moves");
    await expect(page.locator(".play")).not.toContainText("You won");
  });

  test("a double tap on the last move does not press Play again", async ({ page }) => {
    await openGame(page, linkTo('mode = "tap"\nsize = "7x7"\nmin_group = 1\n[goal]\nclear = 1'));
    await playMoves(page, "0", 7);
    const spot = await middleOf(ending(page).getByRole("button", { name: "Play again" }));
    await page.keyboard.press("r");
    await page.mouse.dblclick(...spot);
    await expect(ending(page)).toBeVisible();
  });

  test("a swipe in a tap level, and Enter on an empty cell, get an answer", async ({ page }) => {
    await openGame(page, linkTo(`mode = "tap"\nrefill = "none"\n${BOARD}`));
    await drag(page, 0, 100, 0);
    await expect(message(page)).toHaveText("No swapping here: tap a group of one colour.");
    await expect(stat(page, "moves")).toHaveText("0");
    await cellAt(page, 6, 4).press("Enter");
    await expect(message(page)).toHaveText("That cell is empty.");
  });

  test("after the end the arrows still read the board, and R on Result keeps the focus", async ({ page }) => {
    await openGame(page, JEWEL_MATCH.route);
    await playMoves(page, JEWEL_MATCH.win, 4);
    await ending(page).getByRole("button", { name: "See the board" }).click();
    await page.keyboard.press("ArrowDown");
    await expect(cellAt(page, 10, 4)).toBeFocused();
    await tool(page, "Result").press("r");
    await expect(cellAt(page, 0, 4)).toBeFocused();
  });

  test("all of a long queue can be read", async ({ page }) => {
    await openGame(page, linkTo(`refill = { queue = "${"RSE".repeat(13)}D" }\n${BOARD}`));
    await tool(page, "See the whole queue").click();
    const gems = page.getByRole("dialog").getByRole("listitem");
    await expect(gems).toHaveCount(40);
    await expect(gems.last()).toHaveText("Diamond");
  });

  test("sound is offered once, at the first choice", async ({ page }) => {
    await openGame(page, JEWEL_MATCH.route);
    await playMoves(page, "10", 4);
    await tool(page, "Play with sound").click();
    await expect(tool(page, "Sound")).toHaveAttribute("aria-pressed", "true");
    await tool(page, "Sound").click();
    await page.reload();
    await playMoves(page, "10", 4);
    await expect(selected(page)).toHaveCount(1);
    await expect(tool(page, "Play with sound")).toHaveCount(0);
  });

  test("the board stays put as goals are met, and a result with eight goals fits a low screen", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const goals = "collect = { R = 3, S = 1000, E = 1, T = 1, A = 1, P = 1, O = 1 }\nclear = 3";
    await openGame(page, linkTo(`moves = 1\nrefill = "none"\n${BOARD}\n[goal]\n${goals}`));
    const before = await page.locator(".board-cells").boundingBox();
    await playMoves(page, "2-3", 4);
    expect(await page.locator(".board-cells").boundingBox()).toEqual(before);
    await page.setViewportSize({ width: 568, height: 320 });
    await expect(ending(page).getByRole("button", { name: "Try again" })).toBeInViewport({ ratio: 1 });
  });
});
