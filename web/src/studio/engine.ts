export {
  decodeLevel,
  default as loadStudioEngine,
  inspectKit,
  inspectLevel,
  maxLevelBytes,
  Playtest,
  readGrid,
  rewriteLevel,
  traceFlow,
} from "gemfall/internal";

/** Gives the text of a file that a level includes, by its path from the level's folder. */
export type Load = (path: string) => string | undefined;
