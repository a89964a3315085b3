/** A stock Firefox, driven over WebDriver BiDi. */

import { readFileSync } from "node:fs";
import { firefox } from "@playwright/test";
import { expect, playMoves, test } from "./support";
import { ending, JEWEL_MATCH } from "./support/player";
import { findProgram } from "./support/programs";

test("in Firefox a puzzle is hinted and won, its link is copied, and the save is downloaded", async ({
  baseURL,
}) => {
  const executablePath = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");
  if (!executablePath) throw new Error("this test needs Firefox: put it on the PATH, or name it in FIREFOX");
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  try {
    const page = await browser.newPage();
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(baseURL ?? "");
    await page.getByRole("link", { name: /^Jewel Match/ }).click();
    await page.getByRole("button", { name: "Hint" }).click();
    await expect(page.getByRole("status")).toContainText("A win is 3 moves away");
    await playMoves(page, JEWEL_MATCH.win, 4);
    await expect(ending(page)).toContainText("You won!");

    await page.getByRole("button", { name: "Share replay" }).click();
    await expect(page.getByRole("dialog").getByRole("status")).toContainText("Copied");
    const link = await page.getByRole("textbox").inputValue();
    await page
      .getByRole("dialog")
      .evaluate((dialog) => dialog.appendChild(document.createElement("input")).focus());
    await page.keyboard.press("ControlOrMeta+v");
    await expect(page.locator("dialog input")).toHaveValue(link);
    await page.getByRole("button", { name: "Close" }).click();

    await page.getByRole("button", { name: "Settings" }).click();
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Export" }).click();
    const saved = JSON.parse(readFileSync(await (await download).path(), "utf8"));
    expect(saved.records["best:jewel-match"].stars).toBe(3);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
