/** Takes the picture at the top of the README. It needs `pngquant` on the PATH. */

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { linkTo, test } from "../tests/support";
import { atRest, clickAtOnce, openGame } from "../tests/support/play";

const FILE = new URL("../../docs/images/game.png", import.meta.url);
const LEVEL = `name = "Gemfall"
specials = true
moves = 24
board = """
# # - ? C ? ? C ? ? # #
# ? ? ? ? ? ? ? ? * ? #
? ? | ? ? ? ? ? ? ? ? ?
? ? ? ? ? ? @ T ? ? ? ?
? ? ? ? ? ? R ? ? ?! ? ?
# ? ?! ? ? ? ? ? - ? ? #
# # X ? ? ? ? ? ? X # #
# # # X2 ? ? ? ? X2 # # #
"""
ice = """
000000000000
000000000000
000000000000
000000000000
000000000000
000000000000
000112211000
000022220000
"""
[goal]
collect = { R = 30 }
remove = ["ice", "crates", "coins"]
[score]
gem = 120
stars = [300, 600, 5000]
[meta]
tip = "Swap a prism with a gem to clear every gem of its kind."`;

test.use({ viewport: { width: 1360, height: 720 }, deviceScaleFactor: 1.25, colorScheme: "dark" });

test("picture", async ({ page }) => {
  await openGame(page, linkTo(LEVEL, { seed: 6 }));
  await clickAtOnce(page, "2 2", 12);
  await atRest(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await clickAtOnce(page, "43-42", 12);
  await page.clock.runFor(640);
  const input = await page.screenshot({ animations: "disabled" });
  writeFileSync(FILE, execFileSync("pngquant", ["--speed=1", "--strip", "-"], { input }));
});
