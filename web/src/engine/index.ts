export type * from "gemfall/internal/types";
export { builtinLevel, type LevelFile } from "./levels";
export { levelLink, readLink, replayLink } from "./links";
export { dailyPuzzle, findHint, findSolution, run, solve } from "./search";
export { freshSeed, resumeSession, startSession } from "./session";
export { builtinNames, loadEngine, type Session } from "./wasm";
