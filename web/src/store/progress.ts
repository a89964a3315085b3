import * as v from "valibot";
import { Shelf, whole } from "./shelf";

/** The best that was done on each built-in level, by its name. A level is won if it has a star. */
export const bests = new Shelf(
  "best",
  v.object({ stars: v.pipe(whole, v.maxValue(3)), score: whole }),
  (a, b) => ({ stars: Math.max(a.stars, b.stars), score: Math.max(a.score, b.score) }),
);

const DaySchema = v.object({
  moves: whole,
  /** How often the player undid a move or began again. */
  retries: whole,
  /** Whether the puzzle was begun on its own day. Only then does it count towards a streak. */
  onTime: v.boolean(),
  advised: v.optional(v.boolean()),
});

export type Day = v.InferOutput<typeof DaySchema>;

/** The first win of each daily puzzle, by its date. */
export const days = new Shelf("day", DaySchema, (first, later) =>
  later.onTime && !first.onTime ? later : first,
);

const GameSchema = v.object({
  level: v.string(),
  seed: whole,
  attempts: v.string(),
  retries: whole,
  /** When the game was first opened and last changed, in milliseconds since 1970. */
  begun: whole,
  saved: whole,
  over: v.boolean(),
  /** Whether a hint or the solution was asked for, in this try or an earlier one. */
  advised: v.optional(v.boolean()),
  /** Whether the solver has played in this try, which then earns nothing. */
  autoplayed: v.optional(v.boolean()),
});

export type GameRecord = v.InferOutput<typeof GameSchema>;

/** Whether `game` is `other`, played on. */
function continues(game: GameRecord, other: GameRecord): boolean {
  const isSameDeal = game.level === other.level && game.seed === other.seed;
  return isSameDeal && game.attempts.startsWith(`${other.attempts} `);
}

/** A game in progress is worth more than a finished one, and that more than an unplayed board. */
function worth({ attempts, over }: GameRecord): number {
  return attempts === "" ? 0 : over ? 1 : 2;
}

function keepMorePlayed(stored: GameRecord, given: GameRecord): GameRecord {
  const lead =
    Number(continues(given, stored)) - Number(continues(stored, given)) ||
    worth(given) - worth(stored) ||
    given.saved - stored.saved;
  // It must count as the later one, for a tab that has the other open to take it up.
  return lead > 0 ? { ...given, saved: Math.max(given.saved, stored.saved + 1) } : stored;
}

/** The game in hand of each level. */
export const games = new Shelf("game", GameSchema, (a, b) => (a.saved > b.saved ? a : b), keepMorePlayed);

export function starsOf(name: string): number {
  return bests.get(name)?.stars ?? 0;
}
