import { fileURLToPath } from "node:url";
import { expect, test } from "./support";

/** Each sprite's name by its cell, and what the engine says is there. */
const SHOWN_AND_REAL = `import("./game.js").then(({ phaser }) => {
  const scene = phaser.scene.scenes[0];
  const sprites = scene.children.list.toSorted((one, other) => one.y - other.y || one.x - other.x);
  return { shown: sprites.map(({ name }) => name), real: scene.match.cells(), legal: scene.match.legalMoves() };
})`;

test("the Phaser example plays drags, and its sprites stay in step with the engine", async ({ page }) => {
  await page.route("**/modules/**", (route) => {
    const name = route.request().url().split("/modules/")[1];
    return route.fulfill({ path: fileURLToPath(new URL(`../node_modules/${name}`, import.meta.url)) });
  });
  await page.goto("./modules/gemfall/example/phaser/index.html");
  const look = () => page.evaluate<Record<"shown" | "real" | "legal", string[]>>(SHOWN_AND_REAL);
  await expect(async () => expect((await look()).shown).toHaveLength(49)).toPass();

  for (const left of [14, 13, 12]) {
    const { x = 0, y = 0, width = 0 } = (await page.locator("canvas").boundingBox()) ?? {};
    const swap = (await look()).legal.find((move) => move.includes("-")) ?? "";
    for (const [index, cell] of swap.split("-").map(Number).entries()) {
      await page.mouse.move(
        x + (((cell % 7) + 0.5) * width) / 7,
        y + ((Math.floor(cell / 7) + 0.5) * width) / 7,
      );
      await (index === 0 ? page.mouse.down() : page.mouse.up());
    }
    await expect(page.getByRole("status")).toContainText(`${left} moves left`, { timeout: 30_000 });
    const { shown, real } = await look();
    expect(shown).toEqual(real);
  }
});
