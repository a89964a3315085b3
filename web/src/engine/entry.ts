import type { LevelInfo } from "gemfall/internal/types";

/** What a list needs to know of a built-in level. */
export interface Entry {
  name: string;
  title: string;
  chapter?: string;
  /** One of its chapter's hard levels. */
  isPeak?: boolean;
  /** For a level in no folder: whether it leaves nothing to chance, and its number of cells. */
  isFixed?: boolean;
  size?: number;
}

export function entryOf(name: string, { name: title, meta, is_fixed, cells }: LevelInfo): Entry {
  if (!name.includes("/")) return { name, title, isFixed: is_fixed, size: cells.length };
  return { name, title, chapter: meta.chapter, isPeak: meta.peak ? true : undefined };
}
