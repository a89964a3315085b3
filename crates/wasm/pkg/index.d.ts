/// <reference lib="esnext.disposable" />

import type { Game, InitInput, Level } from "./dist/gemfall.js";
import type { Best, BestOptions, Problem, Solution, SolveOptions } from "./types.js";

export { Game, generate, hint, Level } from "./dist/gemfall.js";
export type {
  Best,
  BestOptions,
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
 * come. It blocks until it is done, so a page calls it in a worker. With `any`, it finds a win where the
 * shortest is out of reach.
 */
export function solve(start: Level | Game, options?: SolveOptions): Solution;

/**
 * Searches for the highest final score, from a level's start or a game's position. Like `solve`, it sees every
 * refill to come, and blocks.
 */
export function best(start: Level | Game, options?: BestOptions): Best;
