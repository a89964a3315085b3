import type { Point } from "../../art/pen";
import type { GameEvent } from "../../engine";
import { overshoot } from "../easing";
import { type Context, type EventOf, only } from "./context";
import { fire, HitTimes } from "./fire";

export interface Wave {
  number: number;
  events: readonly GameEvent[];
  /** The tapped cell, from which a group ripples away. */
  tapped: number | undefined;
}

/** For the third wave, the fifth, and so on. */
export const PRAISE = ["Lovely!", "Brilliant!", "Dazzling!", "Flawless!"];
const GATHER_MS = 150;
/** From the last hit until the pieces start to fall. */
const LINGER_MS = 170;

/** The first half of a wave: matches burst, specials fire, blockers break and new specials appear. */
export function strike(context: Context, wave: Wave): void {
  const { stage, timeline, effects, tell } = context;
  const times = new HitTimes();
  const makes = only(wave.events, "make");
  const gatherings = new Map<number, number>();
  for (const match of only(wave.events, "match")) {
    tell(match);
    const made = makes.find(({ cell }) => match.cells.includes(cell));
    for (const cell of match.cells) {
      if (made) gatherings.set(cell, made.cell);
      times.hit(cell, wave.tapped === undefined || made ? 0 : 18 * stage.distance(wave.tapped, cell));
    }
  }
  for (const firing of only(wave.events, "fire")) fire(context, firing, times);

  const removals = only(wave.events, "remove");
  // More shards for each gem as the cascade grows, but fewer when many gems go at once.
  const shards = Math.min(2 + wave.number, 7, Math.ceil(50 / removals.length));
  const force = Math.min(0.9 + 0.1 * wave.number, 1.5);
  for (const event of removals) {
    timeline.at(times.of(event.cell), () => {
      const [place, into] = [stage.place(event.cell), gatherings.get(event.cell)];
      const name = stage.sprites[event.cell]?.name ?? event.piece;
      stage.remove(event.cell);
      tell(event);
      if (into !== undefined) return effects.gather(name, place, stage.place(into), GATHER_MS);
      effects.burst(name, place);
      if (name === "C") effects.sparkle(place, 8, 1.4);
      else effects.shatter(name, place, shards, force);
    });
  }
  for (const event of wave.events) {
    if (event.type !== "crack" && event.type !== "unchain" && event.type !== "melt") continue;
    timeline.at(times.of(event.cell), () => damage(context, event));
  }
  for (const event of makes) make(context, event, times.of(event.cell) + GATHER_MS);
  timeline.hold(times.last + LINGER_MS);
  announce(context, wave, removals, times.last);
}

function damage({ stage, effects, tell }: Context, event: EventOf<"crack" | "unchain" | "melt">): void {
  const { cell } = event;
  const sprite = stage.sprites[cell];
  if (event.type === "melt") stage.ice[cell] = event.layers;
  else if (event.type === "unchain") stage.rename(cell, sprite?.name.replace("!", "") ?? "");
  else if (event.layers === 0) stage.remove(cell);
  else stage.rename(cell, event.layers === 1 ? "X" : `X${event.layers}`);
  if (event.type !== "melt" && sprite) stage.land(sprite);
  effects.shatter({ melt: "ice", unchain: "steel", crack: "wood" }[event.type], stage.place(cell), 6, 1.1);
  tell(event);
}

function make({ stage, timeline, effects, tell }: Context, event: EventOf<"make">, time: number): void {
  timeline.at(time, () => {
    stage.lifted = stage.add(event.cell, event.special);
    effects.shockwave(stage.place(event.cell), 1.1, 380, "#ffffff");
    effects.sparkle(stage.place(event.cell), 6);
    tell(event);
  });
  timeline.tween(time, 190, (share) => {
    const sprite = stage.sprites[event.cell];
    if (sprite) sprite.scale = overshoot(0.15 + 0.85 * share);
  });
}

/** Shows the wave's points where its gems were, and praises a long cascade. */
function announce(context: Context, wave: Wave, removals: EventOf<"remove">[], time: number): void {
  const { stage, timeline, effects, tell } = context;
  const places = removals.map(({ cell }) => stage.place(cell));
  const mean = (axis: 0 | 1) => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  const centre: Point = [mean(0), mean(1)];
  const scores = only(wave.events, "score");
  timeline.at(time, () => {
    if (scores[0] && places.length > 0) effects.points(scores[0].points, centre, stage.width);
    for (const score of scores) tell(score);
  });
  const praise = PRAISE[(wave.number - 3) / 2];
  if (praise && stage.width >= 6) effects.word(praise, [(stage.width - 1) / 2, 0.7]);
  if (wave.number >= 3 && places.length > 0) effects.sparkle(centre, Math.min(2 * wave.number, 14), 2);
}
