/** Takes the picture at the top of the README. It needs `pngquant` on the PATH. */

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { Level } from "gemfall";
import { expect, test } from "../tests/support";
import { clickAtOnce, openGame } from "../tests/support/play";
import { fixSeeds, withSaved } from "../tests/support/player";

const FILE = new URL("../../docs/images/game.png", import.meta.url);
const LEVEL = "voyage/10-the-old-apple-tree";
const DYNAMITE = "22 22";
/** Enough stars for a few boosters, and no card or offer in the way. */
const SAVED = Object.fromEntries([
  ...Level.builtinNames()
    .filter((name) => name.startsWith("journey/"))
    .slice(0, 20)
    .map((name) => [`best:${name}`, { stars: 2, score: 900 }]),
  ["seen:tnt", {}],
  ["seen:sound", {}],
]);

test.use({ viewport: { width: 1360, height: 720 }, deviceScaleFactor: 1.25, colorScheme: "light" });

test("picture", async ({ page }) => {
  await fixSeeds(page);
  await withSaved(page, SAVED);
  await openGame(page, `./#/level/${LEVEL}`);
  await expect(page.locator(".backdrop img[src]").first()).toBeAttached();
  await expect(page.locator(".backdrop img:not([src])")).toHaveCount(0);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await clickAtOnce(page, DYNAMITE, 9);
  await page.clock.runFor(330);
  const input = await page.screenshot({ animations: "disabled" });
  writeFileSync(FILE, execFileSync("pngquant", ["--speed=1", "--strip", "-"], { input }));
});
