import type { LevelInfo } from "gemfall/internal/types";
import { builtinText, levelInfo } from "./wasm";

export interface LevelFile {
  text: string;
  info: LevelInfo;
}

const read = new Map<string, LevelFile>();

/** Throws if there is none of that name. */
export function builtinLevel(name: string): LevelFile {
  const known = read.get(name);
  if (known) return known;
  const text = builtinText(name);
  if (text === undefined) throw new Error("this version of Gemfall has no level of that name");
  const file = { text, info: levelInfo(text) };
  read.set(name, file);
  return file;
}
