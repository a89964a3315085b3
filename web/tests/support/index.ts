import { deflateSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { gemfall } from "./binary";
export { expect };

/** Playwright's `test`, which also fails on any error that the page leaves uncaught. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Options for `test.use`. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The relative address that plays a level's text, or opens it in the studio. */
export function linkTo(
  level: string,
  { seed, kind = "play" }: { seed?: number; kind?: string } = {},
): string {
  const packed = deflateSync(level).toString("base64url");
  return `./#/${kind}?v=1${seed === undefined ? "" : `&seed=${seed}`}&level=${packed}`;
}

/** A cell's button, by its number on a board `width` columns wide. */
export function cellAt(page: Page, cell: number, width: number): Locator {
  const place = `Row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1},`;
  return page.getByRole("button", { name: place });
}

/** Plays moves such as `"10-11 7"` by clicking or tapping their cells. */
export async function playMoves(page: Page, moves: string, width: number, by: "click" | "tap" = "click") {
  for (const cell of moves.split(/[ -]/)) await cellAt(page, Number(cell), width)[by]();
}

export async function expectAccessible(page: Page): Promise<void> {
  // A half-faded element has a contrast that no one is asked to read.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((each) => each.playState !== "running" || each.effect?.getTiming().iterations === Infinity),
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
