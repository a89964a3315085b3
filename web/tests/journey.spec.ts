import { Level, solve } from "gemfall";
import { expect, expectNoSidewaysScroll, PHONE, playMoves, test } from "./support";
import {
  boardOn,
  ending,
  fixSeeds,
  follow,
  gameInHand,
  JEWEL_MATCH,
  stat,
  stored,
  winningRoute,
  withSaved,
} from "./support/player";

const inFolder = (folder: string) => Level.builtinNames().filter((name) => name.startsWith(folder));
const LEVELS = [...inFolder("journey/"), ...inFolder("voyage/")];
const FIRST = LEVELS[0] ?? "";

test.use(PHONE);

test("a first visit is one tap from playing, and leads through three levels", async ({ page }) => {
  await fixSeeds(page);
  await page.goto("./");
  await expect(page.getByRole("link", { name: /^Jewel Match/ })).toBeInViewport({ ratio: 1 });
  const play = page.getByRole("link", { name: "Play", exact: true });
  await expect(play).toBeInViewport({ ratio: 1 });
  await play.tap();

  for (const name of LEVELS.slice(0, 3)) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(Level.builtin(name).name);
    if (Level.builtin(name).info().meta.teaches) await page.getByRole("button", { name: "Got it" }).tap();
    const game = await gameInHand(page, name);
    await follow(page, game, winningRoute(game), "tap");
    await expect(ending(page)).toContainText("You won!");
    await expectNoSidewaysScroll(page);
    expect((await stored(page, `best:${name}`)).score).toBe(game.score);
    await page.getByRole("button", { name: "Next level" }).tap();
  }

  await page.getByRole("button", { name: "Got it" }).tap();
  await page.getByRole("button", { name: "Journey" }).tap();
  await expect(page.getByRole("link", { name: /[1-3] of 3 stars/ })).toHaveCount(3);
  await expect(page.locator("a.stop")).toHaveCount(6);
  await expect(page.locator(".stop.locked")).toHaveCount(LEVELS.length - 6);
  await page.locator(".stop.locked").nth(1).tap();
  await expect(page.getByRole("dialog", { name: "Level 8 is locked" })).toContainText("Win 2 more levels");
  await page.getByRole("button", { name: "Close" }).tap();
  await page.getByRole("link", { name: "Home" }).tap();
  await expect(page.getByRole("link", { name: "Play on" })).toHaveAttribute("href", `#/level/${LEVELS[3]}`);
});

test("a reload in mid-cascade loses nothing, and the home screen still offers the journey", async ({
  page,
}) => {
  await fixSeeds(page);
  await withSaved(page, { "settings:player": { speed: 0.25 } });
  await page.goto("./#/level/classic");
  const game = await gameInHand(page, "classic");
  const cascade = () => game.legalMoves().find((move) => game.copy().play(move).waves > 1);
  while (!cascade()) await follow(page, game, game.legalMoves().slice(0, 1), "tap");

  // With no more frames, the animation cannot reach its end before the reload.
  await page.evaluate(() => {
    const frame = requestAnimationFrame;
    const moves = () => JSON.parse(localStorage["gemfall.save.game:classic"]).attempts;
    const before = moves();
    window.requestAnimationFrame = (draw) => (moves() === before ? frame(draw) : 1);
  });
  await follow(page, game, [cascade() ?? ""], "tap");
  await expect(page.locator(".board[data-moving]")).toBeAttached();
  await page.reload();

  await expect(stat(page, "score")).toHaveText(game.score.toLocaleString("en"));
  const initials = (await boardOn(page)).map((name) => name?.split(", ")[2]?.[0]);
  expect(initials).toEqual(game.cells());
  await page.getByRole("button", { name: "Home" }).tap();
  await expect(page.getByRole("link", { name: /^Classic/ })).toContainText(`Best ${game.score}`);
  await expect(page.getByRole("link", { name: "Play", exact: true })).toHaveAttribute(
    "href",
    `#/level/${FIRST}`,
  );
  await page.getByRole("link", { name: /^Classic/ }).tap();
  await expect(stat(page, "score")).toHaveText(game.score.toLocaleString("en"));
});

test("each attempt gets a fresh seed, and a reload keeps it", async ({ page }) => {
  await page.goto(`./#/level/${FIRST}`);
  const { seed } = await gameInHand(page, FIRST);
  await page.reload();
  expect((await gameInHand(page, FIRST)).seed).toBe(seed);
  await page.keyboard.press("r");
  expect((await gameInHand(page, FIRST)).seed).not.toBe(seed);
});

test("the puzzles begin with Jewel Match, and a win in par earns three stars", async ({ page }) => {
  await page.goto("./#/puzzles");
  const puzzles = page.getByRole("listitem").getByRole("link");
  await expect(puzzles.nth(40)).toBeAttached();
  await puzzles.first().tap();
  await playMoves(page, JEWEL_MATCH.win, 4, "tap");
  await page.getByRole("button", { name: "Next puzzle" }).tap();

  const name = inFolder("puzzles/")[0] ?? "";
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(Level.builtin(name).name);
  const game = await gameInHand(page, name);
  await follow(page, game, solve(game).route ?? [], "tap");
  await expect(ending(page).getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await page.goto("./#/puzzles");
  await expect(page.getByRole("link", { name: /3 of 3 stars/ })).toHaveCount(2);
});

test("the solver's win earns no stars, but one from the list of legal moves does", async ({ page }) => {
  await page.goto(JEWEL_MATCH.route);
  await page.getByRole("button", { name: "Solution" }).tap();
  await page.getByRole("button", { name: "Play it for me" }).tap();
  await expect(ending(page)).toContainText("The solver played it.");
  await expect(ending(page).getByRole("img", { name: /stars/ })).toHaveCount(0);
  expect(await stored(page, "best:jewel-match")).toBeNull();

  await page.getByRole("button", { name: "Play again" }).tap();
  await page.getByRole("button", { name: "Moves" }).tap();
  await page.getByRole("button", { name: /^Swap/ }).tap();
  await playMoves(page, "11-15 5-6", 4, "tap");
  await expect(ending(page)).toContainText("You won!");
  expect(await stored(page, "best:jewel-match")).toMatchObject({ stars: 3 });
});

test("a hint says how far the win is, so that a wrong move shows", async ({ page }) => {
  await page.goto(JEWEL_MATCH.route);
  await playMoves(page, "10-11 2-6", 4, "tap");
  await page.getByRole("button", { name: "Hint" }).tap();
  await expect(page.getByRole("status")).toContainText(
    `A win is ${solve(await gameInHand(page, JEWEL_MATCH.id)).route?.length} moves away.`,
  );
  await page.getByRole("button", { name: "Undo" }).tap();
  await page.getByRole("button", { name: "Hint" }).tap();
  await expect(page.getByRole("status")).toContainText("A win is 2 moves away. Hint:");
});
