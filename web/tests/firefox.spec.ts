/** A stock Firefox, which Playwright cannot drive and Puppeteer can. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { findProgram } from "./support/programs";

test("in Firefox a puzzle is won, its link is copied, and the save is downloaded", async ({
  baseURL,
}, info) => {
  const executablePath = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");
  if (!executablePath) throw new Error("this test needs Firefox: put it on the PATH, or name it in FIREFOX");
  const folder = info.outputPath();
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": folder };
  const browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 90_000 });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const press = async (selector: string) => {
      await page.waitForSelector(selector);
      await page.waitForFunction(
        () =>
          !document.querySelector(".press-shield, [data-moving]") && document.getAnimations().length === 0,
      );
      await page.click(selector);
    };
    await page.goto(`${baseURL}#/level/jewel-match`);
    for (const cell of [10, 11, 11, 15, 5, 6]) await press(`.board-cell:nth-child(${cell + 1})`);

    await press(".ending.won .button.quiet");
    await page.waitForFunction(() => document.querySelector("dialog")?.textContent?.includes("Copied"));
    await page.$eval("dialog", (dialog) => dialog.appendChild(document.createElement("input")).focus());
    await page.keyboard.down("Control");
    await page.keyboard.press("v");
    await page.keyboard.up("Control");
    await expect.poll(() => page.$eval("dialog input", ({ value }) => value)).toContain("#/replay?v=1");
    await press("dialog [aria-label=Close]");

    await press("[aria-label=Settings]");
    await press(".settings-progress .button");
    const saved = () =>
      readdirSync(folder)
        .filter((name) => name.endsWith(".json"))
        .map((name) => readFileSync(join(folder, name), "utf8"));
    await expect.poll(() => saved().join()).toContain('"best:jewel-match"');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
