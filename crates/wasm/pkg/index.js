import load, { best as bestOfGame, Game, Level, solve as solveGame } from "./dist/gemfall.js";
import { guardAfterFree } from "./freed.js";

export { Game, generate, hint, Level } from "./dist/gemfall.js";

guardAfterFree(Game);
guardAfterFree(Level);

export async function init(source) {
  await load({ module_or_path: source });
}

export function solve(start, options) {
  return search("solve", solveGame, start, options);
}

export function best(start, options) {
  return search("best", bestOfGame, start, options);
}

function search(name, run, start, options) {
  if (start instanceof Game) return run(start, options);
  if (!(start instanceof Level)) throw new TypeError(`${name} takes a Level or a Game`);
  const game = new Game(start);
  try {
    return run(game, options);
  } finally {
    game.free();
  }
}
