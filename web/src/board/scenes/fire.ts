import type { Point } from "../../art/pen";
import { easeOut, mix } from "../easing";
import { RAY_MS, ROCKET_SPEED } from "../effects";
import type { Context, EventOf } from "./context";

type Firing = EventOf<"fire">;

/** When each cell of a wave is struck. A cell that nothing travels to is struck at once. */
export class HitTimes {
  private readonly times = new Map<number, number>();

  get last(): number {
    return Math.max(0, ...this.times.values());
  }

  of(cell: number): number {
    return this.times.get(cell) ?? 0;
  }

  /** The first hit counts. */
  hit(cell: number, time: number): void {
    this.times.set(cell, Math.min(time, this.times.get(cell) ?? time));
  }

  /** Keeps a special on the board while it winds up. */
  postpone(cell: number, time: number): void {
    this.times.set(cell, time);
  }
}

const ROCKET_MS_PER_CELL = 1000 / ROCKET_SPEED;
const BLAST_MS_PER_CELL = 45;

/** Shows a special or a combo at work, and notes when it reaches each cell that it hits. */
export function fire(context: Context, event: Firing, times: HitTimes): void {
  const { stage, timeline, tell } = context;
  const { cell, special, partner } = event;
  const specials = partner ? [special, partner.special] : [special];
  const start = times.of(cell) + (partner ? 300 : special === "*" ? 110 : 30);
  windUp(context, event, times.of(cell), start);
  timeline.at(start, () => tell(event));

  let end = start;
  let arrival: (hit: number) => number;
  if (specials.every((each) => each === "@") && partner) {
    arrival = explode(context, cell, Math.hypot(stage.width, stage.height), start);
  } else if (specials.includes("@")) {
    end = castRays(context, event, start);
    const other = specials.find((each) => each !== "@");
    arrival = other ? multiply(context, event, other, end, times) : () => end;
  } else if (specials.every((each) => each === "*")) {
    arrival = explode(context, cell, partner ? 4.5 : 2.5, start);
  } else {
    arrival = launch(context, event, specials, start);
  }
  for (const hit of event.hits) times.hit(hit, arrival(hit));
  times.postpone(cell, end);
  if (partner) times.postpone(partner.cell, start);
}

/** The special swells, and draws in its partner. */
function windUp(
  { stage, timeline, effects }: Context,
  { cell, partner }: Firing,
  from: number,
  until: number,
): void {
  const [sprite, other] = [stage.sprites[cell], partner && stage.sprites[partner.cell]];
  if (!sprite) return;
  const [x, y] = stage.place(cell);
  const [otherX, otherY] = stage.place(partner?.cell ?? cell);
  timeline.at(from, () => {
    stage.lifted = sprite;
    if (partner) effects.sparkle([x, y], 8, 1.5);
  });
  timeline.tween(from, until - from, (share) => {
    sprite.scale = 1 + (partner ? 0.7 : 0.35) * easeOut(share);
    if (!other) return;
    other.x = mix(otherX, x, easeOut(share));
    other.y = mix(otherY, y, easeOut(share));
  });
}

function explode({ stage, timeline, effects }: Context, cell: number, radius: number, start: number) {
  const place = stage.place(cell);
  timeline.at(start, () => {
    effects.blast(place);
    effects.shockwave(place, radius, 220 + 70 * radius);
    effects.sparkle(place, 10, radius);
    stage.shake(Math.min(0.03 * radius, 0.13));
  });
  if (radius > 3)
    timeline.at(start + 110, () => effects.shockwave(place, radius, 220 + 70 * radius, "#ff9d5c"));
  return (hit: number) => start + BLAST_MS_PER_CELL * stage.distance(cell, hit);
}

/** One rocket, or the cross of a combo, which a bomb makes three cells wide. */
function launch(context: Context, { cell, partner }: Firing, specials: string[], start: number) {
  const { stage, timeline, effects } = context;
  const [x, y] = stage.place(cell);
  timeline.at(start, () => {
    for (const lane of specials.includes("*") ? [-1, 0, 1] : [0]) {
      if (partner || specials.includes("-")) rockets(context, [x, y + lane], "-");
      if (partner || specials.includes("|")) rockets(context, [x + lane, y], "|");
    }
    if (specials.includes("*")) effects.blast([x, y]);
    if (partner) stage.shake(0.07);
  });
  return (hit: number) => start + ROCKET_MS_PER_CELL * stage.distance(cell, hit);
}

/** Two rockets leave in opposite directions. */
function rockets({ stage, effects }: Context, [x, y]: Point, special: string): void {
  if (x < 0 || y < 0 || x >= stage.width || y >= stage.height) return;
  const isRow = special === "-";
  effects.rocket([x, y], isRow ? [-1, 0] : [0, -1], (isRow ? x : y) + 0.5);
  effects.rocket([x, y], isRow ? [1, 0] : [0, 1], (isRow ? stage.width - x : stage.height - y) - 0.5);
}

/** Returns when every ray has reached its gem. */
function castRays({ stage, timeline, effects }: Context, { cell, targets }: Firing, start: number): number {
  const gap = Math.min(22, 240 / targets.length);
  const end = start + gap * targets.length + RAY_MS;
  for (const [index, target] of targets.entries()) {
    const [time, gem] = [start + gap * index, stage.sprites[target]?.name[0] ?? ""];
    timeline.at(time, () => effects.ray(stage.place(cell), stage.place(target), gem, end - time + 40));
  }
  timeline.at(end, () => effects.shockwave(stage.place(cell), 1.6, 360, "#ffffff"));
  return end;
}

/** A prism's gems each become its partner, and go off in turn. */
function multiply(context: Context, { targets }: Firing, special: string, start: number, times: HitTimes) {
  const { stage, timeline, effects } = context;
  const gap = Math.min(55, 650 / targets.length);
  const timeOf = (index: number) => start + 220 + gap * index;
  const lane = (cell: number) => stage.place(cell)[special === "-" ? 1 : 0];
  for (const [index, target] of targets.entries()) {
    const place = stage.place(target);
    const isFirstInLane = targets.findIndex((other) => lane(other) === lane(target)) === index;
    timeline.at(start - 60, () => {
      // A chained gem only loses its chain, and a matched one has gone already.
      if (times.of(target) > start && stage.sprites[target]?.name.length === 1) stage.rename(target, special);
    });
    timeline.at(timeOf(index), () => {
      if (special === "*") effects.smallBlast(place);
      else if (isFirstInLane) rockets(context, place, special);
      if (index % 4 === 0) stage.shake(0.06);
    });
  }
  return (hit: number) => {
    const arrivals = targets.map((target, index) => {
      const distance = stage.distance(target, hit);
      const isInReach = special === "*" ? distance <= 2 : lane(target) === lane(hit);
      return isInReach ? timeOf(index) + ROCKET_MS_PER_CELL * distance : Infinity;
    });
    return Math.min(timeOf(targets.length) + 400, ...arrivals);
  };
}
