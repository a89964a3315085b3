import type { Page } from "@playwright/test";
import { expect, linkTo, test } from "../support";
import { button, cell, levelText, openStudio, paste, rowsOf, WIDE } from "./support";

const PLAIN = 'size = "4x3"\n';

test.use(WIDE);

/** Pastes as a spreadsheet does: the range as text, beside a table of it and, from Excel, a picture. */
async function pasteRange(page: Page, text: string, withPicture: boolean): Promise<void> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(
    async ([text, withPicture]) => {
      const forms: Record<string, Blob> = {
        "text/plain": new Blob([text], { type: "text/plain" }),
        "text/html": new Blob(['<meta charset="utf-8"><table border=0><tr><td>R</table>'], {
          type: "text/html",
        }),
      };
      const canvas = new OffscreenCanvas(8, 8);
      canvas.getContext("2d");
      if (withPicture) forms["image/png"] = await canvas.convertToBlob();
      await navigator.clipboard.write([new ClipboardItem(forms)]);
    },
    [text, withPicture] as const,
  );
  await page.keyboard.press("ControlOrMeta+v");
}

// Excel ends every row, the last too, and Google Sheets only parts them. Both quote a cell with a line break.
const SPREADSHEETS: Record<string, (rows: string[]) => string> = {
  "Excel on Windows": (rows) => rows.map((row) => `${row}\r\n`).join(""),
  "Excel on a Mac": (rows) => rows.join("\r"),
  "Google Sheets": (rows) => rows.join("\n"),
};

for (const [name, join] of Object.entries(SPREADSHEETS)) {
  test(`a range from ${name} keeps its rows, blank ones too`, async ({ page }) => {
    const pasteRows = (...rows: string[]) => pasteRange(page, join(rows), name.startsWith("Excel"));
    await openStudio(page, PLAIN);
    await cell(page, 1, 1).focus();
    await pasteRows('#\tr \t"S\n"', "?\tX2\t-");
    await expect.poll(() => rowsOf(page, "board")).toEqual(["# R S", "? X2 -"]);

    await pasteRows("\t\t", "R\tS\t", "\t\t", "S\tR\tE");
    await expect(page.getByRole("dialog")).toContainText("3 × 4");
    await page.getByLabel("A blank is").selectOption("Empty cell");
    await button(page, "Make it the board").click();
    expect(await rowsOf(page, "board")).toEqual([". . .", "R S .", ". . .", "S R E"]);
  });
}

test("a stray word is asked about, and changes nothing", async ({ page }) => {
  await openStudio(page, PLAIN);
  await cell(page, 1, 1).focus();
  await paste(page, "Reset");
  await expect(page.getByRole("dialog", { name: "Make this the board?" })).toContainText("5 × 1");
  await button(page, "Close").click();
  await expect(levelText(page)).toHaveValue(PLAIN);
});

test("the designer says what another game's letters or digits are", async ({ page }) => {
  await openStudio(page, PLAIN);
  await cell(page, 1, 1).focus();
  await paste(page, "RGBY\nPRGB");
  await page.getByLabel("“P” is").selectOption("Amethyst");
  await button(page, "Make it the board").click();
  expect(await rowsOf(page, "board")).toEqual(["R E S T", "A R E S"]);

  await cell(page, 1, 1).focus();
  await paste(page, "1\t2\t0\n2\t3\t1\n");
  await page.getByLabel("“0” is").selectOption("Hole");
  await button(page, "Make it the board").click();
  expect(await rowsOf(page, "board")).toEqual(["S E #", "E T S"]);
});

test("a pasted share link opens its level", async ({ page }) => {
  await openStudio(page, PLAIN);
  await levelText(page).focus();
  await paste(page, new URL(linkTo('size = "5x5"\n', { seed: 3 }), page.url()).href);
  await expect(levelText(page)).toHaveValue('size = "5x5"\n');
});
