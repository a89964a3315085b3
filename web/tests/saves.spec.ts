import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, linkTo, playMoves, test } from "./support";
import { boardOn, ending, JEWEL_MATCH, stat, stored, withSaved } from "./support/player";

/** Frozen: players hold files like it. */
const EXPORT = readFileSync(new URL("export-1.json", import.meta.url), "utf8");

test.use({ reducedMotion: "reduce" });

async function openSettings(page: Page): Promise<void> {
  await page.goto("./#/");
  await page.getByRole("button", { name: "Settings" }).click();
}

async function importText(page: Page, text: string): Promise<void> {
  const file = { name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.getByRole("dialog").locator("[type=file]").setInputFiles(file);
}

async function exported(page: Page) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  return JSON.parse(readFileSync(await (await download).path(), "utf8"));
}

test("an export of version 1 is imported, played on, and exported the same", async ({ page }) => {
  await openSettings(page);
  await importText(page, `\ufeff${EXPORT}`);
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await exported(page)).toEqual(JSON.parse(EXPORT));

  await page.getByRole("button", { name: "Close" }).click();
  await page.getByRole("link", { name: "Continue" }).click();
  await playMoves(page, "5-6", 4);
  await expect(ending(page)).toContainText("You won!");
});

test("an import keeps the better of each result", async ({ page }) => {
  await withSaved(page, { "best:journey/01-first-light": { stars: 3, score: 100 } });
  await openSettings(page);
  await importText(page, EXPORT);
  await expect(page.getByRole("status")).toContainText("Imported");
  expect(await stored(page, "best:journey/01-first-light")).toEqual({ version: 1, stars: 3, score: 2750 });
});

test("a wrong file is refused whole, with its cause", async ({ page }) => {
  await openSettings(page);
  const cases = [
    [EXPORT.slice(0, 400), "it is not a Gemfall save, or is cut short"],
    [EXPORT.replace('"version": 1', '"version": 2'), "it comes from a newer Gemfall"],
    [EXPORT.replace('"stars": 2', '"stars": 9'), "its record “best:journey/01-first-light” is damaged"],
    [EXPORT.padEnd(10_000_001), "it is over 10 MB"],
  ] as const;
  for (const [text, cause] of cases) {
    await importText(page, text);
    await expect(page.getByRole("status")).toContainText(`save.json was not imported: ${cause}`);
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a damaged or newer save is kept aside and reported, and the rest plays on", async ({ page }) => {
  const impossible = { ...JSON.parse(EXPORT).records["game:jewel-match"], attempts: "undo" };
  const unreadable = ['{"stars":', '{"version":2,"medals":4}', JSON.stringify(impossible)] as const;
  await withSaved(page, {
    "best:blast": unreadable[0],
    "best:samegame": unreadable[1],
    "game:jewel-match": unreadable[2],
    "best:classic": { stars: 0, score: 640 },
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toHaveText([/is damaged/, /comes from a newer Gemfall/]);
  await expect(page.getByRole("link", { name: /^Classic/ })).toContainText("Best 640");
  await expectAccessible(page);
  await page.goto(JEWEL_MATCH.route);
  await playMoves(page, JEWEL_MATCH.win, 4);
  await openSettings(page);
  expect(Object.values((await exported(page)).aside).sort()).toEqual(unreadable.toSorted());
});

test("with no room to move a damaged record, it is not written over", async ({ page }) => {
  await withSaved(page, { "best:jewel-match": "{half" });
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.includes("aside")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  });
  await page.goto(JEWEL_MATCH.route);
  await playMoves(page, JEWEL_MATCH.win, 4);
  expect(await page.evaluate(() => localStorage["gemfall.save.best:jewel-match"])).toBe("{half");
  await expect(page.getByRole("alert")).toHaveText([/is not being saved/, /is damaged/]);
  await openSettings(page);
  const { records, aside } = await exported(page);
  expect([records["best:jewel-match"].stars, Object.values(aside)]).toEqual([3, ["{half"]]);
});

test("with storage blocked the game plays on, says so, and can still be exported", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await page.goto(JEWEL_MATCH.route);
  await playMoves(page, JEWEL_MATCH.win, 4);
  await expect(ending(page)).toContainText("You won!");
  await expect(page.getByRole("alert")).toContainText("Your progress is not being saved");
  await openSettings(page);
  expect((await exported(page)).records["best:jewel-match"].stars).toBe(3);
});

test("what full storage refused is saved once there is room", async ({ page }) => {
  await page.goto(JEWEL_MATCH.route);
  await playMoves(page, "10-11", 4);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await playMoves(page, "11-15", 4);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await playMoves(page, "5-6", 4);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect((await stored(page, "game:jewel-match")).attempts).toBe(JEWEL_MATCH.win);
});

test("two tabs share one game, and keep each other's progress", async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto(JEWEL_MATCH.route);
  await other.goto(JEWEL_MATCH.route);
  await playMoves(page, "10-11", 4);
  await expect(stat(other, "moves")).toHaveText("1");
  await playMoves(other, "11-15", 4);
  await expect(stat(page, "moves")).toHaveText("2");

  await other.goto("./#/level/samegame");
  await playMoves(page, "5-6", 4);
  await other.keyboard.press("l");
  await other
    .getByRole("button", { name: /a group of [3-9]/ })
    .first()
    .click();
  await expect.poll(async () => (await stored(page, "best:samegame"))?.score).toBeGreaterThan(0);
  await expect.poll(async () => (await stored(other, "best:jewel-match"))?.stars).toBe(3);
});

