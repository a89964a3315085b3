import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, gemfall, test } from "./support";

const ICE = `size = "6x6"
specials = true
moves = 8
goal.remove = ["ice"]
ice = """
000000
000000
000000
000000
012210
111111"""`;
const COLLECT = `size = "7x7"\nmoves = 9\ngoal.collect = { R = 20 }`;
const NO_GOAL = `size = "16x16"\nmoves = 3`;

interface Report {
  win_rate: number;
  heat: number[];
}

/** Playtests levels with these names and texts, opens the report, and returns the figures behind it. */
async function openReport(page: Page, levels: [name: string, text: string][], bots: string) {
  const folder = test.info().outputPath("levels");
  mkdirSync(folder, { recursive: true });
  for (const [index, [name, text]] of levels.entries()) {
    writeFileSync(join(folder, `${index}.toml`), `name = ${JSON.stringify(name)}\n${text}`);
  }
  const file = test.info().outputPath("report.html");
  const options = ["--bot", bots, "--effort", "2", "--games", "50", "--json", "--html", file];
  const reports: Report[] = JSON.parse(gemfall(["playtest", folder, ...options])).levels;
  await page.goto(pathToFileURL(file).href);
  return reports;
}

test("the report shows its charts and makes no request", async ({ page }) => {
  const requests: string[] = [];
  const complaints: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  // A request that the page's own policy blocks shows only here.
  page.on("console", (message) => complaints.push(message.text()));
  const levels: [string, string][] = [
    ["Pond", ICE],
    ["Rubies", COLLECT],
  ];
  const reports = await openReport(page, levels, "greedy,expert");

  // Each mark stands as high in the chart as its win rate.
  const curve = page.getByRole("group", { name: "Win rate of each level" });
  await expect(curve.locator("path.line")).toHaveCount(2);
  const heights = await curve.evaluate((chart) => {
    const middle = (shape: Element) => {
      const { top, bottom } = shape.getBoundingClientRect();
      return (top + bottom) / 2;
    };
    const [none = 0, , , , all = 0] = [...chart.querySelectorAll(".grid")].map(middle);
    return [...chart.querySelectorAll(".mark")].map((mark) => (none - middle(mark)) / (none - all));
  });
  const byBot = [0, 2, 1, 3].map((index) => expect.closeTo(reports[index]?.win_rate ?? -1, 2));
  expect(heights).toEqual(byBot);

  await curve.locator("a").first().click();
  const pond = page.locator("#level-1");
  await expect(pond.getByRole("heading", { name: "Pond" })).toBeInViewport();
  await expect(pond.getByRole("img", { name: "The board at the start" }).locator("use").last()).toBeVisible();
  await expect(
    pond.getByRole("group", { name: "each move limit" }).locator("path.line").first(),
  ).toBeVisible();
  const heat = pond.getByRole("img", { name: "Where lost games left ice" }).first();
  const shares = reports[0]?.heat.filter((share) => share > 0) ?? [];
  expect(shares.length).toBeGreaterThan(3);
  await expect(heat.locator("text")).toHaveText(shares.map((share) => String(Math.round(share * 100))));

  expect(requests).toEqual([page.url().split("#")[0]]);
  expect(complaints).toEqual([]);
});

test("a level's name stays text", async ({ page }) => {
  const names = ["<script>", "=1+1", `"><img src=x onerror=alert(1)></title></svg>&amp;`];
  await openReport(
    page,
    names.map((name) => [name, COLLECT]),
    "expert",
  );
  await expect(page.locator(".level h2")).toHaveText(names.map((name, index) => `${index + 1} ${name}`));
  await expect(page.locator("#levels").getByRole("link")).toHaveText(names);
  await expect(page.locator("script, img")).toHaveCount(0);
});

test("a report on one level is named after it", async ({ page }) => {
  await openReport(page, [["</title><script>", ICE]], "expert");
  await expect(page).toHaveTitle("Playtest: </title><script>");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("</title><script>");
  await expectAccessible(page);
});

test("the report is accessible in light and dark, and fits a small phone", async ({ page }) => {
  const levels: [string, string][] = [
    ["Pond", ICE],
    ["Long".repeat(20), COLLECT],
    ["Free play", NO_GOAL],
  ];
  await openReport(page, levels, "random,greedy,expert");
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 640 });
  await page.getByText("Replay a typical game").first().click();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test("a long report folds its levels away, and a finding leads to its row", async ({ page }) => {
  const level = (points: number) =>
    `size = "5x5"\nmoves = 9\ngoal.clear = 9\nscore.gem = ${points}\nmeta.target = "90-100%"`;
  const levels = Array.from({ length: 160 }, (_, index): [string, string] => [
    `Lake ${index + 1}`,
    level(index === 149 ? 140 : index + 1),
  ]);
  await openReport(page, levels, "random");
  await expect(page.locator(".level")).toHaveCount(30);
  await expect(page.locator(".chart .name").first()).toHaveText("Lake 1");
  await expect(page.locator("#level-150")).toBeHidden();

  await page.locator("#attention").getByRole("link", { name: "150. Lake 150" }).click();
  await expect(page.locator("#level-150")).toBeInViewport();
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
});
