import type { Page } from "@playwright/test";
import { expect, test } from "../support";
import {
  button,
  cell,
  chooseBrush,
  chooseTool,
  clickEdge,
  levelText,
  openStudio,
  rowsOf,
  stroke,
  WIDE,
} from "./support";

const LEVEL = '# Keep me\nsize = "5x4"  # and me\n';

test.use(WIDE);

async function expectText(page: Page, ...parts: string[]): Promise<void> {
  const text = await levelText(page).inputValue();
  for (const part of parts) expect(text).toContain(part);
}

test("gravity, belts, walls, entries and exits are drawn, and the comments stay", async ({ page }) => {
  await openStudio(page, LEVEL);
  await chooseTool(page, "Gravity");
  await stroke(page, cell(page, 4, 1), cell(page, 4, 3));
  await expectText(page, "> > > v v");
  await button(page, "Undo").click();
  await expect(levelText(page)).toHaveValue(LEVEL);
  await page.getByLabel("Whole board").selectOption("Up");
  await chooseTool(page, "Belt");
  await stroke(page, cell(page, 2, 1), cell(page, 2, 4));
  await chooseTool(page, "Wall");
  await clickEdge(cell(page, 1, 1), "right");
  await chooseTool(page, "Entry");
  await cell(page, 4, 5).click();
  await chooseTool(page, "Exit");
  await stroke(page, cell(page, 1, 1), cell(page, 1, 3));
  await expectText(
    page,
    "# Keep me",
    "# and me",
    '"up"',
    "[[5, 6, 7, 8]]",
    '"0-1"',
    "entries = [15, 16, 17, 18]",
    "exits = [3, 4]",
  );
  await chooseTool(page, "Remove");
  await cell(page, 2, 2).click();
  await expect(levelText(page)).not.toHaveValue(/belts/);
});

test("all of it needs only a keyboard", async ({ page }) => {
  await openStudio(page, LEVEL);
  const draw = async (tool: string, keys: string) => {
    await page.getByRole("radio", { name: tool, exact: true }).press("Space");
    await cell(page, 1, 1).focus();
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await page.getByRole("radio", { name: "Paint" }).press("ArrowRight");
  await draw("Gravity", "ArrowUp Shift+ArrowRight");
  await draw("Portal", "ArrowUp ArrowLeft Enter ArrowDown ArrowLeft Enter");
  await draw("Belt", "ArrowDown Shift+ArrowRight Shift+ArrowRight Enter");
  await draw("Wall", "Shift+ArrowRight");
  await draw("Exit", "Enter");
  await draw("Spawn", "ArrowRight Enter");
  await button(page, "Add a rule…").press("Enter");
  await page.getByLabel("How many in all").press("3");
  await page.keyboard.press("Enter");
  await expectText(
    page,
    "> > v v v",
    "[[19, 3]]",
    "[[5, 6, 7]]",
    '"0-1"',
    "exits = [0,",
    "at = [1]",
    "total = 3",
  );
});

test("the overlay marks the cells that nothing can reach", async ({ page }) => {
  await openStudio(page, `slide = false\n${LEVEL}`);
  await chooseTool(page, "Wall");
  await page.getByLabel("New walls").selectOption("1 layer");
  await clickEdge(cell(page, 2, 2), "bottom");
  await expect(page.locator(".unreached")).toHaveCount(0);
  await page.getByLabel("New walls").selectOption("For good");
  await clickEdge(cell(page, 2, 2), "bottom");
  await expect(page.locator(".unreached")).toHaveCount(2);
  await expect(page.getByText("No new piece can reach 2 cells")).toBeVisible();
  await page.getByText("Refill and rules").click();
  await page.getByLabel("Pieces slide").check();
  await expect(page.locator(".unreached")).toHaveCount(0);
});

test("a colour's weight is set in the form, and one past the limit changes nothing", async ({ page }) => {
  await openStudio(page, LEVEL);
  await page.getByText("Refill and rules").click();
  const ruby = page.getByLabel("Weight of Ruby");
  await ruby.fill("3");
  await expect(levelText(page)).toHaveValue(/weights\W+R = 3/);
  await ruby.fill("101");
  await expect(page.getByText("at most 100")).toBeVisible();
  await expect(levelText(page)).toHaveValue(LEVEL);
});

test("the flow keeps its cells through a resize, and lets go of one that becomes a hole", async ({
  page,
}) => {
  await openStudio(page, `${LEVEL}flow = { portals = [[15, 4]], walls = ["6-11:2"], belts = [[5, 6, 7]] }\n`);
  await page.getByLabel("Columns", { exact: true }).selectOption("6");
  await expectText(page, "[[18, 4]]", '"7-13:2"', "[[6, 7, 8]]");
  await chooseBrush(page, "Hole");
  await cell(page, 2, 2).click();
  expect((await rowsOf(page, "board"))[1]).toBe("? # ? ? ? ?");
  await expectText(page, "[[6, 8]]");
  await expect(page.locator(".studio-status .error")).toHaveCount(0);
});
