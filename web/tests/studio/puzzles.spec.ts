import { expect, gemfall, test } from "../support";
import { button, cell, levelText, openStudio, paste, WIDE } from "./support";

test.use(WIDE);

test("Generate makes the command line's puzzle, and Solve steps through its route", async ({ page }) => {
  await openStudio(page, 'size = "4x4"\n');
  await button(page, "Generate").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Moves").fill("3");
  await dialog.getByLabel("Seed").fill("7");
  await dialog.getByRole("button", { name: "Generate" }).click();
  const puzzle = gemfall("generate --size 5x5 --colors 5 --moves 3 --seed 7".split(" "));
  await expect(levelText(page)).toHaveValue(puzzle);

  await button(page, "Solve").click();
  const solution = page.getByRole("region", { name: "Solution" });
  await expect(solution).toContainText(/Solved in 3 moves\s*The only shortest route/);
  const { route } = JSON.parse(gemfall(["solve", "-", "--json"], puzzle));
  const cellsWith = (selector: string) =>
    solution
      .locator(".board-cell")
      .evaluateAll(
        (cells, selector) => [...cells.keys()].filter((index) => cells[index]?.matches(selector)).join("-"),
        selector,
      );
  for (const move of route) {
    await expect.poll(() => cellsWith("[data-hint]")).toBe(move);
    await page.keyboard.press("Enter");
  }
  await expect(solution).toContainText("The goal is reached");
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => cellsWith("[data-hint]")).toBe(route[2]);
  await page.keyboard.press("Escape");
  await expect(cell(page, 1, 1)).toBeFocused();
  await expect(levelText(page)).toHaveValue(puzzle);
});

test("a puzzle from another game is painted in and solved, or proved hopeless", async ({ page }) => {
  await openStudio(page, 'size = "4x4"\n');
  await page.getByRole("button", { name: /^Drafts/ }).click();
  await page.getByRole("button", { name: "Empty puzzle" }).click();
  await cell(page, 6, 1).focus();
  for (const key of "r ArrowRight r ArrowRight ArrowRight r".split(" ")) await page.keyboard.press(key);
  await button(page, "Solve").click();
  await expect(page.getByText("Move 1: swap the ruby in row 6, column 4 left.")).toBeVisible();
  await button(page, "Back to drawing").click();
  await paste(page, "R\tR\tS\tR\n");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/Sapphire/);
  await button(page, "Solve").click();
  await expect(page.getByRole("heading", { name: "No route wins" })).toBeVisible();
});

test("a puzzle that cannot exist gets advice", async ({ page }) => {
  await openStudio(page, 'size = "4x4"\n');
  await button(page, "Generate").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Moves").fill("12");
  await dialog.getByLabel("Empty the board").check();
  await dialog.getByRole("button", { name: "Generate" }).click();
  await expect(dialog.getByRole("status")).toContainText("ask for a larger board or fewer moves");
});

test("a generated puzzle loses its par once it is changed, and not before", async ({ page }) => {
  const puzzle = gemfall("generate --size 5x5 --colors 5 --moves 3 --seed 7".split(" "));
  await openStudio(page, puzzle);
  await page.getByLabel("Name", { exact: true }).fill("Mine");
  await expect(levelText(page)).toHaveValue(/par = 3/);
  await cell(page, 2, 2).press("x");
  await expect(levelText(page)).not.toHaveValue(/par =|difficulty|command/);
  await button(page, "Undo").click();
  await expect(levelText(page)).toHaveValue(/par = 3/);
  await levelText(page).fill(puzzle.replace("moves = 3", "moves = 2"));
  await expect(levelText(page)).not.toHaveValue(/par =|difficulty|command/);
});

test("a level too open to prove gets a route that wins, and is told that a shorter may exist", async ({
  page,
}) => {
  // The exact search gives up at once, as it would on this level after its fifteen seconds.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      const data = { output: { result: "unknown", at_least: 2, states: 1 } };
      if (message.job === "solve") this.dispatchEvent(new MessageEvent("message", { data }));
      else if (message.job === "findWin") postMessage.call(this, message);
    };
  });
  await openStudio(page, 'size = "8x8"\ncolors = 6\nmoves = 60\ngoal.clear = 150\n');
  await button(page, "Solve").click();
  await expect(page.getByRole("heading", { name: /^Won in \d+ moves, not proved shortest/ })).toBeVisible();
  await expect(button(page, "Next move")).toBeVisible();
});
