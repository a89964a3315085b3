import { fileURLToPath } from "node:url";
import { Game, Level } from "gemfall";
import { expect, test } from "./support";

test("the npm package's example draws a playable board", async ({ page }) => {
  await page.route("**/package/**", (route) => {
    const name = route.request().url().split("/package/")[1];
    return route.fulfill({ path: fileURLToPath(new URL(`../../crates/wasm/pkg/${name}`, import.meta.url)) });
  });
  await page.goto("./package/example/index.html");
  const cells = page.getByRole("button");
  await expect(cells).toHaveCount(64);

  const game = new Game(Level.builtin("classic"), 7);
  const move = game.legalMoves()[0] ?? "";
  game.play(move);
  for (const cell of move.split("-")) await cells.nth(Number(cell)).click();
  await expect(page.getByRole("status")).toHaveText(`Score: ${game.score}`);
  const pattern = (board: string[]) => board.map((piece) => board.indexOf(piece));
  expect(pattern(await cells.allTextContents())).toEqual(pattern(game.cells()));
});
