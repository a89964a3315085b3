/** What a first screen costs: every response until the network is idle, gzipped. */

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Request } from "@playwright/test";
import { expect, linkTo, PHONE, test } from "./support";

const textOf = (path: string) => readFileSync(new URL(`../../${path}.toml`, import.meta.url), "utf8");

test.use({ ...PHONE, reducedMotion: "reduce" });

for (const [screen, address, kilobytes] of [
  ["home", "./", 300],
  ["a shared level with only the base rules", linkTo(textOf("crates/core/levels/journey/60-gemfall")), 340],
  ["Jewel Match", "./#/level/jewel-match", 340],
  ["a level of the journey with its card", "./#/level/journey/41-wishing-well", 340],
  ["a shared level with its own pieces", linkTo(textOf("bench/levels/rich/pantry")), 420],
  ["a level of the voyage with its cards", "./#/level/voyage/33-the-locksmith", 420],
] as const) {
  test(`the first screen needs at most ${kilobytes} kB gzipped, if it is ${screen}`, async ({ page }) => {
    const requests: Request[] = [];
    page.on("request", (request) => requests.push(request));
    await page.goto(address);
    await expect(page.locator(".board-cell, .hero").first()).toBeVisible();
    if (screen.includes("card")) await expect(page.getByRole("dialog")).toBeVisible();
    await page.waitForLoadState("networkidle");
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    const sizes = requests.map(
      async (request) => gzipSync((await (await request.response())?.body()) ?? "").length,
    );
    const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
    console.log(`The first screen, ${screen}: ${total} bytes gzipped`);
    expect(total).toBeGreaterThan(30_000);
    expect(total).toBeLessThanOrEqual(1000 * kilobytes);
  });
}
