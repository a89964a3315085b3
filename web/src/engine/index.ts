export type * from "gemfall/internal/types";
export { builtinEntry, builtinNames, builtinText } from "./levels";
export { levelLink, readLink, replayLink } from "./links";
export { dailyPuzzle, findHint, findSolution, run, solve } from "./search";
export { freshSeed, type Level, levelOf, positionOf, resumeSession, startSession } from "./session";
export { loadEngine, type Session } from "./wasm";
