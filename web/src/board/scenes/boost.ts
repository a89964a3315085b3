import { ROCKET_SPEED } from "../effects";
import type { Context, EventOf } from "./context";
import type { HitTimes } from "./times";

const SWING_MS = 420;

/** What a booster does before its wave: a mallet swings. */
export function boost(
  { stage, timeline, effects }: Context,
  { booster, hits: [cell] }: EventOf<"boost">,
): void {
  if (!booster.startsWith("hit") || cell === undefined) return;
  effects.swing("booster hit", stage.place(cell), SWING_MS);
  timeline.hold(SWING_MS - 20);
}

/** Shows a booster's hits, and notes when each lands. */
export function boostHits({ stage, effects }: Context, { hits }: EventOf<"boost">, times: HitTimes): void {
  const [first, last] = [hits[0], hits.at(-1)];
  if (first === undefined || last === undefined) return;
  const msPerCell = 1000 / ROCKET_SPEED;
  for (const hit of hits) times.hit(hit, msPerCell * stage.distance(first, hit));
  stage.shake(0.08);
  if (first === last) effects.shockwave(stage.place(first), 1.4, 340);
  else effects.send("booster row", stage.place(first), stage.place(last), times.last, 2);
}
