import type { Locator, Page } from "@playwright/test";
import { expect, gemfall, linkTo } from "../support";

/** Wide enough for every panel to show at once. */
export const WIDE = { viewport: { width: 1680, height: 950 } };

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const levelText = (page: Page) => page.getByLabel("Level text");
export const toast = (page: Page) => page.locator(".studio-toast");
export const rateOf = (page: Page, bot: string) => page.locator(`.studio-rates [data-bot=${bot}]`);

/** A cell of the board that is painted on, by row and column from 1. */
export function cell(page: Page, row: number, column: number): Locator {
  return page.getByRole("group", { name: "Board to paint" }).getByLabel(`Row ${row}, column ${column},`);
}

export async function openStudio(page: Page, level?: string): Promise<void> {
  await page.goto(level === undefined ? "./#/studio" : linkTo(level, { kind: "studio" }));
  await expect(cell(page, 1, 1)).toBeVisible();
}

export async function chooseBrush(page: Page, name: string): Promise<void> {
  await page.getByRole("radiogroup", { name: "Brush" }).getByLabel(name, { exact: true }).check();
}

export async function chooseGames(page: Page, games: "None" | "100" | "1,000" | "10,000"): Promise<void> {
  await page.getByRole("group", { name: "Games for each bot" }).getByLabel(games, { exact: true }).check();
}

export async function middleOf(element: Locator): Promise<{ x: number; y: number }> {
  const box = await element.boundingBox();
  if (!box) throw new Error("the element is not shown");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Drags the mouse in one jump, as a quick hand does. */
export async function stroke(page: Page, from: Locator, to: Locator): Promise<void> {
  await from.hover();
  await page.mouse.down();
  const { x, y } = await middleOf(to);
  await page.mouse.move(x, y);
  await page.mouse.up();
}

/** Clicks the curve above a number on its axis. */
export async function clickCurve(page: Page, moves: number): Promise<void> {
  const curve = page.getByRole("slider", { name: "Move limit on the curve" });
  await curve.scrollIntoViewIfNeeded();
  const { x } = await middleOf(curve.locator(`[data-moves="${moves}"]`));
  await page.mouse.click(x, (await middleOf(curve)).y);
}

export async function allGamesPlayed(page: Page): Promise<void> {
  await expect(page.getByText("All games played")).toBeVisible({ timeout: 150_000 });
}

/** The rows of the text's `board` or `ice`, with single spaces. */
export async function rowsOf(page: Page, key: "board" | "ice" | "covers"): Promise<string[]> {
  const grid = new RegExp(`^${key} = """\\n([^"]*)"""`, "m").exec(await levelText(page).inputValue());
  return (grid?.[1]?.trim().split("\n") ?? []).map((row) => row.trim().replace(/\s+/g, " "));
}

/** Everything that the browser has stored for the page. */
export function stored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => ({ ...localStorage }));
}

export async function openFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: /^Drafts/ }).click();
  await button(page, "Open a file…").click();
  await (await choosing).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export interface Figures {
  win_rate: number;
  win_rate_interval: [number, number];
  win_rate_by_limit: number[];
  expected_attempts: number;
  heat: number[];
  stars: number[];
}

/** What the command line says of a level's text. */
export function playtest(level: string, bot: string, games: number): Figures {
  return JSON.parse(gemfall(["playtest", "-", "--bot", bot, "--games", String(games), "--json"], level))
    .levels[0];
}

export const percent = (share: number, decimals = 1) => `${(share * 100).toFixed(decimals)}%`;

/** A bot's win rate in 100 games, and its interval, in the command line's own words. */
export function printed(level: string, bot: string): { rate: string; interval: string } {
  const text = gemfall(["playtest", "-", "--bot", bot, "--games", "100"], level);
  const [, rate = "?", interval = "?"] = /([\d.]+%)[\s\S]*?([\d.]+–[\d.]+%)/.exec(text) ?? [];
  return { rate, interval };
}

export async function chooseTool(page: Page, name: string): Promise<void> {
  await page.getByRole("radio", { name: "Flow", exact: true }).check();
  await page.getByRole("radiogroup", { name: "Flow tool" }).getByLabel(name, { exact: true }).check();
}

export async function clickEdge(cell: Locator, side: "right" | "bottom"): Promise<void> {
  const { width = 0, height = 0 } = (await cell.boundingBox()) ?? {};
  await cell.click({
    position: side === "right" ? { x: width - 3, y: height / 2 } : { x: width / 2, y: height - 3 },
  });
}
