import type { Page } from "@playwright/test";
import { solve } from "gemfall";
import { expect, test } from "./support";
import { ending, follow, gameInHand, stored, withSaved } from "./support/player";

// It is already 15 March here, and still the 14th in UTC.
test.use({ timezoneId: "Pacific/Auckland", reducedMotion: "reduce" });
test.beforeEach(({ page }) => page.clock.setSystemTime("2027-03-14T20:00:00Z"));

const SOLVED = { moves: 3, retries: 0, onTime: true };
const figures = (page: Page) => page.getByRole("definition");

async function win(page: Page, date: string): Promise<void> {
  const game = await gameInHand(page, `daily/${date}`);
  await follow(page, game, solve(game).route ?? []);
  await expect(ending(page)).toContainText("You won!");
}

test("the puzzle of the player's own date adds to the streak, and its result spoils nothing", async ({
  page,
}) => {
  await withSaved(page, { "day:2027-03-14": SOLVED, "day:2027-03-12": SOLVED });
  await page.goto("./#/daily");
  await expect(page.getByRole("heading", { name: /Monday,? 15 March/ })).toBeVisible();
  await expect(page.getByRole("status")).toHaveText("There is exactly one way to win in 3 moves.");
  await expect(figures(page)).toHaveText(["1", "1", "2"]);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await win(page, "2027-03-15");

  await page.getByRole("button", { name: "Share result" }).click();
  await expect(page.getByRole("textbox")).toHaveValue(
    `Gemfall daily 2027-03-15\n💎💎💎 Solved in 3 moves, first try\n🔥 2 days in a row\n${page.url()}`,
  );
  await expect(page.getByRole("dialog")).toContainText("This address is your own computer’s.");
  await page.goto("./#/daily");
  await expect(figures(page)).toHaveText(["2", "2", "3"]);
});

test("the solver's win does not count, and a win with its help says so", async ({ page }) => {
  await page.goto("./#/daily/2027-03-15");
  await page.getByRole("button", { name: "Solution" }).click();
  await page.getByRole("button", { name: "Play it for me" }).click();
  await expect(ending(page)).toContainText("The solver played it.");
  await page.reload();
  await expect(ending(page)).toContainText("The solver played it.");
  expect(await stored(page, "day:2027-03-15")).toBeNull();

  await page.getByRole("button", { name: "Play again" }).click();
  await win(page, "2027-03-15");
  await page.getByRole("button", { name: "Share result" }).click();
  await expect(page.getByRole("textbox")).toHaveValue(/Solved in 3 moves, after 1 retry, with help\n/);
});

test("a missed day ends the streak, and solving it late does not mend it", async ({ page }) => {
  await withSaved(page, { "day:2027-03-13": SOLVED, "day:2027-03-12": SOLVED });
  await page.goto("./#/daily");
  await page.getByRole("link", { name: "Sun 14" }).click();
  await win(page, "2027-03-14");
  await page.goto("./#/daily");
  await expect(figures(page)).toHaveText(["0", "2", "3"]);
});

test("a day that is no date, or is yet to come, is refused", async ({ page }) => {
  await page.goto("./#/daily/2027-02-30");
  await expect(page.getByRole("alert")).toHaveText("This address names no date.");
  await page.goto("./#/daily/2027-03-17");
  await expect(page.getByRole("alert")).toHaveText("That day’s puzzle is not out yet.");
});

test("a screen left open past midnight shows the new day's puzzle", async ({ page }) => {
  await page.clock.install({ time: "2027-03-15T10:50:00Z" });
  await page.goto("./#/daily");
  await expect(page.getByRole("heading", { name: /15 March/ })).toBeVisible();
  await page.clock.fastForward("11:00");
  await expect(page.getByRole("heading", { name: /16 March/ })).toBeVisible();
});

test("a day that was solved late is marked so", async ({ page }) => {
  await withSaved(page, { "day:2027-03-13": SOLVED, "day:2027-03-14": { ...SOLVED, onTime: false } });
  await page.goto("./#/daily");
  await expect(page.getByRole("link", { name: "Sat solved", exact: true })).toBeVisible();
  await expect(page.getByRole("link", { name: "Sun solved late", exact: true })).toContainText("late");
});

test("going back two moves is one retry", async ({ page }) => {
  await page.goto("./#/daily/2027-03-15");
  const game = await gameInHand(page, "daily/2027-03-15");
  await follow(page, game, solve(game).route?.slice(0, 2) ?? []);
  for (const key of "uu") await page.keyboard.press(key);
  expect(await stored(page, "game:daily/2027-03-15")).toMatchObject({
    retries: 1,
    attempts: expect.stringMatching(/undo undo$/),
  });
});
