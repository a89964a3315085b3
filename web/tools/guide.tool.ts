// Takes the pictures of docs/studio.md, by doing what that page says.

import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  cell,
  chooseBrush,
  chooseTool,
  clickCurve,
  openStudio,
  rateOf,
  stroke,
} from "../tests/studio/support";
import { test } from "../tests/studio/workshop";
import { expect, gemfall } from "../tests/support";

test.use({ viewport: { width: 1280, height: 800 }, colorScheme: "dark", reducedMotion: "reduce" });

/** A picture of the box round all that `selector` matches. Playwright's own cannot be WebP. */
async function picture(page: Page, name: string, selector: string, margin = 8): Promise<void> {
  await page.mouse.move(0, 0);
  const clip = await page.locator(selector).evaluateAll((parts, margin) => {
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const [x, y] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
    const [right, bottom] = [
      Math.max(...boxes.map((box) => box.right)),
      Math.max(...boxes.map((box) => box.bottom)),
    ];
    return {
      x: x - margin,
      y: y - margin,
      width: right - x + 2 * margin,
      height: bottom - y + 2 * margin,
      scale: 1,
    };
  }, margin);
  const browser = await page.context().newCDPSession(page);
  const { data } = await browser.send("Page.captureScreenshot", { format: "webp", quality: 80, clip });
  writeFileSync(new URL(`../../docs/images/${name}.webp`, import.meta.url), data, "base64");
}

test("the guide's pictures", async ({ page }) => {
  test.slow();
  await openStudio(page);
  await button(page, "Mirror left and right").click();
  await chooseBrush(page, "Hole");
  for (const [row, column] of [
    [1, 1],
    [1, 2],
    [2, 1],
    [8, 1],
  ] as const)
    await cell(page, row, column).click();
  await chooseBrush(page, "Ice, 2 layers");
  await stroke(page, cell(page, 4, 2), cell(page, 4, 4));
  await stroke(page, cell(page, 5, 1), cell(page, 5, 4));
  await stroke(page, cell(page, 7, 3), cell(page, 7, 4));
  await chooseBrush(page, "Crate");
  await cell(page, 6, 3).click();

  await button(page, "Make ice a goal").click();
  await page.getByLabel("Collect Ruby").fill("");
  await page.getByLabel("Name", { exact: true }).fill("Thin ice");

  await expect(page.locator("[data-moves='40']")).toBeAttached();
  await clickCurve(page, 10);
  await page.getByRole("slider").blur();
  await expect(page.locator(".studio-figures")).not.toHaveClass(/stale/);
  await expect(rateOf(page, "expert")).toContainText(/[\d,]{3} games/, { timeout: 0 });
  await expect(rateOf(page, "greedy")).toContainText("1,000 games", { timeout: 0 });
  await picture(page, "studio", ".studio", 0);
  await page.getByRole("switch", { name: "Heat map" }).check();
  await picture(page, "studio-tune", ".studio-stage, [aria-label=Difficulty]");

  await button(page, "Generate").click();
  await page.getByRole("dialog").getByLabel("Seed").fill("7");
  await page.keyboard.press("Enter");
  await expect(page.locator(".studio-toast")).not.toBeEmpty();
  await button(page, "Solve").click();
  await button(page, "Next move").blur();
  await expect(page.locator(".studio-toast")).toBeEmpty();
  await picture(page, "studio-solve", ".studio-stage");
});

test("the pictures of pieces and flow", async ({ page }) => {
  await openStudio(
    page,
    readFileSync(new URL("../../bench/levels/rich/portals.toml", import.meta.url), "utf8"),
  );
  await chooseTool(page, "Portal");
  await expect(page.locator(".studio-toast")).toBeEmpty();
  await picture(page, "studio-flow", ".studio-stage");

  await page.getByRole("tab", { name: "Pieces" }).click();
  await button(page, "Make one…").click();
  await page.getByLabel("What is it called?").fill("jar");
  await page.getByRole("radio", { name: "vase" }).check();
  await page.getByLabel("How many hits").fill("3");
  await page.getByLabel("What is it called?").focus();
  await expect(page.locator(".studio-demo").getByRole("status")).not.toBeEmpty();
  await picture(page, "studio-piece", "dialog", 0);
});

test("the picture of a whole game", async ({ page, workshop }) => {
  test.slow();
  const names =
    gemfall(["levels"])
      .match(/\bvoyage\/[\w-]+/g)
      ?.slice(0, 30) ?? [];
  await workshop.open(Object.fromEntries(names.map((name) => [`${name}.toml`, gemfall(["levels", name])])));
  await expect(page.getByText("All measured")).toBeVisible({ timeout: 0 });
  await picture(page, "studio-game", ".studio-overview .studio-header, .studio-level:nth-child(-n + 16)");
});
