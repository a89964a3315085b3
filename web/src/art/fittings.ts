/** What is built into a board: walls, belts, portals, entries, exits and the pull of gravity. */

import { readPiece } from "./kinds";
import { fill, linear, type Pen, placed, radial } from "./pen";
import { beltStep, fallAt, headingAt, type Position, placeOf } from "./position";
import { cord, solid } from "./relief";
import { box, disc, oval, type Point } from "./shapes";
import { CREAM, GOLD, IRON, type Tones, tonesOf } from "./tones";

const MINT: Tones = ["#e0ffee", "#4fe69a", "#17a564", "#06381f"];
const BRICK: Tones = ["#ffd0ae", "#ec7f45", "#b04a22", "#451808"];
const PORTAL_HUES = [200, 320, 60, 140, 280, 20];

// Each of these is painted for a piece that moves down, and turned to suit.

/** A steel rail stands for good. A wall with layers has a stud for each. */
export function paintWall(pen: Pen, layers: number): void {
  const half = layers ? 5.5 + 1.5 * Math.min(layers, 3) : 6;
  solid(pen, box(-48, -half, 96, 2 * half, 5), layers ? BRICK : IRON, 3);
  const studs = Array.from(
    { length: layers },
    (_, index) => (index - (layers - 1) / 2) * Math.min(20, 84 / layers),
  );
  for (const x of layers ? studs : [-41, 41])
    solid(pen, disc(x, 0, layers ? 4 : 7), layers ? CREAM : GOLD, 1.5);
}

export function paintBelt(pen: Pen): void {
  fill(pen, box(-48, -50.5, 96, 101, 0), "#2b7fa8");
  for (const y of [-50, -25, 0, 25]) fill(pen, box(-42, y + 2, 84, 21, 3), "#49a9cf");
  for (const x of [-49, 42])
    fill(pen, box(x, -50.5, 7, 101, 0), linear(pen, [x, 0], [x + 7, 0], ...GOLD.slice(0, 3)));
}

function chevron(pen: Pen, y: number, tones: Tones, size = 1): void {
  placed(pen, [0, y], size, () => cord(pen, "M-10 -5 0 5 10 -5", tones, 5));
}

export function paintPortal(pen: Pen, hue: number): void {
  const [light, body] = tonesOf(hue, 0.2);
  const mouth = oval([0, 0], 43, 14);
  fill(pen, mouth, radial(pen, [0, 0], 44, "#fff", light, body));
  cord(pen, mouth, tonesOf(hue, 0.2), 5);
  chevron(pen, 0, CREAM, 0.8);
}

export function paintEntry(pen: Pen): void {
  solid(pen, "M-42 -13H42L32 6H-32Z", GOLD, 3);
  chevron(pen, -3, CREAM, 0.8);
}

export function paintExit(pen: Pen): void {
  solid(pen, box(-38, -5, 76, 11, 5), MINT, 2);
  solid(pen, "M-9 -14H9V-2H19L0 17 -19 -2H-9Z", MINT, 3);
}

export function paintGravity(pen: Pen): void {
  chevron(pen, 0, ["#fff", "#e6dcff", "", "#1b1145"]);
}

/** Runs a painter at a cell, turned so that down is along `step`, and `ahead` of the cell's middle that way. */
function at(
  pen: Pen,
  { width }: Position,
  cell: number,
  [dx, dy]: Point,
  ahead: number,
  paint: () => void,
): void {
  const [x, y] = placeOf(cell, width);
  placed(pen, [x + 0.5 + dx * ahead, y + 0.5 + dy * ahead], 0.01, paint, -Math.atan2(dx, dy) / (2 * Math.PI));
}

/** The belts, which lie under the pieces. The pen's unit is one cell. */
export function paintBelts(pen: Pen, position: Position): void {
  for (const belt of position.belts ?? []) {
    for (const [index, cell] of belt.entries()) {
      at(pen, position, cell, beltStep(belt, index, position.width), 0, () => paintBelt(pen));
    }
  }
}

/** Which fittings are worth pointing out. Gems that come in at the top and fall down need no sign. */
export function fittingsOf(position: Position) {
  const { cells, kinds, portals = [], belts = [], spawn = [], chutes, width } = position;
  const present = [...cells.keys()].filter((cell) => cells[cell] !== "#");
  const isBent = present.some((cell) => headingAt(position, cell) !== "down");
  const tops = present.filter(
    (cell) => !present.some((other) => other < cell && other % width === cell % width),
  );
  const entries = position.entries ?? [];
  const isUsual = !isBent && entries.length === tops.length && entries.every((cell) => tops.includes(cell));
  const sources = new Map(
    spawn.toReversed().flatMap(({ piece, at }) => (at ?? []).map((cell) => [cell, piece] as const)),
  );
  const made = (kinds ?? []).flatMap(({ becomes = [] }) => becomes);
  const leaves = [...cells, ...made, ...spawn.map(({ piece }) => piece)].some(
    (token) => readPiece(token, kinds)?.kind.exits,
  );
  return {
    portals,
    belts,
    sources,
    pulled: isBent ? present : [],
    entries: [...new Set([...(isUsual ? [] : entries), ...sources.keys()])],
    // An editor has no chutes worked out, and shows every exit that it names.
    exits: leaves || !chutes ? (position.exits ?? []) : [],
  };
}

/** Paints the signs that lie over the pieces. The pen's unit is one cell. */
export function paintFittings(pen: Pen, position: Position, paintToken: (token: string) => void): void {
  const { portals, belts, sources, pulled, entries, exits } = fittingsOf(position);
  const edge = (cell: number, ahead: number, paint: () => void) =>
    at(pen, position, cell, fallAt(position, cell), ahead, paint);
  for (const cell of pulled) edge(cell, 0.47, () => paintGravity(pen));
  for (const belt of belts) {
    for (const [index, cell] of belt.entries()) {
      at(pen, position, cell, beltStep(belt, index, position.width), 0.5, () => chevron(pen, 0, GOLD, 1.1));
    }
  }
  for (const cell of entries) edge(cell, -0.53, () => paintEntry(pen));
  for (const [cell, token] of sources) {
    const [[x, y], [dx, dy]] = [placeOf(cell, position.width), fallAt(position, cell)];
    placed(pen, [x + 0.5 - 0.62 * dx, y + 0.5 - 0.62 * dy], 0.0044, () => {
      solid(pen, disc(0, 0, 52), GOLD);
      fill(pen, disc(0, 0, 44), "#2a1560");
      placed(pen, [0, 0], 0.9, () => paintToken(token));
    });
  }
  for (const cell of exits) edge(cell, 0.54, () => paintExit(pen));
  for (const [index, [from = 0, to = 0]] of portals.entries()) {
    const paint = () => paintPortal(pen, PORTAL_HUES[index % PORTAL_HUES.length] ?? 0);
    edge(from, 0.5, paint);
    edge(to, -0.5, paint);
  }
}

export function hasSigns(position: Position): boolean {
  const { portals, belts, pulled, entries, exits } = fittingsOf(position);
  return [portals, belts, pulled, entries, exits].some(({ length }) => length > 0);
}
