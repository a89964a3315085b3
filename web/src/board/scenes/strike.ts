import { fallAt } from "../../art/position";
import type { Point } from "../../art/shapes";
import type { GameEvent } from "../../engine";
import { overshoot } from "../easing";
import { boostHits } from "./boost";
import { type Context, type EventOf, only } from "./context";
import { fire, seek } from "./fire";
import { HitTimes } from "./times";

export interface Wave {
  number: number;
  events: readonly GameEvent[];
  /** For the first wave, the swap, tap or booster that began it. */
  opening: GameEvent | undefined;
}

type Damage = EventOf<"crack" | "unchain" | "melt" | "chip" | "light" | "peel" | "breach">;
type Made = EventOf<"make" | "place">;

/** For the third wave, the fifth, and so on. */
export const PRAISE = ["Lovely!", "Brilliant!", "Dazzling!", "Flawless!"];
const GATHER_MS = 150;
/** From the last hit until the pieces start to fall. */
const LINGER_MS = 170;

/** The first half of a wave: matches burst, specials fire, blockers break and new specials appear. */
export function strike(context: Context, wave: Wave): void {
  const { stage, timeline, tell } = context;
  const { events, opening } = wave;
  const times = new HitTimes();
  const makes = only(events, "make", "place");
  const gatherings = new Map<number, number>();
  for (const match of only(events, "match")) {
    tell(match);
    const made = makes.find(
      (each) => match.cells.includes(each.cell) && (each.type === "make" || each.cause === "match"),
    );
    for (const cell of match.cells) {
      if (made) gatherings.set(cell, made.cell);
      times.hit(cell, opening?.type === "tap" && !made ? 18 * stage.distance(opening.cell, cell) : 0);
    }
  }
  if (opening?.type === "boost") boostHits(context, opening, times);
  let seekers = 0;
  for (const event of only(events, "fire", "blast", "seek")) {
    if (event.type === "seek") seek(context, event, times, seekers++);
    else fire(context, event, times);
  }

  const removals = only(events, "remove", "leave");
  // More shards for each gem as the cascade grows, but fewer when many gems go at once.
  const shards = Math.min(2 + wave.number, 7, Math.ceil(50 / removals.length));
  const force = Math.min(0.9 + 0.1 * wave.number, 1.5);
  for (const event of removals) {
    timeline.at(times.of(event.cell), () =>
      remove(context, event, gatherings.get(event.cell), shards, force),
    );
  }
  for (const event of only(events, "crack", "unchain", "melt", "chip", "light", "peel", "breach")) {
    // What is opened from afar waits for all that was counted.
    const isOpened = event.type === "peel" && stage.read(event.cover)?.kind.opened_by;
    timeline.at(isOpened ? times.last : times.of(event.cell), () => {
      damage(context, event);
      tell(event);
    });
  }
  for (const event of makes) make(context, event, times.of(event.cell) + GATHER_MS);
  timeline.hold(times.last + LINGER_MS);
  announce(context, wave, removals, times.last);
}

/** A piece bursts, leaves at an exit, or is drawn `into` the special that its match makes. */
function remove(
  context: Context,
  event: EventOf<"remove" | "leave">,
  into: number | undefined,
  shards: number,
  force: number,
): void {
  const { stage, effects, tell } = context;
  const { cell } = event;
  const [x, y] = stage.place(cell);
  const name = stage.sprites[cell]?.name;
  const kind = stage.read(event.piece)?.kind;
  stage.remove(cell);
  tell(event);
  if (name && into !== undefined) effects.gather(name, [x, y], stage.place(into), GATHER_MS);
  else if (kind?.exits) {
    const [dx, dy] = fallAt(stage.setting, cell);
    effects.gather(event.piece, [x, y], [x + 0.7 * dx, y + 0.7 * dy], 2 * GATHER_MS);
    effects.sparkle([x, y], 8, 1.4);
    effects.shockwave([x + dx / 2, y + dy / 2], 1, 360, "#7dffc8");
  } else {
    const { columns, rows } = effects.atlas.figure(event.piece);
    if (name) effects.burst(name, [x + (columns - 1) / 2, y + (rows - 1) / 2]);
    effects.shatter(name ?? event.piece, [x, y], kind?.name === "gems" ? shards : shards + 3, force);
  }
}

function damage({ stage, effects }: Context, event: Damage): void {
  const { cell } = event;
  const [x, y] = stage.place(cell);
  const shatter = (name: string, count = 6) => effects.shatter(name, [x, y], count, 1.1);
  switch (event.type) {
    case "melt":
      stage.ice[cell] = event.layers;
      shatter("ice1");
      break;
    case "unchain":
      stage.rename(cell, stage.sprites[cell]?.name.replace("!", "") ?? "");
      shatter("R!");
      break;
    case "crack":
      if (event.layers === 0) stage.remove(cell);
      else stage.rename(cell, event.layers === 1 ? "X" : `X${event.layers}`);
      shatter("X");
      break;
    case "chip":
      stage.rename(cell, event.piece);
      shatter(event.piece, effects.atlas.figure(event.piece).columns > 1 ? 2 : 5);
      break;
    case "light":
      stage.rename(cell, event.piece);
      break;
    case "peel":
      if (event.left) stage.rename(cell, event.left, stage.covers);
      else {
        stage.remove(cell, stage.covers);
        effects.burst(event.cover, [x, y]);
      }
      // Covers that count together only stir, until they open.
      if (!event.left || !stage.read(event.cover)?.kind.opened_by) shatter(event.cover, 4);
      break;
    case "breach": {
      const { other, layers } = event;
      const rest = stage.walls.filter(({ cells }) => cells[0] !== cell || cells[1] !== other);
      stage.walls = layers ? [...rest, { cells: [cell, other], layers }] : rest;
      stage.walls.sort((a, b) => a.cells[0] - b.cells[0] || a.cells[1] - b.cells[1]);
      const [otherX, otherY] = stage.place(other);
      effects.shatter("wall", [(x + otherX) / 2, (y + otherY) / 2], 6, 1.1);
    }
  }
}

function make({ stage, timeline, effects, tell }: Context, event: Made, time: number): void {
  timeline.at(time, () => {
    stage.lifted = stage.add(event.cell, event.type === "make" ? event.special : event.piece);
    effects.shockwave(stage.place(event.cell), 1.3, 400, "#ffffff");
    effects.sparkle(stage.place(event.cell), 7);
    tell(event);
  });
  timeline.tween(time, 220, (share) => {
    const sprite = stage.sprites[event.cell];
    if (sprite) sprite.scale = overshoot(0.15 + 0.85 * share);
  });
}

/** Shows the wave's points where its gems were, and praises a long cascade. */
function announce(context: Context, wave: Wave, removals: { cell: number }[], time: number): void {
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
