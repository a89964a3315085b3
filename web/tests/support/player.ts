import type { Page } from "@playwright/test";
import { Game, hint, Level } from "gemfall";
import { cellAt, expect } from ".";

export const JEWEL_MATCH = { route: "./#/level/jewel-match", id: "jewel-match", win: "10-11 11-15 5-6" };

/** A stored record, such as `best:classic`. */
export async function stored(page: Page, key: string) {
  return JSON.parse(
    (await page.evaluate((name) => localStorage.getItem(`gemfall.save.${name}`), key)) ?? "null",
  );
}

/** Stores records, or any text in their place, before the page's first load. */
export async function withSaved(page: Page, records: Record<string, object | string>): Promise<void> {
  await page.addInitScript((all) => {
    if (sessionStorage.getItem("seeded")) return;
    sessionStorage.setItem("seeded", "yes");
    for (const [key, value] of Object.entries(all)) {
      const text = typeof value === "string" ? value : JSON.stringify({ version: 1, ...value });
      localStorage.setItem(`gemfall.save.${key}`, text);
    }
  }, records);
}

/** The engine's own game for what the page has stored. */
export async function gameInHand(page: Page, id: string): Promise<Game> {
  await expect(cellsOn(page).first()).toBeAttached();
  const { level, seed, attempts } = await stored(page, `game:${id}`);
  const game = new Game(new Level(level), seed);
  for (const move of attempts.split(" ").filter(Boolean)) game.play(move);
  return game;
}

export const cellsOn = (page: Page) => page.getByRole("button", { name: /^Row \d+, column/ });
export const stat = (page: Page, name: string) => page.locator(`[data-stat=${name}] dd`);
export const ending = (page: Page) => page.getByRole("region", { name: "Result" });

/** Each cell's accessible name. */
export function boardOn(page: Page): Promise<(string | null)[]> {
  return cellsOn(page).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
}

/** A short win from a position, found by trying each move with the hints that follow it. */
export function winningRoute(game: Game): string[] {
  const routes = game.legalMoves().flatMap((first) => {
    const trial = game.copy();
    const route: string[] = [];
    for (let move: string | null = first; move; move = hint(trial)) {
      trial.play(move);
      route.push(move);
    }
    return trial.status === "won" ? [route] : [];
  });
  const [shortest] = routes.sort((a, b) => a.length - b.length);
  if (!shortest) throw new Error(`no win was found in ${game.level.name} with seed ${game.seed}`);
  return shortest;
}

/** Plays a route on the page, and on `game`. */
export async function follow(page: Page, game: Game, route: string[], by: "click" | "tap" = "click") {
  const { width, mode } = game.level.info();
  for (const move of route) {
    const cells = move.split("-");
    // In swap mode a special fires when it is chosen twice.
    if (mode === "swap" && cells.length === 1) cells.push(move);
    for (const cell of cells) await cellAt(page, Number(cell), width)[by]();
    game.play(move);
  }
}

/** Makes the page's seeds the same in every run. */
export async function fixSeeds(page: Page): Promise<void> {
  await page.addInitScript(() => {
    crypto.getRandomValues = (array) => (array instanceof BigUint64Array ? array.fill(7n << 11n) : array);
  });
}

/** The boss key. Both presses are sent at once, so that a busy machine cannot part them. */
export async function pressBossKey(page: Page): Promise<void> {
  await Promise.all([0, 1].flatMap(() => [page.keyboard.down("Escape"), page.keyboard.up("Escape")]));
}
