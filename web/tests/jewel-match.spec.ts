/** The reference level, line by line as a player meets it. */

import type { Page } from "@playwright/test";
import { cellAt, expect, expectAccessible, expectNoSidewaysScroll, PHONE, playMoves, test } from "./support";
import { atRest, message, openGame, tool } from "./support/play";
import { ending, pressBossKey, stat } from "./support/player";

const START = "RSRS ETRT ESER TTES";
const ROUTE = "10-11 11-15 5-6";
const [NO_LINE, DIAGONAL] = ["0-1", "0-5"];

const cell = (page: Page, number: number) => cellAt(page, number, 4);
const play = (page: Page, moves: string) => playMoves(page, moves, 4);

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** All that the page shows of the game. */
async function shown(page: Page) {
  await atRest(page);
  const cells = await page.locator(".board-cell").evaluateAll((buttons) => ({
    board: buttons
      .map((button) => button.ariaLabel?.split(", ")[2]?.[0])
      .join("")
      .replace(/(.{4})\B/g, "$1 "),
    cursor: buttons.findIndex((button) => button.tabIndex === 0),
    selected: buttons.findIndex((button) => button.ariaPressed === "true"),
  }));
  return {
    ...cells,
    queue: await stat(page, "queue").getByRole("img").getAttribute("aria-label"),
    goal: await stat(page, "goal").locator(".readout").textContent(),
    cleared: await stat(page, "cleared").textContent(),
    moves: await stat(page, "moves").textContent(),
    mistakes: await stat(page, "mistakes").textContent(),
    score: await stat(page, "score").textContent(),
  };
}

async function expectFrozen(page: Page): Promise<void> {
  await ending(page).getByRole("button", { name: "See the board" }).click();
  const before = await shown(page);
  for (const number of [10, 11, 3]) await cell(page, number).click({ force: true });
  await press(page, "ArrowRight s Enter ArrowDown Space u h");
  await tool(page, "Undo").click({ force: true });
  expect(await shown(page)).toEqual(before);
  await pressBossKey(page);
  await expect(page).not.toHaveTitle(/Jewel Match/);
  await pressBossKey(page);
  expect(await shown(page)).toEqual(before);
}

test.beforeEach(({ page }) => openGame(page, "./#/level/jewel-match"));

test("the first gem shows a ring, and choosing it again lets go at no cost", async ({ page }) => {
  const start = await shown(page);
  await cell(page, 0).click();
  await expect(cell(page, 0)).toHaveAttribute("aria-pressed", "true");
  await expect(cell(page, 0)).toHaveCSS("border-top-style", "solid");
  await expect(cell(page, 1)).toHaveCSS("border-top-style", "none");
  await cell(page, 0).click();
  expect(await shown(page)).toEqual(start);
});

test("the shortest route wins 1,000 points, with each board on the way", async ({ page }) => {
  for (const [move, board, cleared, goal] of [
    ["10-11", "RSTS ETRT ESSE TTES", "3", "9"],
    ["11-15", "RESR ESTS ETRT TTEE", "6", "6"],
    ["5-6", "RRTE ESSR EESS TTRT", "12", "0"],
  ] as const) {
    await play(page, move);
    expect(await shown(page)).toMatchObject({ board, cleared, goal });
  }
  await expect(stat(page, "score")).toHaveText("1,000");
  await expect(message(page)).toContainText("Cleared 6 gems in 2 waves. You won in 3 moves");
  await expect(ending(page).getByRole("heading", { name: "You won!" })).toBeFocused();
  await expectAccessible(page);
});

for (const [move, reason] of [
  [DIAGONAL, "not neighbours"],
  ["0-2", "not neighbours"],
  [NO_LINE, "makes no line"],
] as const) {
  test(`${move} is a mistake that changes nothing else: ${reason}`, async ({ page }) => {
    const start = await shown(page);
    await play(page, move);
    await expect(message(page)).toContainText(reason);
    expect(await shown(page)).toEqual({ ...start, mistakes: "1 of 2", cursor: Number(move.slice(2)) });
  });
}

test("after one mistake the level can be won, and a won game is frozen", async ({ page }) => {
  const start = await shown(page);
  await play(page, `${NO_LINE} ${ROUTE}`);
  await expect(ending(page)).toContainText("You won!");
  await expectFrozen(page);
  await page.reload();
  expect(await shown(page)).toMatchObject({ score: "1,000", mistakes: "1 of 2" });
  await expectFrozen(page);
  await tool(page, "Restart").click();
  expect(await shown(page)).toEqual(start);
});

