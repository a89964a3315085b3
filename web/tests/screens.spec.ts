import type { Page } from "@playwright/test";
import { Level } from "gemfall";
import { expect, expectAccessible, expectNoSidewaysScroll, linkTo, PHONE, playMoves, test } from "./support";
import { ending, JEWEL_MATCH, pressBossKey, stored, withSaved } from "./support/player";

const LEVELS = Level.builtinNames().filter((name) => name.startsWith("journey/"));
const PROGRESS = Object.fromEntries(
  LEVELS.slice(0, 12).map((name) => [`best:${name}`, { stars: 2, score: 900 }]),
);

const LOST_AT_ONCE = 'moves = 1\nboard = "R R S R"\ngoal.collect = { R = 9, S = 9 }';

const at = (route: string, title: string) => async (page: Page) => {
  await page.goto(`./#${route}`);
  await expect(page).toHaveTitle(title);
  await expect(page.locator("main:not(.waiting) h1")).toBeVisible();
};

/** How to reach each screen from the one before. */
const SCREENS: Record<string, (page: Page) => Promise<unknown>> = {
  home: at("/", "Gemfall"),
  settings: (page) => page.getByRole("button", { name: "Settings" }).click(),
  journey: at("/journey", "Journey · Gemfall"),
  trophy: (page) => page.getByRole("button", { name: /^The Golden Snowman/ }).click(),
  puzzles: at("/puzzles", "Puzzles · Gemfall"),
  async daily(page) {
    await page.goto("./#/daily");
    await expect(page.getByRole("status")).toContainText("exactly one way");
  },
  help: at("/help", "Help · Gemfall"),
  problem: at("/nowhere", "This cannot be opened · Gemfall"),
  level: at(`/level/${LEVELS[0]}`, "First Light · Gemfall"),
  async lesson(page) {
    await page.goto(`./#/level/${LEVELS[20]}`);
    await expect(page.getByRole("dialog", { name: "New: Crate" })).toBeVisible();
  },
  async voyage(page) {
    await page.goto("./#/level/voyage/40-midnight");
    await page.getByRole("button", { name: /^Mallet/ }).click();
    await expect(page.getByRole("status")).toContainText("Choose a cell");
  },
  howToPlay: (page) => page.getByRole("button", { name: "How to play" }).click(),
  freePlay: at("/level/blast", "Blast · Gemfall"),
  async loss(page) {
    await page.goto(linkTo(LOST_AT_ONCE));
    await playMoves(page, "2-3", 4);
    await expect(ending(page)).toContainText("Out of moves");
  },
  async win(page) {
    await page.goto(JEWEL_MATCH.route);
    await playMoves(page, JEWEL_MATCH.win, 4);
    await expect(ending(page)).toBeVisible();
  },
  async share(page) {
    await page.getByRole("button", { name: "Share replay" }).click();
    await expect(page.getByRole("textbox")).toBeVisible();
  },
};

test.use({ ...PHONE, reducedMotion: "reduce" });

for (const colorScheme of ["light", "dark"] as const) {
  test(`no screen has an axe violation in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await withSaved(page, PROGRESS);
    for (const [name, reach] of Object.entries(SCREENS)) {
      await test.step(name, async () => {
        await reach(page);
        await expectAccessible(page);
      });
    }
    await pressBossKey(page);
    await expect(page).toHaveTitle(/Overheads/);
    await expectAccessible(page);
  });
}

test("every screen fits 320 px, and hides behind the boss key", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await withSaved(page, PROGRESS);
  for (const [name, reach] of Object.entries(SCREENS)) {
    await test.step(name, async () => {
      await reach(page);
      await expectNoSidewaysScroll(page);
      const [title, dialogs] = [await page.title(), await page.getByRole("dialog").count()];
      await pressBossKey(page);
      await expect(page).toHaveTitle(/^Overheads/);
      await expect(page.locator("main")).toBeHidden();
      await pressBossKey(page);
      await expect(page).toHaveTitle(title);
      await expect(page.locator("main")).toBeVisible();
      await expect(page.getByRole("dialog")).toHaveCount(dialogs);
    });
  }
});

test("settings take effect at once, and last", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Settings" }).tap();
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
  await page.getByRole("switch", { name: "Sound" }).tap();
  await page.getByRole("switch", { name: "Hint after a pause" }).tap();
  for (const name of ["Dark", "Fast", "Reduced", "Always"]) await page.getByRole("radio", { name }).tap();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  expect(await stored(page, "settings:player")).toEqual({
    version: 1,
    theme: "dark",
    motion: "reduced",
    speed: 2,
    sound: true,
    letters: "always",
    autoHint: false,
  });
});

test("if the engine cannot be fetched, the page says so and offers to try again", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await page.goto(JEWEL_MATCH.route);
  await expect(page.getByRole("heading")).toHaveText("Gemfall could not start");
  await expect(page.getByRole("alert")).toContainText("A part of the game could not be fetched");
  await page.getByRole("link", { name: "Try again" }).tap();
  await expect(page.getByRole("link", { name: "Play", exact: true })).toBeVisible();
});

test("the keyboard reaches a level, and a new screen's heading takes the focus", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: /^Journey/ }).press("Enter");
  await expect(page.getByRole("heading", { name: "Journey" })).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle("First Light · Gemfall");
});
