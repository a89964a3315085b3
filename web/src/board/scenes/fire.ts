/** Specials at work. What they hit is the events' word; their traits only choose the show. */

import { gemColor } from "../../art/gems";
import type { Piece } from "../../art/kinds";
import { type Point, polar } from "../../art/shapes";
import { easeInOut, easeOut, hump, mix } from "../easing";
import { RAY_MS, ROCKET_SPEED } from "../effects";
import type { Context, EventOf } from "./context";
import type { HitTimes } from "./times";

type Firing = Omit<EventOf<"blast">, "type">;
/** When the blast reaches a cell. */
type Arrival = (hit: number) => number;

const ROCKET_MS_PER_CELL = 1000 / ROCKET_SPEED;
const BLAST_MS_PER_CELL = 45;
const COMBO_MS = 560;
const SEEK_MS = 720;
const HEADINGS: Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

function showOf(piece: Piece | undefined): "rays" | "lanes" | "lift" | "blast" {
  const { blast, seeks } = piece?.kind ?? {};
  if (blast === "color") return "rays";
  if (piece?.direction || blast === "cross") return "lanes";
  return seeks ? "lift" : "blast";
}

function firingOf(event: EventOf<"fire" | "blast">): Firing {
  if (event.type === "blast") return event;
  const { special, partner } = event;
  return { ...event, piece: special, partner: partner && { cell: partner.cell, piece: partner.special } };
}

/** Shows a special or a combo at work, and notes when it reaches each cell that it hits. */
export function fire(context: Context, event: EventOf<"fire" | "blast">, times: HitTimes): void {
  const { stage, timeline, tell } = context;
  const firing = firingOf(event);
  const { cell, piece, partner, hits } = firing;
  const pieces = partner ? [piece, partner.piece] : [piece];
  const shows = pieces.map((each) => showOf(stage.read(each)));
  const start = times.of(cell) + (partner ? COMBO_MS : shows[0] === "blast" ? 200 : 90);
  windUp(context, firing, times.of(cell), start);
  timeline.at(start, () => tell(event));

  let end = start;
  let arrival: Arrival;
  const other = pieces.find((_, index) => shows[index] !== "rays");
  if (shows.includes("rays") && (other || !partner)) {
    end = castRays(context, firing, start);
    arrival = other ? multiply(context, firing, other, end, times) : () => end;
  } else if (!other) arrival = dazzle(context, cell, start);
  else if (shows.includes("lanes") && !shows.includes("lift")) arrival = launch(context, firing, start);
  else if (shows.includes("lift")) arrival = gust(context, cell, start);
  else arrival = explode(context, cell, hits, start);
  for (const hit of hits) times.hit(hit, arrival(hit));
  times.postpone(cell, end);
  if (partner) times.postpone(partner.cell, start);
}

/** A seeker flies to its target, and anything that it carries goes off there. */
export function seek(context: Context, event: EventOf<"seek">, times: HitTimes, rank: number): void {
  const { stage, timeline, effects, tell } = context;
  const { from, to, piece, carries, hits } = event;
  const start = times.of(from) + Math.min(70 * rank, 500);
  const [a, b] = [stage.place(from), stage.place(to)];
  const [aside, up] = polar(3, rank % 2 ? 0.14 : -0.14);
  const bend: Point = [
    Math.min(Math.max(a[0] + aside, 0), stage.width - 1),
    Math.max(Math.min(a[1], b[1]) + up, -0.8),
  ];
  timeline.at(start, () => {
    effects.seeker(piece, carries, a, b, bend, SEEK_MS);
    tell(event);
  });
  const show = carries && showOf(stage.read(carries));
  const arrival =
    carries && show === "lanes"
      ? launch(context, { cell: to, piece: carries, partner: null, targets: [], hits }, start + SEEK_MS)
      : explode(context, to, hits, start + SEEK_MS);
  for (const hit of [to, ...hits]) times.hit(hit, arrival(hit));
}

