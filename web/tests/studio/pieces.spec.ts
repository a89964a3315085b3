import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, gemfall, test } from "../support";
import {
  button,
  cell,
  chooseBrush,
  chooseGames,
  chooseTool,
  clickEdge,
  levelText,
  openStudio,
  rowsOf,
  stroke,
  WIDE,
} from "./support";

test.use({ ...WIDE, reducedMotion: "reduce" });

const dialog = (page: Page) => page.getByRole("dialog");

/** Every figure of some games, which two levels share only if they play alike. */
function games(level: string): unknown {
  const { levels } = JSON.parse(
    gemfall(["playtest", "-", "--bot", "random,greedy", "--games", "25", "--json"], level),
  );
  return levels.map((report: object) => ({ ...report, name: "" }));
}

async function expectToPlayAs(page: Page, name: string): Promise<void> {
  await expect(page.locator(".studio-status")).toContainText("Ready to play");
  expect(games(await levelText(page).inputValue())).toEqual(
    games(readFileSync(new URL(`../../../bench/levels/rich/${name}.toml`, import.meta.url), "utf8")),
  );
}

/** A new level, 9 × 9, with no goal and no points for moves left. */
async function startAfresh(page: Page, moves: string): Promise<void> {
  await openStudio(page);
  await chooseGames(page, "None");
  for (const side of ["Columns", "Rows"]) await page.getByLabel(side, { exact: true }).selectOption("9");
  await page.getByLabel("Move limit", { exact: true }).fill(moves);
  await page.getByLabel("Collect Ruby").fill("");
  await page.locator("summary", { hasText: "Score" }).click();
  await page.getByLabel("For each move left").fill("0");
}

async function addFromKit(page: Page, ...labels: string[]): Promise<void> {
  for (const label of labels) {
    await button(page, "Add a piece").click();
    await dialog(page).getByRole("button", { name: label, exact: true }).click();
  }
}

async function make(page: Page, name: string): Promise<void> {
  await button(page, "Add a piece").click();
  await button(page, "Make your own…").click();
  await page.getByLabel("What is it called?").fill(name);
}

test("two boards joined by portals are drawn with the mouse", async ({ page }) => {
  await startAfresh(page, "17");
  await chooseBrush(page, "Hole");
  await stroke(page, cell(page, 1, 5), cell(page, 9, 5));
  await addFromKit(page, "Swirl", "Bird", "Striped gem", "Wrapped gem");
  await page.getByLabel("A line of four makes").selectOption("Striped gem");
  await page.getByLabel("An L or a T makes").selectOption("Wrapped gem");

  await chooseTool(page, "Portal");
  for (const column of [1, 2, 3, 4]) await stroke(page, cell(page, 9, column), cell(page, 1, column + 5));
  await chooseTool(page, "Wall");
  await page.getByLabel("New walls").selectOption("2 layers");
  for (const column of [6, 7, 8, 9]) await clickEdge(cell(page, 5, column), "bottom");
  await chooseTool(page, "Spawn");
  await stroke(page, cell(page, 1, 2), cell(page, 1, 3));
  for (const [piece, numbers] of Object.entries({
    Bird: { "in all": "4", "at once": "2" },
    Swirl: { "to the next": "2", "at once": "6" },
  })) {
    await button(page, "Add a rule…").click();
    await dialog(page).getByLabel("Piece").selectOption(piece);
    for (const [label, number] of Object.entries(numbers)) await dialog(page).getByLabel(label).fill(number);
    await button(page, "Add the rule").click();
  }
  await page.getByLabel("Collect Bird").fill("4");
  await expectToPlayAs(page, "portals");
  await expectAccessible(page);
});

test("a pantry of shelves, vases and mailboxes is built with the mouse", async ({ page }) => {
  await startAfresh(page, "20");
  await button(page, "Mirror left and right").click();
  await make(page, "vase");
  await page.getByLabel("Does it fall").check();
  await page.getByLabel("How many hits").fill("2");
  await page.getByLabel("What counts").selectOption("Only the last hit");
  await button(page, "Add it").click();
  await stroke(page, cell(page, 5, 1), cell(page, 7, 1));
  await stroke(page, cell(page, 6, 2), cell(page, 7, 2));
  await stroke(page, cell(page, 7, 3), cell(page, 8, 3));
  await stroke(page, cell(page, 8, 4), cell(page, 8, 5));
  await addFromKit(page, "Shelf");
  await cell(page, 8, 1).click();
  await addFromKit(page, "Mailbox");
  await stroke(page, cell(page, 9, 3), cell(page, 9, 5));
  await addFromKit(page, "Propeller", "Dynamite");
  await page.getByLabel("A square makes").selectOption("Propeller");
  await page.getByLabel("An L or a T makes").selectOption("Dynamite");
  for (const name of ["Shelf", "Vase"]) await page.getByRole("checkbox", { name }).check();
  await page.getByLabel("Collect Mailbox").fill("25");
  await expectToPlayAs(page, "pantry");
});

test("the small board shows what each answer does, and answers that clash are dropped", async ({ page }) => {
  await openStudio(page, '# Mine\nsize = "5x5"\n');
  await make(page, "Rock");
  const caption = page.locator(".studio-demo").getByRole("status");
  await expect(caption).toHaveText("A match removes it.");
  await page.getByLabel("How many hits").fill("3");
  await page.getByLabel("What breaks it?").selectOption("Only a blast");
  await expect(caption).toHaveText("A blast leaves it with 2 to go.");
  await button(page, "Match").click();
  await expect(caption).toHaveText("A match does nothing to it.");
  await page.getByLabel("How large").selectOption("2 × 2");
  await page.getByLabel("Does it fall").check();
  await page.getByLabel("What does it leave?").selectOption("Coin");
  await page.getByRole("radio", { name: "stone" }).check();
  await expectAccessible(page);
  await button(page, "Add it").click();
  await page.getByLabel("Layers", { exact: true }).fill("2");
  await cell(page, 1, 1).click();
  expect((await rowsOf(page, "board"))[0]).toBe("rock2 ? ? ? ?");
  const text = await levelText(page).inputValue();
  for (const part of ["# Mine", 'look = "stone"', "layers = 3", 'hit_by = ["blast"]', 'becomes = "C"'])
    expect(text).toContain(part);
  expect(text).not.toContain("2x2");

  await page.getByRole("tab", { name: "Pieces" }).click();
  await button(page, "Remove Rock").click();
  await expect(levelText(page)).not.toHaveValue(/rock/);
});

test("a large piece goes whole, a cover lies on top, and a kit's kinds bring what they need", async ({
  page,
}) => {
  await openStudio(page, 'size = "4x3"\n');
  await addFromKit(page, "Cake");
  await cell(page, 3, 4).click();
  expect((await rowsOf(page, "board")).slice(1)).toEqual(["? ? cake cake", "? ? cake cake"]);
  await chooseBrush(page, "Crate");
  await cell(page, 2, 3).click();
  expect((await rowsOf(page, "board")).slice(1)).toEqual(["? ? X ?", "? ? ? ?"]);
  await addFromKit(page, "Chest");
  await cell(page, 1, 1).click();
  expect((await rowsOf(page, "covers"))[0]).toBe("chest . . .");
  await chooseBrush(page, "Key");
  await expect(page.locator(".studio-status .error")).toHaveCount(0);
});
