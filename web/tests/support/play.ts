import { expect, type Locator, type Page } from "@playwright/test";
import { gemfall } from "./binary";

export interface State {
  board: string[];
  ice: string[];
  cleared: number;
  score: number;
  legal: string[];
}

interface Step {
  refused: string | null;
  waves: number;
  state: State;
}

/** What the native engine makes of these moves. */
export function engineReplay(level: string, moves: string, seed = 0): { start: State; steps: Step[] } {
  return JSON.parse(gemfall(["replay", "-", "--seed", String(seed), "--moves", moves, "--json"], level));
}

export const message = (page: Page): Locator => page.locator(".play").getByRole("status");
export const tool = (page: Page, name: string): Locator =>
  page.locator(".play-layout").getByRole("button", { name, exact: true });

/** Waits until the board is there and has stopped moving. */
export async function atRest(page: Page): Promise<void> {
  await expect(page.locator(".board:not([data-moving])")).toBeVisible({ timeout: 90_000 });
}

/** Loads an address afresh, with nothing saved. */
export async function openGame(page: Page, address: string): Promise<void> {
  if (page.url() !== "about:blank") {
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
  }
  await page.goto(address);
  await atRest(page);
}

/** Clicks cells such as `"10-11 7"` within one task, so that no frame passes between them. */
export function clickAtOnce(page: Page, moves: string, width: number): Promise<void> {
  const places = moves
    .split(/[ -]/)
    .map(Number)
    .map((cell) => `Row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1},`);
  return page.evaluate((names) => {
    for (const name of names) document.querySelector<HTMLElement>(`[aria-label^="${name}"]`)?.click();
  }, places);
}
