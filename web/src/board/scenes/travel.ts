/** Moves a sprite along a row of cells, which need not touch. */

import { fallAt, stepBetween } from "../../art/position";
import type { Point } from "../../art/shapes";
import { mix } from "../easing";
import type { Sprite, Stage } from "../stage";
import type { Context } from "./context";

/** A fall of one cell from rest. One of four cells takes twice as long. */
const DROP_MS = 165;

export interface Route {
  path: readonly number[];
  /** The cells of the path that are left through a portal. */
  portals?: readonly number[];
  /** For a new piece, how many steps before the first cell it starts. */
  lead?: number;
  /** The way out of or into a cell, where the path jumps. By default, with its gravity. */
  stepAt?(cell: number): Point;
}

export function lengthOf({ path, lead = 0 }: Route): number {
  return lead + path.length - 1;
}

/** Puts a sprite at a share of the way along a route. */
export function putAlong(stage: Stage, sprite: Sprite, route: Route, share: number): void {
  const { path, portals, lead = 0, stepAt = (cell) => fallAt(stage.setting, cell) } = route;
  const distance = mix(-lead, path.length - 1, share);
  const index = Math.floor(distance);
  const [from, to, part] = [path[index], path[index + 1], distance - index];
  const door = (cell: number) => ({ place: stage.place(cell), step: stepAt(cell) });
  sprite.scale = distance <= -1 ? 0 : 1;
  sprite.passage = undefined;
  if (from !== undefined) [sprite.x, sprite.y] = stage.place(from);
  if (to === undefined || part === 0) return;
  const step = from !== undefined && !portals?.includes(from) && stepBetween(from, to, stage.width);
  if (step) [sprite.x, sprite.y] = [sprite.x + step[0] * part, sprite.y + step[1] * part];
  else sprite.passage = { from: from === undefined ? undefined : door(from), to: door(to), share: part };
}

/** Moves a sprite from rest, as gravity would. Returns when it arrives. */
export function drop({ stage, timeline }: Context, sprite: Sprite, route: Route, start: number): number {
  const duration = DROP_MS * Math.sqrt(lengthOf(route));
  timeline.tween(start, duration, (share) => putAlong(stage, sprite, route, share * (0.2 + 0.8 * share)));
  return start + duration;
}

/** The cells of a column from one row down to a cell, without its holes. */
export function straightDown(stage: Stage, from: number, to: number): number[] {
  const cells = Array.from({ length: (to - from) / stage.width + 1 }, (_, row) => from + row * stage.width);
  return cells.filter((cell) => !stage.holes[cell]);
}
