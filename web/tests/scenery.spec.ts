import { expect, PHONE, test } from "./support";
import { openGame } from "./support/play";

test.use(PHONE);

test("each chapter of the map has a landmark, props and a trophy of its own", async ({ page }) => {
  await page.goto("./#/journey");
  await expect(page.locator(".chapter")).toHaveCount(10);
  const pictures = new Set<string | null>();
  for (const chapter of await page.locator(".chapter").all()) {
    for (const part of [".vista", ".props", ".trophy"]) {
      await chapter.locator(part).evaluate((element) => element.scrollIntoView());
      await expect(chapter.locator(`${part} > img`).first()).toHaveAttribute("src", /^data:/);
      await expect(chapter.locator(`${part} > img:not([src])`)).toHaveCount(0);
    }
    pictures.add(await chapter.locator(".trophy > img").getAttribute("src"));
  }
  expect(pictures.size).toBe(10);
});

test("the scenery moves at home, but not behind a game, nor with reduced motion", async ({ page }) => {
  const moving = () =>
    page.locator(".backdrop").evaluate((scene) => scene.getAnimations({ subtree: true }).length);
  await page.goto("./");
  await expect.poll(moving).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(moving).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openGame(page, "./#/level/jewel-match");
  await expect(page.locator(".backdrop .bobbing").first()).toBeAttached();
  expect(await moving()).toBe(0);
  // The browser would blend each canvas into every frame.
  await expect(page.locator(".backdrop canvas")).toHaveCount(0);
});
