import type { Position } from "../../art";
import type { Setup } from "../../engine";
import { renumbered } from "../flow/edits";
import { kindOf } from "../pieces/kinds";

export const MAX_SIDE = 16;

/**
 * A base cell by its name in a level file, or `ice0` to `ice3`, `chain` or `erase`. A level's own tokens
 * could be spelt like those, so they follow `piece ` or `cover `. A bare `cover ` takes a cover off.
 */
export type Brush = string;
export type Drawing = Pick<
  Setup,
  "width" | "height" | "board" | "ice" | "covers" | "kinds" | "flow" | "spawn"
>;

export interface Mirror {
  leftRight: boolean;
  topBottom: boolean;
}

export function positionOf({ width, height, board, ice, covers, kinds, flow, spawn }: Drawing): Position {
  return { ...flow, width, height, cells: board, ice, covers, kinds, spawn };
}

/** What an erased or added cell holds: nothing in a puzzle that is written out and never refilled. */
export function blankOf({ refill, board }: Setup): string {
  return refill === "none" && !board.includes("?") ? "." : "?";
}

/** The token in a brush of a level's own. */
export function tokenIn(brush: Brush): string | undefined {
  return brush.split(" ")[1];
}

export function painted(drawing: Drawing, cells: readonly number[], brush: Brush, blank: string): Drawing {
  const next = { ...drawing, board: [...drawing.board], ice: [...drawing.ice], covers: [...drawing.covers] };
  const { board, ice, covers } = next;
  for (const cell of cells) {
    const old = board[cell] ?? "#";
    if (/^ice\d$/.test(brush)) ice[cell] = old === "#" ? 0 : Number(brush.slice(3));
    else if (brush.startsWith("cover ")) covers[cell] = (old !== "#" && tokenIn(brush)) || null;
    else if (brush === "chain") place(next, cell, chained(old), blank);
    else place(next, cell, brush === "erase" ? blank : (tokenIn(brush) ?? brush), blank);
    if (brush === "erase") [ice[cell], covers[cell]] = [0, null];
  }
  return withBoard(next, board);
}

/** The drawing with another board of its size. What lay on or named a cell that is now a hole goes. */
export function withBoard(drawing: Drawing, board: string[]): Drawing {
  const isHole = (cell: number) => board[cell] === "#";
  return {
    ...drawing,
    ...renumbered(drawing, (cell) => (isHole(cell) ? undefined : cell), drawing.width),
    board,
    ice: drawing.ice.map((layers, cell) => (isHole(cell) ? 0 : layers)),
    covers: drawing.covers.map((cover, cell) => (isHole(cell) ? null : cover)),
  };
}

/** Puts a piece down whole, from its top left if there is room, and takes away whole what it lands on. */
function place(drawing: Drawing, cell: number, token: string, blank: string): void {
  const { width, height, board } = drawing;
  const [columns, rows] = kindOf(token, drawing.kinds)?.size ?? [1, 1];
  if (columns > width || rows > height) return;
  const first =
    Math.min(Math.floor(cell / width), height - rows) * width + Math.min(cell % width, width - columns);
  const cells = rectangle(drawing, first, first + (rows - 1) * width + columns - 1);
  // A stroke passes over the large piece that it has just laid.
  if (cells.some((each) => board[each] === token)) return;
  const broken = largePieces(drawing).filter((piece) => piece.some((part) => cells.includes(part)));
  for (const part of broken.flat()) board[part] = blank;
  for (const part of cells) board[part] = token;
}

function largePieces(drawing: Drawing): number[][] {
  const pieces: number[][] = [];
  for (const [first, token] of drawing.board.entries()) {
    const [columns, rows] = kindOf(token, drawing.kinds)?.size ?? [1, 1];
    if (columns * rows === 1 || pieces.some((piece) => piece.includes(first))) continue;
    const cells = rectangle(drawing, first, first + (rows - 1) * drawing.width + columns - 1);
    pieces.push(cells.filter((cell) => drawing.board[cell] === token));
  }
  return pieces;
}

