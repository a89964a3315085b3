import type { SavedGame } from "gemfall/internal/types";
import { levelInfo, Session } from "./wasm";

const SEEDS_TO_TRY = 20;

/** Starts a game from a level's text. Throws an `Error` that says what is wrong with it. */
export function startSession(level: string, seed?: number): Session {
  return new Session(level, seed);
}

export function resumeSession(saved: SavedGame): Session {
  return Session.resume(saved);
}

/** A random seed. It is chosen for nothing but that the level can be dealt with it. */
export function freshSeed(text: string): number {
  for (const bits of crypto.getRandomValues(new BigUint64Array(SEEDS_TO_TRY))) {
    const seed = Number(bits >> 11n);
    try {
      new Session(text, seed).free();
      return seed;
    } catch {
      // The next seed may do.
    }
  }
  return levelInfo(text).seed;
}