/** The special swells. Two circle each other, ever faster, until they meet. */
function windUp(
  { stage, timeline, effects }: Context,
  { cell, partner }: Firing,
  from: number,
  until: number,
): void {
  const [sprite, other] = [stage.sprites[cell], partner && stage.sprites[partner.cell]];
  if (!sprite) return;
  const [[x, y], [otherX, otherY]] = [stage.place(cell), stage.place(partner?.cell ?? cell)];
  timeline.at(from, () => {
    stage.lifted = sprite;
    if (!partner) return;
    stage.spot(cell, [partner.cell]);
    effects.charge([x, y], until - from);
  });
  if (partner) timeline.at(until, () => stage.unspot());
  timeline.tween(from, until - from, (share) => {
    // One that stays, to fire again, must end as it began.
    sprite.scale = share === 1 && !other ? 1 : 1 + (other ? 1 : 0.55) * easeOut(share);
    if (!other) return;
    const [angle, reach] = [3 * Math.PI * share ** 2, (0.5 + 0.35 * hump(share)) * (1 - share ** 4)];
    const [dx, dy] = [otherX - x, otherY - y];
    const [armX, armY] = [
      dx * Math.cos(angle) - dy * Math.sin(angle),
      dx * Math.sin(angle) + dy * Math.cos(angle),
    ];
    const [midX, midY] = [mix(x + dx / 2, x, easeInOut(share)), mix(y + dy / 2, y, easeInOut(share))];
    [sprite.x, sprite.y, other.x, other.y] = [
      midX - armX * reach,
      midY - armY * reach,
      midX + armX * reach,
      midY + armY * reach,
    ];
    other.scale = sprite.scale;
  });
}

function explode(
  { stage, timeline, effects }: Context,
  cell: number,
  hits: number[],
  start: number,
): Arrival {
  const place = stage.place(cell);
  const radius = 0.5 + Math.max(0.5, ...hits.map((hit) => stage.distance(cell, hit)));
  const arrival = (hit: number) => start + BLAST_MS_PER_CELL * stage.distance(cell, hit);
  timeline.at(start, () => {
    if (radius > 1.6) effects.blast(place);
    else effects.smallBlast(place);
    effects.shockwave(place, radius + 0.4, 240 + 70 * radius);
    effects.sparkle(place, 4 + 2 * radius, radius);
    stage.shake(Math.min(0.05 * radius, 0.24));
    stage.sendRipple(place, radius + 3);
  });
  for (const hit of hits) timeline.at(arrival(hit), () => effects.flash(stage.place(hit)));
  if (radius < 3) return arrival;
  timeline.at(start + 110, () => effects.shockwave(place, radius, 240 + 70 * radius, "#ff9d5c"));
  for (const hit of hits.filter((_, index) => (0.382 * index) % 1 < (radius < 4 ? 0.2 : 0.11))) {
    timeline.at(arrival(hit), () => effects.smallBlast(stage.place(hit)));
  }
  return arrival;
}

/** A seeker lifts off in a gust, which must not hide it. */
function gust({ stage, timeline, effects }: Context, cell: number, start: number): Arrival {
  timeline.at(start, () => effects.shockwave(stage.place(cell), 1.7, 380, "#d6f6ff"));
  return (hit) => start + BLAST_MS_PER_CELL * stage.distance(cell, hit);
}

/** Two prisms send a rainbow across the board, slowly enough to be followed. */
function dazzle({ stage, timeline, effects }: Context, cell: number, start: number): Arrival {
  const [place, radius] = [stage.place(cell), Math.max(stage.width, stage.height)];
  for (const [index, gem] of [..."DRTESA"].entries()) {
    timeline.at(start + 45 * index, () =>
      effects.shockwave(place, radius, 190 * radius, gemColor(gem, 0.55), true),
    );
  }
  timeline.at(start, () => {
    stage.shake(0.24);
    stage.sendRipple(place, radius);
  });
  return (hit) => start + 85 * stage.distance(cell, hit);
}