test("a finished game stays so on a reload, and begins anew when it is chosen again", async ({ page }) => {
  await page.goto(JEWEL_MATCH.route);
  await playMoves(page, JEWEL_MATCH.win, 4);
  await page.reload();
  await expect(ending(page)).toContainText("You won!");
  await page.getByRole("button", { name: "Puzzles", exact: true }).click();
  await page.getByRole("link", { name: /Jewel Match/ }).click();
  await expect(stat(page, "moves")).toHaveText("0");
  expect((await stored(page, "best:jewel-match")).stars).toBe(3);
});

test("a link replays a finished game in another browser, and earns nothing there", async ({
  page,
  browser,
}) => {
  await page.goto(JEWEL_MATCH.route);
  const start = await expect(stat(page, "moves"))
    .toHaveText("0")
    .then(() => boardOn(page));
  await playMoves(page, `0-5 ${JEWEL_MATCH.win}`, 4);
  await page.getByRole("button", { name: "Share replay" }).click();
  const link = await page.getByRole("textbox").inputValue();
  await page.getByRole("button", { name: "Close" }).click();

  const friend = await browser.newPage({ serviceWorkers: "block" });
  await friend.goto(link);
  await expect(ending(friend)).toContainText("A win");
  expect(await boardOn(friend)).toEqual(await boardOn(page));
  expect(await friend.evaluate(() => localStorage.length)).toBe(0);
  await friend.getByRole("button", { name: "Play this board" }).click();
  await expect.poll(() => boardOn(friend)).toEqual(start);
  await friend.close();
});

test("a link that cannot be opened says why, as text", async ({ page }) => {
  const link = linkTo('size = "5x5"');
  const moves = linkTo("0-24").split("level=")[1];
  const cases = [
    [link.slice(0, -3), "The link is damaged or cut short: its level cannot be read"],
    [link.replace("v=1", "v=2"), "The link has version 2, and needs a newer Gemfall"],
    [link.replace("play?", `replay?seed=1&moves=${moves}&`), "its move 1 cannot be played"],
    [linkTo('size = "5x5"\n"<b>bold</b>" = 1'), "<b>bold</b>"],
    ["./#/level/nowhere", "This version of Gemfall has no level of that name"],
    ["./#/nowhere", "There is nothing at this address"],
  ] as const;
  for (const [address, cause] of cases) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

const PLAYED = JSON.parse(EXPORT).records["game:jewel-match"];
const exportOf = (records: object) => JSON.stringify({ ...JSON.parse(EXPORT), records });

test("an imported game takes the place of a later board that was only opened", async ({ page }) => {
  await page.goto(JEWEL_MATCH.route);
  await page.getByRole("button", { name: "Settings" }).click();
  await importText(page, exportOf({ "game:jewel-match": { ...PLAYED, saved: 1 } }));
  await expect(stat(page, "moves")).toHaveText("2");
});

test("an imported board that was only opened never takes the place of a played one", async ({ page }) => {
  await withSaved(page, { "game:jewel-match": PLAYED });
  await openSettings(page);
  await importText(
    page,
    exportOf({ "game:jewel-match": { ...PLAYED, attempts: "", saved: PLAYED.saved + 1 } }),
  );
  await expect(page.getByRole("status")).toContainText("Imported");
  expect((await stored(page, "game:jewel-match")).attempts).toBe(PLAYED.attempts);
});

test("an import changes the best score of the open level, and says so in view", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 600 });
  await page.goto("./#/level/classic");
  await page.getByRole("button", { name: "Settings" }).click();
  await importText(page, exportOf({ "best:classic": { version: 1, stars: 0, score: 7700 } }));
  await expect(page.getByRole("dialog").getByRole("status")).toBeInViewport({ ratio: 0.9 });
  await expect(stat(page, "best")).toHaveText("7,700");
});

test("a screen notices that another tab cleared the saves", async ({ page, context }) => {
  await withSaved(page, { "best:classic": { stars: 0, score: 640 } });
  await page.goto("./");
  await expect(page.getByRole("link", { name: /^Classic/ })).toContainText("Best 640");
  const other = await context.newPage();
  await other.goto("./icon.svg");
  await other.evaluate(() => localStorage.clear());
  await expect(page.getByRole("link", { name: /^Classic/ })).toContainText("Endless");
});

test("the replay of a locked game has its mistakes and its ending", async ({ page }) => {
  await page.goto(JEWEL_MATCH.route);
  await playMoves(page, "10-11 0-1 0-5", 4);
  await page.getByRole("button", { name: "Share replay" }).click();
  await page.goto(await page.getByRole("textbox").inputValue());
  await expect(ending(page).getByRole("button", { name: "Play this board" })).toBeVisible();
  await expect(ending(page).getByRole("heading")).toHaveText("Locked");
  await expect(stat(page, "mistakes")).toHaveText("2 of 2");
});
