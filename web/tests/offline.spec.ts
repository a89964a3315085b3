import type { Page } from "@playwright/test";
import { test as base, expect, PHONE, playMoves } from "./support";
import { staticHost } from "./support/host";
import { ending, fixSeeds, follow, gameInHand, stat, winningRoute } from "./support/player";

const test = base.extend<{ host: Awaited<ReturnType<typeof staticHost>> }>({
  host: async ({ baseURL }, use) => {
    const host = await staticHost(baseURL);
    await use(host);
    host.stop();
    expect(host.strays).toEqual([]);
  },
});

test.use({ ...PHONE, serviceWorkers: "allow", reducedMotion: "reduce" });

const isCached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const updateWaits = (page: Page) =>
  expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)));

test("after one visit to a subfolder of a static host, it all plays with the network off", async ({
  page,
  host,
}) => {
  await fixSeeds(page);
  await page.goto(host.url);
  await expect(page.getByText("Ready to play offline.")).toBeAttached();
  host.stop();
  await page.context().setOffline(true);

  await page.reload();
  await page.getByRole("link", { name: "Play", exact: true }).tap();
  const game = await gameInHand(page, page.url().split("/level/")[1] ?? "");
  await follow(page, game, winningRoute(game), "tap");
  await expect(ending(page)).toContainText("You won!");
  await page.goto(`${host.url}#/daily`);
  await expect(page.getByRole("status")).toContainText("There is exactly one way to win");
  await page.goto(`${host.url}#/studio`);
  await expect(page).toHaveTitle(/Studio/i);
});

test("the browser finds it installable", async ({ page, host }) => {
  await page.goto(host.url);
  await isCached(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data = "" } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, start_url, icons } = JSON.parse(data);
  expect([display, new URL(start_url, host.url).href]).toEqual(["standalone", host.url]);
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(host.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  expect(icons.map(({ sizes }: { sizes: string }) => sizes)).toEqual(
    expect.arrayContaining(["192x192", "512x512"]),
  );
});

test("an update never interrupts a game, and the cache does not hide it", async ({ page, host }) => {
  await page.goto(`${host.url}#/level/jewel-match`);
  await isCached(page);
  await playMoves(page, "10-11", 4, "tap");

  host.isLater = true;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await updateWaits(page).toBe(true);
  // The solver of this release is gone from the host.
  await page.keyboard.press("h");
  await expect(page.getByRole("status")).toContainText("Hint:");
  await playMoves(page, "11-15", 4, "tap");
  await expect(page.locator("html")).not.toHaveAttribute("data-release");

  // A request that is under way at the handover can be lost, so the game must be up before it.
  await page.addInitScript(() => {
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (message) {
      document.documentElement.dataset.cellsAtHandover ??= `${document.querySelectorAll(".board-cell").length}`;
      postMessage.call(this, message);
    };
  });
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-release", "later");
  await expect(stat(page, "moves")).toHaveText("2");
  await updateWaits(page).toBe(false);
  await expect(page.locator("html")).toHaveAttribute("data-cells-at-handover", "16");
  host.stop();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-release", "later");
  await playMoves(page, "5-6", 4, "tap");
  await expect(ending(page)).toContainText("You won!");
});

test("an update waits for every older tab to close, and then drops the old release's files", async ({
  page,
  context,
  host,
}) => {
  const cached = () =>
    page.evaluate(async () => {
      const all = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return all
        .flat()
        .map(({ url }) => url)
        .filter((url) => /assets.*\.js$/.test(url));
    });
  await page.goto(host.url);
  await isCached(page);
  const older = await context.newPage();
  await older.goto(host.url);
  await expect(older.getByRole("link", { name: "Play", exact: true })).toBeVisible();

  host.isLater = true;
  await page.reload();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await updateWaits(page).toBe(true);
  // Its play screen is gone from the host.
  await older.getByRole("link", { name: "Play", exact: true }).tap();
  await expect(older.getByRole("heading", { name: "First Light" })).toBeVisible();
  await older.close();

  await page.reload();
  await updateWaits(page).toBe(false);
  await expect.poll(async () => (await cached()).filter((url) => !url.includes(".later."))).toEqual([]);
  expect((await cached()).length).toBeGreaterThan(5);
});
