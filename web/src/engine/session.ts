import type { Description, LevelInfo, SavedGame, Snapshot } from "gemfall/internal/types";
import type { Position } from "../art/position";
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

/** All that a level says, with its kinds and flow worked out. */
export type Level = LevelInfo & Description;

export function levelOf(session: Session): Level {
  return { ...session.level, ...session.description };
}

/** The board of a game as it stands. */
export function positionOf(level: Level, state: Snapshot): Position {
  return { ...level, ...state };
}
