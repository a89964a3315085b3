export {
  decodeLevel,
  default as loadStudioEngine,
  inspectLevel,
  maxLevelBytes,
  Playtest,
  readGrid,
  rewriteLevel,
} from "gemfall/internal";
