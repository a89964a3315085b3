// A program that uses every public name of release 0.1.0. It is only compiled, and never edited.

import type * as Now from "../../crates/wasm/pkg/index.js";
import { Game, generate, hint, init, Level, solve } from "../../crates/wasm/pkg/index.js";
import type { Breaks } from "./breaks.js";
import type * as Then from "./types.js";

type AllBreaks =
  | Breaks<Then.Cell, Now.Cell, "Cell">
  | Breaks<Then.Difficulty, Now.Difficulty, "Difficulty">
  | Breaks<Then.GameEvent, Now.GameEvent, "GameEvent">
  | Breaks<Then.Gem, Now.Gem, "Gem">
  | Breaks<Then.Group, Now.Group, "Group">
  | Breaks<Then.LevelInfo, Now.LevelInfo, "LevelInfo">
  | Breaks<Then.Mode, Now.Mode, "Mode">
  | Breaks<Then.Move, Now.Move, "Move">
  | Breaks<Then.Problem, Now.Problem, "Problem">
  | Breaks<Then.Progress, Now.Progress, "Progress">
  | Breaks<Then.Puzzle, Now.Puzzle, "Puzzle">
  | Breaks<Then.Refusal, Now.Refusal, "Refusal">
  | Breaks<Then.Removal, Now.Removal, "Removal">
  | Breaks<Then.Solution, Now.Solution, "Solution">
  | Breaks<Then.Special, Now.Special, "Special">
  | Breaks<Then.State, Now.State, "State">
  | Breaks<Then.Status, Now.Status, "Status">
  | Breaks<Then.Step, Now.Step, "Step">
  | Exclude<keyof Then.GenerateOptions, keyof Now.GenerateOptions>
  | Exclude<keyof Then.SolveOptions, keyof Now.SolveOptions>;

/** The compiler's error here names what broke. */
export const none = (breaks: AllBreaks): never => breaks;

export async function load(source: RequestInfo | URL | Response | BufferSource | WebAssembly.Module) {
  [init(), init(source), init(Promise.resolve(source))] satisfies Promise<void>[];
}

export function read(file: string | Uint8Array, error: Now.LevelError) {
  const level = new Level(file);
  Level.builtinNames() satisfies string[];
  Level.builtin("classic") satisfies Level;
  level.info() satisfies Now.LevelInfo;
  level.warnings() satisfies Now.Problem[];
  [level.name, level.toToml()] satisfies string[];
  [level.width, level.height] satisfies number[];
  level.free();
  level[Symbol.dispose]();
  error satisfies Error & { name: "LevelError"; problems: Now.Problem[] };
}

export function play(level: Level, move: Then.Move | number) {
  const game = new Game(level);
  [new Game(level, 7), game.copy()] satisfies Game[];
  game.play(move) satisfies Now.Step;
  game.state() satisfies Now.State;
  game.cells() satisfies Now.Cell[];
  game.ice() satisfies number[];
  game.group(0) satisfies Now.Group | null;
  game.legalMoves() satisfies Now.Move[];
  game.level satisfies Level;
  game.status satisfies Now.Status;
  [game.score, game.seed] satisfies number[];
  game.reseed(7);
  game.free();
  game[Symbol.dispose]();
}

export function search(game: Game, wanted: Then.GenerateOptions, limits: Then.SolveOptions) {
  [solve(game), solve(game.level), solve(game, limits)] satisfies Now.Solution[];
  generate(wanted) satisfies Now.Puzzle;
  hint(game) satisfies Now.Move | null;
}
