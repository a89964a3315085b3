// A program that uses every public name that release 0.1.1 added. It is only compiled, and never edited.

import type * as Now from "../../../crates/wasm/pkg/index.js";
import { best, Game, Level, solve } from "../../../crates/wasm/pkg/index.js";
import type { Breaks } from "../breaks.js";
import type * as Then from "./types.js";

type AllBreaks =
  | Breaks<Then.Best, Now.Best, "Best">
  | Breaks<Then.Cell, Now.Cell, "Cell">
  | Breaks<Then.Description, Now.Description, "Description">
  | Breaks<Then.Difficulty, Now.Difficulty, "Difficulty">
  | Breaks<Then.GameEvent, Now.GameEvent, "GameEvent">
  | Breaks<Then.Gem, Now.Gem, "Gem">
  | Breaks<Then.Group, Now.Group, "Group">
  | Breaks<Then.Kind, Now.Kind, "Kind">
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
  | Breaks<Then.Wall, Now.Wall, "Wall">
  | Exclude<keyof Then.BestOptions, keyof Now.BestOptions>
  | Exclude<keyof Then.GenerateOptions, keyof Now.GenerateOptions>
  | Exclude<keyof Then.SolveOptions, keyof Now.SolveOptions>;

/** The compiler's error here names what broke. */
export const none = (breaks: AllBreaks): never => breaks;

export function read(file: string, load: (path: string) => string | Uint8Array | undefined) {
  new Level(file, load).describe() satisfies Now.Description;
}

export function play(game: Game) {
  game.covers() satisfies Now.Cell[];
  game.walls() satisfies Now.Wall[];
  game.record() satisfies string;
  Game.restore(game.level, game.record()) satisfies Game;
}

export function search(game: Game, limits: Then.SolveOptions, budget: Then.BestOptions) {
  solve(game, limits) satisfies Now.Solution;
  [best(game), best(game.level), best(game, budget)] satisfies Now.Best[];
}
