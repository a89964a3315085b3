import { expect, PHONE, test } from "../support";
import {
  button,
  cell,
  chooseBrush,
  levelText,
  middleOf,
  openStudio,
  paste,
  rowsOf,
  stroke,
  toast,
  WIDE,
} from "./support";

/** With no goal, so that no bot plays. */
const PLAIN = 'size = "4x3"\n';

test.use(WIDE);

test("a stroke is mirrored, and undone and redone as one", async ({ page }) => {
  await openStudio(page, 'size = "7x3"\n');
  await button(page, "Mirror left and right").click();
  await button(page, "Mirror top and bottom").click();
  await chooseBrush(page, "Hole");
  await stroke(page, cell(page, 1, 1), cell(page, 1, 3));
  const drawn = ["# # # ? # # #", "? ? ? ? ? ? ?", "# # # ? # # #"];
  expect(await rowsOf(page, "board")).toEqual(drawn);
  await button(page, "Undo").click();
  await expect(levelText(page)).toHaveValue('size = "7x3"\n');
  await button(page, "Redo").click();
  expect(await rowsOf(page, "board")).toEqual(drawn);
});

test("rectangles, filling, picking and erasing", async ({ page }) => {
  await openStudio(page, PLAIN);
  await chooseBrush(page, "Ice, 2 layers");
  await page.keyboard.down("Shift");
  await stroke(page, cell(page, 1, 1), cell(page, 2, 2));
  await page.keyboard.up("Shift");
  await chooseBrush(page, "Ice");
  await button(page, "Fill an area").click();
  await cell(page, 3, 4).click();
  await button(page, "Fill an area").click();
  await cell(page, 1, 1).click({ modifiers: ["Alt"] });
  await cell(page, 3, 4).click();
  await cell(page, 1, 2).click({ button: "right" });
  expect(await rowsOf(page, "ice")).toEqual(["2 0 1 1", "2 2 1 1", "1 1 1 2"]);
});

test("every brush writes its cell", async ({ page }) => {
  await openStudio(page, 'size = "7x4"\n');
  const brushes = await page.getByRole("radiogroup", { name: "Brush" }).getByRole("radio").all();
  for (const [index, brush] of brushes.entries()) {
    await brush.check();
    await cell(page, Math.floor(index / 7) + 1, (index % 7) + 1).click();
  }
  expect(await rowsOf(page, "board")).toEqual([
    "? R S E T A P",
    "O D - | * @ C",
    "# . ? X X2 X3 ?!",
    "? ? ? ? ? ? ?",
  ]);
  expect((await rowsOf(page, "ice"))[3]).toBe("1 2 3 0 0 0 0");
});

test("shrinking on the way to another size loses nothing", async ({ page }) => {
  await openStudio(page, 'board = """\n? ? ? X\n? ? ? ?\n? ? ? #\n"""\n');
  for (const columns of ["1", "3", "5"])
    await page.getByLabel("Columns", { exact: true }).selectOption(columns);
  expect(await rowsOf(page, "board")).toEqual(["? ? ? X ?", "? ? ? ? ?", "? ? ? # ?"]);
});

test("the whole drawing moves with its ice, and wraps round", async ({ page }) => {
  await openStudio(page, 'board = """\n? ? X\n? ? ?\n"""\nice = """\n0 0 0\n2 0 0\n"""\n');
  await cell(page, 1, 1).press("ControlOrMeta+ArrowRight");
  await page.keyboard.press("ControlOrMeta+ArrowDown");
  expect([await rowsOf(page, "board"), await rowsOf(page, "ice")]).toEqual([
    ["? ? ?", "X ? ?"],
    ["0 2 0", "0 0 0"],
  ]);
});

test("comments, layout and the legend survive painting and the form", async ({ page }) => {
  const level = (row: string, moves: number) =>
    `# Für Zoë 💎\nlegend = { G = "E" }\nmoves   = ${moves}  # too few?\n\n# the board\nboard = """\n  ${row}\n  ?,?,?,?\n  ?,?,?,?\n"""  # end\n`;
  await openStudio(page, level("G,?,?,?", 9));
  await chooseBrush(page, "Emerald");
  await cell(page, 1, 4).click();
  const limit = page.getByLabel("Move limit", { exact: true });
  await limit.fill("");
  await limit.pressSequentially("14");
  await expect(levelText(page)).toHaveValue(level("G,?,?,G", 14));
});

test("the form writes every kind of setting, and reads it back from the text", async ({ page }) => {
  await openStudio(page, PLAIN);
  for (const section of await page.locator(".studio-form summary").all()) await section.click();
  await page.getByRole("radio", { name: "Tap" }).check();
  await page.getByRole("checkbox", { name: "Bombs" }).check();
  await page.getByRole("checkbox", { name: "Sapphire" }).uncheck();
  await page.getByLabel("Collect Topaz").fill("4");
  await page.getByRole("radio", { name: "Queue" }).check();
  await page.getByRole("textbox", { name: "Queue" }).fill("r t");
  await page.getByLabel("Pieces slide").uncheck();
  await page.getByLabel("stars").fill("10, 20, 30");
  await page.getByLabel("Tip for the player").fill('Say "hi"');
  const text = await levelText(page).inputValue();
  for (const line of [
    'mode = "tap"',
    'specials = ["bomb"]',
    'colors = "RETA"',
    "T = 4",
    'queue = "RT"',
    "slide = false",
    "stars = [10, 20, 30]",
  ]) {
    expect(text).toContain(line);
  }
  await levelText(page).fill(text.replace("T = 4", "T = 2").replace("hi", "ho"));
  await expect(page.getByLabel("Collect Topaz")).toHaveValue("2");
  await expect(page.getByLabel("Tip for the player")).toHaveValue('Say "ho"');
});

