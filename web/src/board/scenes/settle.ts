import type { Point } from "../../art/pen";
import type { GameEvent } from "../../engine";
import { easeInOut, mix } from "../easing";
import type { Sprite } from "../stage";
import { type Context, only } from "./context";

/** A fall of one cell from rest. One of four cells takes twice as long. */
const DROP_MS = 165;
/** A step of a piece that flows round a fixed one. */
const FLOW_MS = 70;

/** Moves a sprite from rest, as gravity would. Returns when it arrives. */
export function drop({ timeline }: Context, sprite: Sprite, from: number, to: number, start: number): number {
  const duration = DROP_MS * Math.sqrt(to - from);
  timeline.tween(start, duration, (share) => {
    sprite.y = mix(from, to, share * (0.2 + 0.8 * share));
  });
  return start + duration;
}

/** The second half of a wave: pieces fall, enter, slide and close up, each as soon as its way is clear. */
export function settle(context: Context, events: readonly GameEvent[]): void {
  const { stage, timeline, tell } = context;
  /** When each sprite ends its latest leg, and when each cell's latest piece set off from it. */
  const arrivals = new Map<Sprite, number>();
  const departures = new Map<number, number>();
  /** How many new gems wait above each column since the last slide, and when the next may come in. */
  const stacked = new Map<number, number>();
  const gates = new Map<number, number>();
  let hasSlid = false;

  function travel(sprite: Sprite, [x0, y0]: Point, to: number, earliest = 0): number {
    const [x1, y1] = stage.place(to);
    const start = Math.max(earliest, arrivals.get(sprite) ?? 0, departures.get(to) ?? 0);
    if (!hasSlid) {
      // The columns start a moment apart, which reads as many things falling rather than one.
      arrivals.set(sprite, drop(context, sprite, y0, y1, start + 6 * x0));
      return start;
    }
    timeline.tween(start, FLOW_MS * (y1 - y0), (share) => {
      sprite.x = mix(x0, x1, share);
      sprite.y = mix(y0, y1, share);
    });
    arrivals.set(sprite, start + FLOW_MS * (y1 - y0));
    return start;
  }

  for (const event of events) {
    if (event.type === "slide") {
      hasSlid = true;
      stacked.clear();
    }
    if (event.type === "fall" || event.type === "slide") {
      const sprite = stage.sprites[event.from];
      stage.exchange(event.from, event.to);
      if (sprite) departures.set(event.from, travel(sprite, stage.place(event.from), event.to));
    } else if (event.type === "enter") {
      const sprite = stage.add(event.cell, event.gem);
      const { x } = sprite;
      stacked.set(x, (stacked.get(x) ?? 0) + 1);
      sprite.y = topOf(context, x) - (stacked.get(x) ?? 1);
      const start = travel(sprite, [x, sprite.y], event.cell, hasSlid ? gates.get(x) : 0);
      gates.set(x, start + FLOW_MS);
      timeline.at(start, () => tell(event));
    }
  }
  for (const [sprite, time] of arrivals) timeline.at(time, () => stage.land(sprite));

  const landed = Math.max(0, ...arrivals.values());
  const last = events.findLast(({ type }) => type === "fall" || type === "slide");
  if (last) timeline.at(landed, () => tell(last));
  if (landed > 0) timeline.hold(landed + 60);
  for (const { from, to } of only(events, "collapse")) {
    const sprite = stage.sprites[from];
    stage.exchange(from, to);
    if (!sprite) continue;
    timeline.tween(landed, 240, (share) => {
      sprite.x = mix(from % stage.width, to % stage.width, easeInOut(share));
    });
  }
}

/** The row of a column's highest cell. */
export function topOf({ stage }: Context, x: number): number {
  let y = 0;
  while (y < stage.height && !stage.exists(x, y)) y++;
  return y;
}