test("the second mistake locks it until Restart, a reload notwithstanding", async ({ page }) => {
  const start = await shown(page);
  await play(page, `10-11 ${NO_LINE} ${DIAGONAL}`);
  await expect(message(page)).toContainText("locked");
  await expect(ending(page)).toBeVisible();
  await expectAccessible(page);
  await expectFrozen(page);
  await page.reload();
  expect(await shown(page)).toMatchObject({ moves: "1", mistakes: "2 of 2" });
  await expectFrozen(page);
  await press(page, "r");
  expect(await shown(page)).toEqual(start);
});

test("neither undo nor a reload takes back a mistake", async ({ page }) => {
  await play(page, `10-11 ${DIAGONAL}`);
  await tool(page, "Undo").click();
  const undone = { board: START, moves: "0", cleared: "0", goal: "12", mistakes: "1 of 2" };
  expect(await shown(page)).toMatchObject(undone);
  await page.reload();
  expect(await shown(page)).toMatchObject(undone);
});

test("arrows and W, A, S, D move a cursor that wraps at every edge", async ({ page }) => {
  for (const keys of ["ArrowLeft ArrowUp ArrowRight ArrowDown", "a w d s", "A W D S"]) {
    const stops = [3, 15, 12, 0];
    for (const [index, key] of keys.split(" ").entries()) {
      await press(page, key);
      await expect(cell(page, stops[index] ?? -1)).toBeFocused();
    }
  }
  await expect(cell(page, 0)).toHaveCSS("outline-style", "solid");
});

