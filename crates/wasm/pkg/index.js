import { Game, Level, solve as solveGame } from "./dist/gemfall.js";

export { default as init, Game, generate, hint, Level } from "./dist/gemfall.js";

export function solve(start, options) {
  if (!(start instanceof Level)) return solveGame(start, options);
  const game = new Game(start);
  try {
    return solveGame(game, options);
  } finally {
    game.free();
  }
}