test("a value that no level can have is explained, and changes nothing", async ({ page }) => {
  await openStudio(page, PLAIN);
  const limit = page.getByLabel("Move limit", { exact: true });
  for (const [typed, why] of [
    ["0", /cannot be 0/],
    ["-3", /whole number/],
    ["99999999999", /at most 1,000,000/],
  ] as const) {
    await limit.fill(typed);
    await expect(limit).toHaveAccessibleDescription(why);
    await expect(levelText(page)).toHaveValue(PLAIN);
  }
});

test("a number that goes wrong as it is typed leaves the value from before", async ({ page }) => {
  await openStudio(page, `moves = 20\n${PLAIN}`);
  const limit = page.getByLabel("Move limit", { exact: true });
  for (const typed of ["2.5", "9999999"]) {
    await limit.selectText();
    await limit.pressSequentially(typed);
    await expect(limit).toHaveValue(typed);
    await expect(limit).toHaveAccessibleDescription(/whole number/);
    await expect(levelText(page)).toHaveValue(`moves = 20\n${PLAIN}`);
  }
});

test("a queue comes back after another refill was tried", async ({ page }) => {
  await openStudio(page, `refill = { queue = "RSET", repeat = 3 }\n${PLAIN}`);
  await page.getByText("Refill and rules").click();
  for (const name of ["None", "Random", "Queue"])
    await page.getByRole("group", { name: "New gems" }).getByRole("radio", { name }).check();
  await expect(levelText(page)).toHaveValue(/queue = "RSET", repeat = 3/);
});

test("the engine's errors and warnings show in the text and on the board", async ({ page }) => {
  await openStudio(page, PLAIN);
  const problems = page.getByRole("list", { name: "Problems" });
  await levelText(page).fill(`name = "💎 é"\nmvoes = 10\n${PLAIN}`);
  await expect(problems).toContainText("Error, line 2. mvoes is unknown; did you mean moves?");
  await expect(page.locator("[data-look=error]")).toHaveText("mvoes");
  await cell(page, 1, 1).click();
  await expect(toast(page)).toContainText("The text has an error");
  await problems.getByRole("button").click();
  await page.keyboard.type("moves");
  await expect(problems).toBeHidden();

  await chooseBrush(page, "Ruby");
  await stroke(page, cell(page, 2, 1), cell(page, 2, 3));
  await expect(problems).toContainText("Row 2, columns 1 to 3 are already a line");
  await expect(page.locator(".board-cell.flagged")).toHaveCount(3);
  await button(page, "Play").click();
  await expect(toast(page)).toContainText("an error to mend first");

  await button(page, "Undo").click();
  await page.getByRole("checkbox", { name: "Crates" }).check();
  await expect(problems).toContainText(
    /Warning, line \d\. The goal is to remove the crates, but the board has none/,
  );
});

test("a grid pasted from a spreadsheet becomes the board", async ({ page }) => {
  await openStudio(page, `# kept\n${PLAIN}`);
  await cell(page, 1, 1).focus();
  await paste(page, "#\tr\tS\r\n?\tX2\t?\r\n");
  await expect.poll(() => rowsOf(page, "board")).toEqual(["# R S", "? X2 ?"]);
  await expect(levelText(page)).toHaveValue(/^# kept\n/);

  await levelText(page).press("Control+End");
  await paste(page, "?\t?\t?\t?\n?\t\t?\t?\n");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByLabel("A blank is")).toBeVisible();
  expect(await rowsOf(page, "board")).toEqual(["# R S", "? X2 ?"]);
  await dialog.getByRole("textbox").fill("?,?,?,?\n?,#,?,?");
  await button(page, "Make it the board").click();
  expect(await rowsOf(page, "board")).toEqual(["? ? ? ?", "? # ? ?"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger paints by tapping and by dragging", async ({ page }) => {
    await openStudio(page, PLAIN);
    await page.getByRole("radio", { name: "Crate", exact: true }).tap();
    await cell(page, 3, 4).tap();
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [await middleOf(cell(page, 1, 1))],
    });
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [await middleOf(cell(page, 3, 1))],
    });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => rowsOf(page, "board")).toEqual(["X ? ? ?", "X ? ? ?", "X ? ? X"]);
  });

  test("a stroke does not scroll, ignores a second finger, and is one step even if cut off", async ({
    page,
  }) => {
    await openStudio(page, PLAIN);
    await page.getByRole("radio", { name: "Hole", exact: true }).tap();
    await cell(page, 1, 1).scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    const screen = await page.context().newCDPSession(page);
    const touch = async (type: "touchStart" | "touchMove" | "touchCancel", ...places: [number, number][]) => {
      const points = places.map(async (place, id) => ({ ...(await middleOf(cell(page, ...place))), id }));
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: await Promise.all(points) });
    };
    await touch("touchStart", [3, 2]);
    await touch("touchMove", [2, 2]);
    await touch("touchMove", [1, 2]);
    await touch("touchStart", [1, 2], [3, 4]);
    await touch("touchCancel");
    await expect.poll(() => rowsOf(page, "board")).toEqual(["? # ? ?", "? # ? ?", "? # ? ?"]);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await button(page, "Undo").tap();
    await expect(page.getByLabel("Level text")).toHaveValue(PLAIN);
  });
});