/** Rockets fly along each lane that was hit, as far as it was hit. A bomb's cross is three lanes wide. */
function launch(context: Context, { cell, piece, partner, hits }: Firing, start: number): Arrival {
  const { stage, timeline, effects } = context;
  const [x, y] = stage.place(cell);
  const isWide = partner && [piece, partner.piece].some((each) => showOf(stage.read(each)) === "blast");
  timeline.at(start, () => {
    for (const lane of isWide ? [-1, 0, 1] : [0]) {
      for (const [dx, dy] of HEADINGS) shoot(context, [x + dy * lane, y + dx * lane], [dx, dy], hits, piece);
    }
    if (isWide) effects.blast([x, y]);
    else effects.shockwave([x, y], 1.3, 300);
    stage.shake(isWide ? 0.18 : partner ? 0.11 : 0.045);
  });
  return (hit) => start + ROCKET_MS_PER_CELL * stage.distance(cell, hit);
}

function shoot(
  { stage, effects }: Context,
  [x, y]: Point,
  [dx, dy]: Point,
  hits: number[],
  piece: string,
): void {
  const ahead = hits
    .map((hit) => stage.place(hit))
    .map(([hitX, hitY]) => ((dx ? hitY === y : hitX === x) ? dx * (hitX - x) + dy * (hitY - y) : 0));
  const reach = Math.max(0, ...ahead);
  const color = stage.read(piece)?.color;
  if (reach === 0) return;
  if (color) effects.lance([x, y], [dx, dy], reach + 0.4, color);
  else effects.rocket([x, y], [dx, dy], reach + 0.4);
}

/** Returns when every ray has reached its gem. */
function castRays({ stage, timeline, effects }: Context, { cell, targets }: Firing, start: number): number {
  const gap = Math.min(30, 360 / targets.length);
  const end = start + gap * targets.length + RAY_MS;
  const prism = stage.sprites[cell];
  timeline.at(start, () => stage.spot(cell, targets));
  timeline.tween(start, end - start, (share) => {
    if (prism) prism.scale = 1.7 + 0.12 * Math.sin(30 * share);
  });
  for (const [index, target] of targets.entries()) {
    const [time, color] = [start + gap * index, stage.read(stage.sprites[target]?.name)?.color ?? ""];
    timeline.at(time, () => effects.ray(stage.place(cell), stage.place(target), color, end - time + 40));
  }
  timeline.at(end, () => {
    stage.unspot();
    effects.shockwave(stage.place(cell), 2.6, 420, "#ffffff");
    stage.shake(0.08);
  });
  return end;
}

/** A prism's gems each become its partner, and go off in turn. */
function multiply(
  context: Context,
  { targets, hits }: Firing,
  piece: string,
  start: number,
  times: HitTimes,
): Arrival {
  const { stage, timeline, effects } = context;
  const gap = Math.min(60, 800 / targets.length);
  const timeOf = (index: number) => start + 280 + gap * index;
  const other = stage.read(piece);
  const isLanes = showOf(other) === "lanes";
  const headings = HEADINGS.filter(([dx]) => !other?.direction || (other.direction === "-") === (dx !== 0));
  const sharesLane = (one: number, two: number) =>
    headings.some(([dx]) => stage.place(one)[dx ? 1 : 0] === stage.place(two)[dx ? 1 : 0]);
  const changed = targets.filter(
    (target) => !stage.covers[target] && stage.read(stage.sprites[target]?.name)?.kind.name === "gems",
  );
  for (const [index, target] of targets.entries()) {
    const place = stage.place(target);
    const isFirstInLane = targets.findIndex((each) => sharesLane(each, target)) === index;
    // A gem that was matched has gone already.
    if (changed.includes(target) && !times.has(target))
      timeline.at(start - 60, () => stage.rename(target, piece));
    timeline.at(timeOf(index), () => {
      if (!isLanes) effects.smallBlast(place);
      else if (isFirstInLane) for (const heading of headings) shoot(context, place, heading, hits, piece);
      if (index % 4 === 0) stage.shake(0.12);
    });
  }
  return (hit) => {
    const arrivals = targets.map((target, index) => {
      const distance = stage.distance(target, hit);
      const isInReach = isLanes ? sharesLane(target, hit) : distance < 3;
      return isInReach ? timeOf(index) + ROCKET_MS_PER_CELL * distance : Infinity;
    });
    return Math.min(timeOf(targets.length) + 400, ...arrivals);
  };
}
