import load, { Game, Level, solve as solveGame } from "./dist/gemfall.js";

export { Game, generate, hint, Level } from "./dist/gemfall.js";

export async function init(source) {
  await load({ module_or_path: source });
}

export function solve(start, options) {
  if (start instanceof Game) return solveGame(start, options);
  if (!(start instanceof Level)) throw new TypeError("solve takes a Level or a Game");
  const game = new Game(start);
  try {
    return solveGame(game, options);
  } finally {
    game.free();
  }
}
