import { expect, test } from "../support";
import {
  allGamesPlayed,
  button,
  cell,
  chooseGames,
  clickCurve,
  levelText,
  middleOf,
  openStudio,
  percent,
  playtest,
  printed,
  rateOf,
  WIDE,
} from "./support";

/** Small and short, so that the expert is quick. */
const LEVEL = `seed = 77
colors = 4
moves = 3
size = "5x4"
ice = """
0 0 0 0 0
0 1 0 1 0
0 0 1 0 0
1 0 0 0 1
"""
goal.remove = ["ice"]
`;

test.use(WIDE);

test("several workers' games add up to the figures of `gemfall playtest`", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 }));
  await openStudio(page, LEVEL);
  await chooseGames(page, "100");
  await allGamesPlayed(page);
  await page.getByRole("switch", { name: "Heat map" }).check();
  for (const bot of ["random", "expert", "greedy"]) {
    const figures = playtest(LEVEL, bot, 100);
    await rateOf(page, bot).getByRole("radio").check();
    await expect(rateOf(page, bot).locator(".studio-rate")).toHaveText(printed(LEVEL, bot).rate);
    await expect(rateOf(page, bot)).toContainText(printed(LEVEL, bot).interval);
    await expect(page.locator(".studio-facts dd").first()).toHaveText(figures.expected_attempts.toFixed(1));
    const heat = await page
      .locator(".board-cell")
      .evaluateAll((cells) => cells.map((each) => Number(each.style.getPropertyValue("--heat"))));
    expect(heat).toEqual(figures.heat);

    const curve = page.getByRole("slider");
    for (const moves of [2, 6]) {
      await page.mouse.move(
        (await middleOf(curve.locator(`[data-moves="${moves}"]`))).x,
        (await middleOf(curve)).y,
      );
      const rate = percent(figures.win_rate_by_limit[moves - 1] ?? -1, 0);
      await expect(page.locator(`.studio-readout [data-bot=${bot}]`)).toHaveText(new RegExp(` ${rate}$`));
    }
  }
  await button(page, "Set stars from its wins").click();
  await expect(levelText(page)).toHaveValue(/stars/);
  const starred = await levelText(page).inputValue();
  expect(starred).toContain(`[${playtest(starred, "greedy", 100).stars.join(", ")}]`);
  await allGamesPlayed(page);
  await button(page, "Watch a win").click();
  await expect(page.getByRole("heading", { name: "A typical win by Greedy" })).toBeVisible();
});

test("an edit starts the bots afresh, but a comment or a passing error does not", async ({ page }) => {
  await openStudio(page, LEVEL);
  await chooseGames(page, "100");
  await allGamesPlayed(page);
  await levelText(page).fill(`A note\n${LEVEL}`);
  await expect(page.getByText("Waiting: the level has an error")).toBeVisible();
  await levelText(page).fill(`# A note\n${LEVEL}`);
  expect(await page.getByText("All games played").isVisible()).toBe(true);

  await cell(page, 1, 1).click();
  const [before, after] = [LEVEL, await levelText(page).inputValue()].map(
    (level) => printed(level, "greedy").rate,
  );
  expect(after).not.toBe(before);
  await expect(rateOf(page, "greedy")).toContainText(new RegExp(`was ${before} ${after}.* 100 games`));

  await page.getByRole("checkbox", { name: "Ice" }).uncheck();
  await expect(page.getByText("Give the level a goal")).toBeVisible();
});

test("the bots play in workers alone, and typing never waits for them", async ({ page }) => {
  // Workers that never answer stand for bots that are busy for ever.
  await page.addInitScript(() => {
    Worker.prototype.postMessage = ({ job }) => {
      document.documentElement.dataset.job = job;
    };
  });
  await openStudio(page, LEVEL);
  await expect(page.locator("html")).toHaveAttribute("data-job", "playGames");
  await levelText(page).press("Control+Home");
  await page.keyboard.type('name = "Still typing"\n');
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Still typing");
  for (const bot of ["random", "greedy", "expert"])
    await expect(rateOf(page, bot)).toContainText("No games yet");
});

test("stars reward the quicker win", async ({ page }) => {
  await openStudio(page, 'colors = 4\nmoves = 12\nsize = "5x5"\ngoal.collect = { R = 9 }\n');
  await chooseGames(page, "100");
  await expect(rateOf(page, "greedy")).toContainText("100 games");
  await button(page, "Set stars from its wins").click();
  await expect(levelText(page)).toHaveValue(/stars/);
  const level = await levelText(page).inputValue();
  const [slow, quick] = ["random", "greedy"].map((bot) => playtest(level, bot, 100).stars[1] ?? 0);
  expect(quick).toBeGreaterThan(slow ?? 0);
});

test("a point of the curve gives the same limit each time that it is clicked", async ({ page }) => {
  await openStudio(page, LEVEL.replace("moves = 3", "moves = 10"));
  await chooseGames(page, "100");
  await expect(rateOf(page, "greedy")).toContainText("100 games");
  await clickCurve(page, 15);
  await expect(rateOf(page, "greedy")).toContainText("was");
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByLabel("Move limit", { exact: true })).toHaveValue("15");
});
