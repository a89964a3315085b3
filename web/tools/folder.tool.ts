// Measures how soon a folder of 500 levels opens in the studio, and how the page answers while it is measured.

import { test } from "../tests/studio/workshop";
import { expect, gemfall } from "../tests/support";

const LEVELS = 500;

test.use({ viewport: { width: 1280, height: 800 } });

test("a folder of 500 levels", async ({ page, workshop }) => {
  const names: string[] = gemfall(["levels"]).match(/\bjourney\/[\w-]+/g) ?? [];
  const texts = names.map((name) => gemfall(["levels", name]));
  const level = (index: number) =>
    texts[index % texts.length]?.replace(
      /^moves = (\d+)/m,
      (_, moves) => `moves = ${Number(moves) + Math.floor(index / texts.length)}`,
    ) ?? "";
  const address = await workshop.serve(
    Object.fromEntries(Array.from({ length: LEVELS }, (_, index) => [`${index + 1}.toml`, level(index)])),
  );

  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (!performance.getEntriesByName("open").length && document.querySelector(".studio-thumbnail canvas"))
        performance.mark("open");
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(address);
  await expect(page.locator(".studio-level")).toHaveCount(LEVELS);
  await expect(page.locator(".studio-thumbnail canvas").first()).toBeVisible();
  const opened = await page.evaluate(() => performance.getEntriesByName("open")[0]?.startTime ?? Infinity);

  // The time that the page's own thread spends on a task, which other work on the machine does not stretch.
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
  for (let turn = 0; turn < 40; turn++) {
    await page.mouse.wheel(0, 300);
    await page.waitForTimeout(200);
  }
  const progress = await page.locator(".studio-state").textContent();
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing()));
  type Event = { name: string; pid: number; tid: number; tdur?: number; args: { name?: string } };
  const events: Event[] = traceEvents;
  const mains = events
    .filter(({ args }) => args?.name === "CrRendererMain")
    .map(({ pid, tid }) => `${pid} ${tid}`);
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && mains.includes(`${pid} ${tid}`));
  const longest = tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur / 1000), 0);
  console.log(`Listed, with its first thumbnails, after ${opened.toFixed(0)} ms.`);
  console.log(
    `While scrolling (${progress}), the longest of ${tasks.length} tasks took ${longest.toFixed(0)} ms of processor time.`,
  );
  expect(tasks.length).toBeGreaterThan(0);
  expect(opened).toBeLessThan(2000);
});