/** A chain holds a gem, so on anything else it brings a dealt one. */
function chained(cell: string): string {
  return /^[RSETAPOD]/.test(cell) ? `${cell[0]}!` : "?!";
}

/** The brush that would paint what a cell holds. */
export function brushOf({ board, ice, covers, kinds }: Drawing, cell: number): Brush {
  const name = board[cell] ?? "#";
  if (covers[cell]) return `cover ${covers[cell]}`;
  if (kindOf(name, kinds)) return `piece ${name}`;
  if (name.endsWith("!")) return "chain";
  return name === "?" && ice[cell] ? `ice${ice[cell]}` : name;
}

/** `cells` and their reflections, for a brush that reaches so many columns and rows from each. */
export function mirrored(
  { width, height }: Drawing,
  cells: readonly number[],
  mirror: Mirror,
  [across, down]: readonly [number, number] = [1, 1],
): number[] {
  return cells.flatMap((cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    const rows = mirror.topBottom ? [row, Math.max(height - down - row, 0)] : [row];
    const columns = mirror.leftRight ? [column, Math.max(width - across - column, 0)] : [column];
    return rows.flatMap((y) => columns.map((x) => y * width + x));
  });
}

/** The cells that look like `start` and are joined to it. */
export function region({ width, board, ice, covers }: Drawing, start: number): number[] {
  const found = new Set([start]);
  const isAlike = (cell: number) => [board, ice, covers].every((layer) => layer[cell] === layer[start]);
  for (const cell of found) {
    const neighbours = [cell - width, cell + width];
    if (cell % width > 0) neighbours.push(cell - 1);
    if (cell % width < width - 1) neighbours.push(cell + 1);
    for (const next of neighbours.filter(isAlike)) found.add(next);
  }
  return [...found];
}

/** The cells of the rectangle with these opposite corners. */
export function rectangle({ width, board }: Drawing, corner: number, opposite: number): number[] {
  const isWithin = (cell: number, along: (cell: number) => number) =>
    (along(cell) - along(corner)) * (along(cell) - along(opposite)) <= 0;
  const row = (cell: number) => Math.floor(cell / width);
  const column = (cell: number) => cell % width;
  return [...board.keys()].filter((cell) => isWithin(cell, row) && isWithin(cell, column));
}

/** The drawing cut or extended at its right and bottom edges. */
export function resized(drawing: Drawing, width: number, height: number, blank: string): Drawing {
  return moved(drawing, width, height, blank, (row, column) =>
    row < height && column < width ? row * width + column : undefined,
  );
}

/** The drawing moved by a cell. What leaves at one edge comes back at the other. */
export function shifted(drawing: Drawing, across: number, down: number): Drawing {
  const { width, height } = drawing;
  const to = (row: number, column: number) =>
    ((row + down + height) % height) * width + ((column + across + width) % width);
  return moved(drawing, width, height, "?", to);
}

/** The drawing on a board of this size, with each cell where `to` puts it. */
function moved(
  drawing: Drawing,
  width: number,
  height: number,
  blank: string,
  to: (row: number, column: number) => number | undefined,
): Drawing {
  const target = (cell: number) => to(Math.floor(cell / drawing.width), cell % drawing.width);
  const move = <Value>(values: readonly Value[], filler: Value) => {
    const all = Array<Value>(width * height).fill(filler);
    for (const [cell, value] of values.entries()) {
      const place = target(cell);
      if (place !== undefined) all[place] = value;
    }
    return all;
  };
  const { flow, spawn } = renumbered(drawing, target, width);
  const gravity = flow.gravity.length > 1 ? move(flow.gravity, "down") : flow.gravity;
  return {
    width,
    height,
    board: move(drawing.board, blank),
    ice: move(drawing.ice, 0),
    covers: move(drawing.covers, null),
    kinds: drawing.kinds,
    flow: { ...flow, gravity },
    spawn,
  };
}
