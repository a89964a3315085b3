/// <reference lib="esnext.disposable" />

import type { Game, InitInput, Level } from "./dist/gemfall.js";
import type { Problem, Solution, SolveOptions } from "./types.js";

export { Game, generate, hint, Level } from "./dist/gemfall.js";
export type {
  Cell,
  Description,
  Difficulty,
  GameEvent,
  Gem,
  GenerateOptions,
  Group,
  Kind,
  LevelInfo,
  Mode,
  Move,
  Problem,
  Progress,
  Puzzle,
  Refusal,
  Removal,
  Solution,
  SolveOptions,
  Special,
  State,
  Status,
  Step,
  Wall,
} from "./types.js";

/** What `new Level` throws for a wrong file. */
export interface LevelError extends Error {
  name: "LevelError";
  /** All that is wrong, each with its place. */
  problems: Problem[];
}

/**
 * Loads the engine. A browser must await it before anything else; in Node it does nothing.
 * @param source The `.wasm` file's address, bytes or module, if it is not beside the package's scripts.
 */
export function init(source?: InitInput | Promise<InitInput>): Promise<void>;

/**
 * Finds the shortest routes to a win, from a level's start or a game's position. It sees every refill to
 * come. It blocks until it is done, so a page calls it in a worker.
 */
export function solve(start: Level | Game, options?: SolveOptions): Solution;
