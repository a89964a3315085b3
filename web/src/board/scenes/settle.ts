import type { GameEvent } from "../../engine";
import { easeInOut, mix } from "../easing";
import type { Sprite } from "../stage";
import { type Context, only } from "./context";
import { drop, lengthOf, putAlong, type Route, straightDown } from "./travel";

/** A step of a piece that flows round a fixed one. */
const FLOW_MS = 70;

/** The second half of a wave: pieces fall, enter, slide and close up, each as soon as its way is clear. */
export function settle(context: Context, events: readonly GameEvent[]): void {
  const { stage, timeline, tell } = context;
  /** When each sprite ends its latest leg, and when each cell's latest piece set off from it. */
  const arrivals = new Map<Sprite, number>();
  const departures = new Map<number, number>();
  /** How many new pieces wait at each entry since the last slide, and when the next may come in. */
  const stacked = new Map<number, number>();
  const gates = new Map<number, number>();
  let hasSlid = false;

  const startOf = (sprite: Sprite, to: number) =>
    Math.max(arrivals.get(sprite) ?? 0, departures.get(to) ?? 0);

  function travel(sprite: Sprite, route: Route, earliest = 0): number {
    const to = route.path.at(-1) ?? 0;
    const start = Math.max(earliest, startOf(sprite, to));
    if (hasSlid) {
      timeline.tween(start, FLOW_MS * lengthOf(route), (share) => putAlong(stage, sprite, route, share));
      arrivals.set(sprite, start + FLOW_MS * lengthOf(route));
    } else {
      // The columns start a moment apart, which reads as many things falling rather than one.
      arrivals.set(sprite, drop(context, sprite, route, start + 6 * (to % stage.width)));
    }
    return start;
  }

  function move(route: Route): void {
    const [from = 0, to = 0] = [route.path[0], route.path.at(-1)];
    const sprite = stage.sprites[from];
    stage.exchange(from, to);
    if (sprite) departures.set(from, travel(sprite, route));
  }

  function slide(from: number, to: number): void {
    hasSlid = true;
    stacked.clear();
    const sprite = stage.sprites[from];
    stage.exchange(from, to);
    if (!sprite) return;
    const [start, [x0, y0], [x1, y1]] = [startOf(sprite, to), stage.place(from), stage.place(to)];
    timeline.tween(start, FLOW_MS, (share) => {
      sprite.x = mix(x0, x1, share);
      sprite.y = mix(y0, y1, share);
    });
    departures.set(from, start);
    arrivals.set(sprite, start + FLOW_MS);
  }

  function enter(event: GameEvent, piece: string, route: Route): void {
    const entry = route.path[0] ?? 0;
    const sprite = stage.add(route.path.at(-1) ?? 0, piece);
    const lead = (stacked.get(entry) ?? 0) + 1;
    stacked.set(entry, lead);
    sprite.scale = 0;
    const start = travel(sprite, { ...route, lead }, hasSlid ? gates.get(entry) : 0);
    gates.set(entry, start + FLOW_MS);
    timeline.at(start, () => tell(event));
  }

  for (const event of events) {
    if (event.type === "fall") move({ path: straightDown(stage, event.from, event.to) });
    else if (event.type === "travel") move(event);
    else if (event.type === "slide") slide(event.from, event.to);
    else if (event.type === "spawn") enter(event, event.piece, event);
    else if (event.type === "enter") {
      enter(event, event.gem, { path: straightDown(stage, event.cell % stage.width, event.cell) });
    }
  }
  for (const [sprite, time] of arrivals) timeline.at(time, () => stage.land(sprite));

  const landed = Math.max(0, ...arrivals.values());
  const last = events.findLast(({ type }) => type === "fall" || type === "slide" || type === "travel");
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
