import * as v from "valibot";
import type { Hand } from "../store/hand";
import { games } from "../store/progress";
import { Shelf, whole } from "../store/shelf";
import { siteLevels } from "./game";

const TrySchema = v.object({
  /** The level's name in the journey, and its path in the designer's folder. */
  name: v.string(),
  level: v.string(),
  seed: whole,
  moves: v.string(),
  status: v.string(),
  score: whole,
  helped: v.boolean(),
  /** When its last move was made, in milliseconds since 1970. */
  played: whole,
  /** The same board was begun again, so this try is over. */
  left: v.optional(v.boolean()),
});

/** The first try of each level with each seed, as far as it went. */
const tries = new Shelf("try", TrySchema, (stored, given) => {
  const goesOn = stored.status === "playing" && !stored.left && given.moves.startsWith(stored.moves);
  return goesOn ? given : { ...stored, left: true };
});
const testers = new Shelf("tester", v.object({ id: v.string() }), (first) => first);

export function recordTry({ id: name, session, record }: Hand): void {
  const level = siteLevels?.get(name)?.path;
  const { seed, attempts: moves, advised, autoplayed, saved: played } = record;
  const id = `${name}/${seed}`;
  if (level === undefined || (moves === "" && !tries.get(id))) return;
  const { status, score } = session.snapshot();
  tries.put(id, { name, level, seed, moves, status, score, helped: Boolean(advised || autoplayed), played });
}

/** The file that `gemfall calibrate` reads: every game that ended or was given up, oldest first. */
export function results() {
  const isInHand = ({ name, seed, status, left }: v.InferOutput<typeof TrySchema>) =>
    status === "playing" && !left && games.get(name)?.seed === seed;
  const over = tries
    .ids()
    .flatMap((id) => tries.get(id) ?? [])
    .filter((each) => !isInHand(each));
  testers.put("", { id: crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "" });
  return {
    format: "gemfall-results",
    version: 1,
    tester: testers.get("")?.id,
    games: over
      .sort((one, other) => one.played - other.played)
      .map(({ level, seed, moves, status, score, helped }) => ({
        level,
        seed,
        moves,
        status,
        score,
        helped,
      })),
  };
}
