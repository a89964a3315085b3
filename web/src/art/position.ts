import { type Kinds, spanOf } from "./kinds";
import type { Point } from "./shapes";

export type Heading = "up" | "down" | "left" | "right";

/** A board to draw. Cells have their tokens in a level file, row by row from the top left. */
export interface Position {
  width: number;
  height: number;
  cells: readonly string[];
  /** Layers of ice for each cell. */
  ice?: readonly number[];
  /** A cover's token for each cell, or `.` for none. */
  covers?: readonly (string | null)[];
  /** Such as `10-11`, or `10-11:2` for one with layers. */
  walls?: readonly string[];
  kinds?: Kinds;
  /** Each shape of match that makes a special, with that kind's name. */
  makes?: readonly (readonly string[])[];
  /** One heading for each cell, or one for all. */
  gravity?: readonly Heading[];
  chutes?: readonly (readonly number[])[];
  portals?: readonly (readonly number[])[];
  entries?: readonly number[] | null;
  exits?: readonly number[] | null;
  belts?: readonly (readonly number[])[];
  spawn?: readonly { piece: string; at?: readonly number[] | null }[];
}

const STEPS: Record<Heading, Point> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

export function placeOf(cell: number, width: number): Point {
  return [cell % width, Math.floor(cell / width)];
}

export function headingAt({ gravity }: Position, cell: number): Heading {
  return gravity?.[cell] ?? gravity?.[0] ?? "down";
}

/** One step with a cell's gravity. */
export function fallAt(position: Position, cell: number): Point {
  return STEPS[headingAt(position, cell)];
}

/** The step from one cell to another, if they are neighbours. */
export function stepBetween(from: number, to: number, width: number): Point | undefined {
  const [[x0, y0], [x1, y1]] = [placeOf(from, width), placeOf(to, width)];
  return Math.abs(x1 - x0) + Math.abs(y1 - y0) === 1 ? [x1 - x0, y1 - y0] : undefined;
}

/** The way that a belt runs at one of its cells. Where it jumps, it runs on as it came. */
export function beltStep(belt: readonly number[], index: number, width: number): Point {
  const [before = 0, cell = 0, next = 0] = [-1, 0, 1].map((by) => belt.at((index + by) % belt.length));
  return stepBetween(cell, next, width) ?? stepBetween(before, cell, width) ?? [1, 0];
}

export function coverAt({ covers }: Position, cell: number): string | undefined {
  const cover = covers?.[cell];
  return cover && cover !== "." ? cover : undefined;
}

export interface Wall {
  cells: [number, number];
  /** None if it stands for good. */
  layers: number | undefined;
}

export function wallsOf({ walls = [] }: Position): Wall[] {
  return walls.map((wall) => {
    const [one = 0, other = 0, layers] = wall.split(/[-:]/).map(Number);
    return { cells: [Math.min(one, other), Math.max(one, other)], layers };
  });
}

/** The picture of a wall, and its centre as a place in cells. */
export function wallPicture({ cells: [cell, other], layers }: Wall, width: number): [string, Point] {
  const [x, y] = placeOf(cell, width);
  const isUpright = other - cell < width;
  return [`wall${isUpright ? "|" : "-"}${layers ?? ""}`, isUpright ? [x + 0.5, y] : [x, y + 0.5]];
}

/** Each piece and its cell. A large one is written in all its cells, and listed once, at its top left. */
export function piecesOn({ width, cells, kinds }: Position): [cell: number, token: string][] {
  const taken = new Set<number>();
  return [...cells.entries()].filter(([cell, token]) => {
    if (token === "#" || token === "." || taken.has(cell)) return false;
    const [columns, rows] = spanOf(token, kinds);
    for (let part = 0; part < columns * rows; part++) {
      const other = cell + (part % columns) + width * Math.floor(part / columns);
      if (cells[other] === token) taken.add(other);
    }
    return true;
  });
}

/** For each patch of like covers, the cell nearest its middle, where one count can stand for them all. */
export function patchCentres(covers: readonly (string | undefined)[], width: number): number[] {
  const seen = new Set<number>();
  return [...covers.keys()].flatMap((start) => {
    if (!covers[start] || seen.has(start)) return [];
    const patch = new Set([start]);
    for (const cell of patch) {
      seen.add(cell);
      for (const next of [cell - 1, cell + 1, cell - width, cell + width]) {
        if (covers[next] === covers[start] && stepBetween(cell, next, width)) patch.add(next);
      }
    }
    const places = [...patch].map((cell) => placeOf(cell, width));
    const spread = (cell: number) => {
      const [x, y] = placeOf(cell, width);
      return places.reduce((sum, place) => sum + (place[0] - x) ** 2 + (place[1] - y) ** 2, 0);
    };
    return [...patch].reduce((best, cell) => (spread(cell) < spread(best) ? cell : best));
  });
}
