import type { Game, InitInput, Level } from "./dist/gemfall.js";
import type { Problem, Solution, SolveOptions } from "./types.js";

export { Game, generate, hint, Level } from "./dist/gemfall.js";
export type {
  Cell,
  GameEvent,
  Gem,
  Group,
  LevelInfo,
  Mode,
  Move,
  Problem,
  Progress,
  Refusal,
  Removal,
  Solution,
  Special,
  State,
  Status,
} from "./types.js";

export function init(): Promise<void>;
export function solve(start: Level | Game, options?: SolveOptions): Solution;