test("Enter and Space choose once per press, and win the level", async ({ page }) => {
  for (const key of ["Enter", "Space"]) {
    // Every press but the first is an auto-repeat.
    for (let held = 0; held < 4; held++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expect(cell(page, 0)).toHaveAttribute("aria-pressed", String(key === "Enter"));
  }
  await press(page, "s s d d Enter d Space Enter s Enter w w a a Space d Space");
  await expect(ending(page)).toContainText("You won!");
});

test("keys that repeat, are held with Ctrl, Alt or Meta, or are typed in a field do nothing", async ({
  page,
}) => {
  await play(page, "10-11");
  for (let held = 0; held < 3; held++) await page.keyboard.down("ArrowLeft");
  await page.keyboard.up("ArrowLeft");
  const before = await shown(page);
  expect(before.cursor).toBe(10);
  // Made here, since the browser itself would act on Ctrl+R or Alt+Left.
  await cell(page, 10).evaluate((button) => {
    for (const flag of ["ctrlKey", "altKey", "metaKey", "repeat"]) {
      for (const key of ["ArrowLeft", "w", "r", "Enter", " "]) {
        button.dispatchEvent(new KeyboardEvent("keydown", { key, [flag]: true, bubbles: true }));
      }
    }
  });
  await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
  await page.keyboard.type("wasd r\n");
  await expect(page.locator("body > input")).toHaveValue("wasd r");
  expect(await shown(page)).toEqual(before);
});

test("Restart restores everything", async ({ page }) => {
  const start = await shown(page);
  for (const last of [DIAGONAL, `${DIAGONAL} 7`]) {
    await play(page, `10-11 ${last}`);
    await press(page, "r");
    expect(await shown(page)).toEqual(start);
    await expect(cell(page, 0)).toBeFocused();
    await expect(message(page)).not.toContainText(/mistake|neighbours/i);
  }
});

test("Escape twice shows a spreadsheet that is deaf to game keys, and twice more the game", async ({
  page,
}) => {
  await play(page, "10-11 7");
  const [before, title] = [await shown(page), await page.title()];
  await pressBossKey(page);
  await expect(page.getByRole("table")).toBeVisible();
  await expect(page.locator(".board")).toBeHidden();
  await expect(page).not.toHaveTitle(/gem|jewel/i);
  await press(page, "ArrowLeft s Enter r");
  await pressBossKey(page);
  expect(await shown(page)).toEqual(before);
  await expect(page).toHaveTitle(title);
});

test("each cell is a named button, and its gem wears a letter", async ({ page }) => {
  await expect(page.locator("button.board-cell")).toHaveCount(16);
  await expect(cell(page, 11)).toHaveAccessibleName("Row 3, column 4, Ruby");
  // A letter is pure white where a bare gem has its colour.
  const whiteness = await page.locator(".board-picture").evaluate((canvas: HTMLCanvasElement) => {
    const whole = canvas.getBoundingClientRect();
    return [...document.querySelectorAll(".board-cell")].map((button) => {
      const { x, y, width } = button.getBoundingClientRect();
      const middle = [x - whole.x + 0.38 * width, y - whole.y + 0.38 * width, width / 4, width / 4] as const;
      const pixels = new Uint32Array(canvas.getContext("2d")?.getImageData(...middle).data.buffer ?? []);
      return pixels.filter((pixel) => pixel === 0xffffffff).length / pixels.length;
    });
  });
  expect(Math.min(...whiteness)).toBeGreaterThan(0.08);
});

test("the page shows the goal, the counts and the queue, with no axe violation", async ({ page }) => {
  const counts = { goal: "12", cleared: "0", moves: "0", mistakes: "0 of 2", score: "0" };
  expect(await shown(page)).toMatchObject({ board: START, ...counts });
  await expect(stat(page, "goal")).toContainText("Clear 12 gems");
  await expect(stat(page, "queue").getByRole("img")).toHaveAccessibleName(
    /^Sapphire, Ruby, Topaz, Emerald, Sapphire.*64 left/,
  );
  await expect(page.getByText("Choose a gem, then a neighbour")).toBeVisible();
  await play(page, NO_LINE);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
});

test("a worker finds a hint and the solution from the present position", async ({ page }) => {
  await tool(page, "Hint").click();
  await expect(message(page)).toContainText("Swap row 3, column 3 with row 3, column 4");
  await expect(page.locator("[data-hint]")).toHaveCount(2);
  expect(page.workers()).toHaveLength(1);
  await play(page, "10-11");
  await expect(page.locator("[data-hint]")).toHaveCount(0);
  await tool(page, "Solution").click();
  const solution = page.getByRole("dialog", { name: "Solution" });
  await expect(solution.getByRole("listitem")).toHaveText([
    "Swap row 3, column 4 with row 4, column 4",
    "Swap row 2, column 2 with row 2, column 3",
  ]);
  await expectAccessible(page);
  await solution.getByRole("button", { name: "Play it for me" }).click();
  await expect(ending(page)).toContainText("The solver played it.");
  await expect(stat(page, "cleared")).toHaveText("12");
});

test("a locked board keeps no hint, and on a small phone its message leaves the buttons clear", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await tool(page, "Hint").click();
  await expect(page.locator("[data-hint]")).toHaveCount(2);
  await playMoves(page, "0-5 0-1", 4);
  await expect(message(page)).toContainText("locked");
  await expect(page.locator("[data-hint]")).toHaveCount(0);
  const bottom = await message(page).evaluate((line) => line.getBoundingClientRect().bottom);
  expect((await tool(page, "Restart").boundingBox())?.y).toBeGreaterThanOrEqual(bottom);
});

test("the help explains the game, and that it is private and just for fun", async ({ page }) => {
  await tool(page, "How to play").click();
  const help = page.getByRole("dialog", { name: "How to play" });
  for (const words of [
    "Why a swap goes back",
    "a cascade",
    "New gems come from the queue",
    "How the shortest route is proved",
    "nothing leaves your device",
    "for fun, and measures nobody’s ability",
  ]) {
    await expect(help).toContainText(words);
  }
  await expectAccessible(page);
});

test("the page asks only for its own files, and a move asks for nothing", async ({ page, baseURL }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await page.reload({ waitUntil: "networkidle" });
  await atRest(page);
  expect(requests.length).toBeGreaterThan(2);
  expect(requests.filter((request) => !request.startsWith(`GET ${baseURL}`))).toEqual([]);
  requests.length = 0;
  await play(page, ROUTE);
  await expect(ending(page)).toBeVisible();
  expect(requests).toEqual([]);
});

test.describe("at 390 px", () => {
  test.use(PHONE);

  test("nothing scrolls sideways, cells are 44 px or more, and touch wins", async ({ page }) => {
    await expectNoSidewaysScroll(page);
    const box = await cell(page, 0).boundingBox();
    expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(44);
    await expectAccessible(page);
    await playMoves(page, ROUTE, 4, "tap");
    await expect(ending(page)).toContainText("You won!");
    await expectNoSidewaysScroll(page);
  });
});
