// Measures the page's own thread while a designer types and the bots play. It counts processor time, which
// other programs hardly change.

import { levelText, openStudio, rateOf, WIDE } from "../tests/studio/support";
import { expect, test } from "../tests/support";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds of its thread's processor time. */
  tdur?: number;
  args?: { data?: { type?: string } };
}

/** Comments, which leave the bots playing. */
const TYPED = "# The quick brown fox jumps over the lazy dog\n".repeat(4);

test.use(WIDE);

test("typing while the bots play", async ({ page, browser }) => {
  await openStudio(page);
  await expect(rateOf(page, "expert")).toContainText(/\d–\d/);
  await levelText(page).press("ControlOrMeta+End");
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await page.keyboard.type(TYPED, { delay: 80 });
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await expect(page.getByText("Bots playing")).toBeVisible();

  const key = events.find(({ args }) => args?.data?.type === "input");
  const tasks = events
    .filter(({ name, pid, tid }) => name === "RunTask" && pid === key?.pid && tid === key.tid)
    .map(({ tdur = 0 }) => tdur / 1000);
  const total = tasks.reduce((sum, task) => sum + task, 0);
  console.log(
    JSON.stringify({
      keys: TYPED.length,
      ms_per_key: total / TYPED.length,
      longest_task_ms: Math.max(...tasks),
      tasks_over_17_ms: tasks.filter((task) => task > 17).length,
    }),
  );
});
