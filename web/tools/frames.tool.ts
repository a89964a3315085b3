/** Times the frames of large cascades on 9 × 9, on a phone's screen with the processor slowed four times. */

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { Game, hint, Level } from "gemfall";
import { expect, linkTo, PHONE, test } from "../tests/support";
import { atRest, clickAtOnce, openGame } from "../tests/support/play";

const SLOWDOWN = 4;
const PIXEL_RATIO = 2;
const SEEDS = [1, 2, 3];
/** A prism and a bomb: most of the board goes at once, and with four colours a long cascade follows. */
const MOVE = "39-40";
const ROW = "? ? ? ? ? ? ? ? ?\n";
const LEVEL = `colors = 4
specials = true
moves = 20
board = """
${ROW.repeat(4)}? ? ? @ * ? ? ? ?
${ROW.repeat(4)}"""
[goal]
collect = { R = 500, S = 500 }
[score]
stars = [500, 2500, 10000]`;

/** Of a level with its own pieces, so many of the hinted moves are timed in each game. */
const RICH_MOVES = 6;
const rich = (name: string) =>
  readFileSync(new URL(`../../bench/levels/rich/${name}.toml`, import.meta.url), "utf8");
const CASES = { cascade: LEVEL, pantry: rich("pantry"), fuses: rich("fuses") };

/** The time from each frame to the next, from the first click until the board is at rest. */
async function timeFrames(page: Page, move: string): Promise<number[]> {
  const watch = await page.evaluateHandle(() => {
    const board = document.querySelector(".board");
    const times: number[] = [];
    const done = new Promise<number[]>((resolve) => {
      const onFrame = (time: number) => {
        const isMoving = board?.hasAttribute("data-moving");
        if (!isMoving && times.length > 1) return resolve(times);
        if (!isMoving) times.length = 0;
        times.push(time);
        requestAnimationFrame(onFrame);
      };
      requestAnimationFrame(onFrame);
    });
    return { done };
  });
  await clickAtOnce(page, move.includes("-") ? move : `${move} ${move}`, 9);
  const times = await watch.evaluate(({ done }) => done);
  return times.slice(1).map((time, index) => time - (times[index] ?? time));
}

test.use({ ...PHONE, deviceScaleFactor: PIXEL_RATIO, colorScheme: "dark" });

for (const [level, text] of Object.entries(CASES)) {
  test(`frames of ${level}`, async ({ page, context }) => {
    const browser = await context.newCDPSession(page);
    const frames: number[] = [];
    const work = { level, waves: 0, cleared: 0 };
    for (const seed of SEEDS) {
      const game = new Game(new Level(text), seed);
      await openGame(page, linkTo(text, { seed }));
      for (let turn = 0; turn < (text === LEVEL ? 1 : RICH_MOVES) && game.status === "playing"; turn++) {
        const move = text === LEVEL ? MOVE : (hint(game) ?? "");
        // A player looks before moving, and meanwhile the page paints its effects.
        await page.waitForTimeout(turn === 0 ? 3000 : 1000);
        await browser.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
        frames.push(...(await timeFrames(page, move)));
        await browser.send("Emulation.setCPUThrottlingRate", { rate: 1 });
        await atRest(page);
        work.waves += game.play(move).waves;
      }
      await expect(page.locator("[data-stat=score] .readout")).toHaveText(game.score.toLocaleString("en"));
      work.cleared += game.state().cleared;
    }
    frames.sort((a, b) => a - b);
    const at = (share: number) => Number(frames[Math.ceil(share * frames.length) - 1]?.toFixed(1));
    const figures = {
      frames: frames.length,
      within_17_ms: frames.filter((time) => time <= 17).length / frames.length,
      median_ms: at(0.5),
      p95_ms: at(0.95),
      slowest_ms: at(1),
      slowdown: SLOWDOWN,
      pixel_ratio: PIXEL_RATIO,
      ...work,
    };
    console.log(JSON.stringify(figures));
  });
}
