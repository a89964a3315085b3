import type { LevelInfo } from "gemfall/internal/types";
import { siteLevels } from "../site/game";
import { builtinText, levelInfo, builtinNames as ownNames } from "./wasm";

export interface LevelFile {
  text: string;
  info: LevelInfo;
}

const read = new Map<string, LevelFile>();

/** In the order of play. An exported site has its designer's levels in place of Gemfall's. */
export function builtinNames(): string[] {
  return siteLevels ? [...siteLevels.keys()] : ownNames().sort();
}

/** Throws if there is none of that name. */
export function builtinLevel(name: string): LevelFile {
  const known = read.get(name);
  if (known) return known;
  const text = siteLevels ? siteLevels.get(name)?.text : builtinText(name);
  if (text === undefined) throw new Error("this version of Gemfall has no level of that name");
  const file = { text, info: levelInfo(text) };
  read.set(name, file);
  return file;
}
