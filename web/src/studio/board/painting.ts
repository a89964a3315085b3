import type { Position } from "../../board/options";
import type { Setup } from "../../engine";

export const MAX_SIDE = 16;

/** A cell by its name in a level file, or `ice0` to `ice3`, `chain` or `erase`. */
export type Brush = string;
export type Drawing = Pick<Setup, "width" | "height" | "board" | "ice">;

export interface Mirror {
  leftRight: boolean;
  topBottom: boolean;
}

export function positionOf({ width, height, board, ice }: Drawing): Position {
  return { width, height, cells: board, ice };
}

/** What an erased or added cell holds: nothing in a puzzle that is written out and never refilled. */
export function blankOf({ refill, board }: Setup): string {
  return refill === "none" && !board.includes("?") ? "." : "?";
}

export function painted(drawing: Drawing, cells: readonly number[], brush: Brush, blank: string): Drawing {
  const [board, ice] = [[...drawing.board], [...drawing.ice]];
  for (const cell of cells) {
    const old = board[cell] ?? "#";
    if (brush.startsWith("ice")) ice[cell] = old === "#" ? 0 : Number(brush.slice(3));
    else if (brush === "chain") board[cell] = chained(old);
    else board[cell] = brush === "erase" ? blank : brush;
    if (brush === "#" || brush === "erase") ice[cell] = 0;
  }
  return { width: drawing.width, height: drawing.height, board, ice };
}

/** A chain holds a gem, so on anything else it brings a dealt one. */
function chained(cell: string): string {
  return /^[RSETAPOD]/.test(cell) ? `${cell[0]}!` : "?!";
}

/** The brush that would paint what a cell holds. */
export function brushOf({ board, ice }: Drawing, cell: number): Brush {
  const name = board[cell] ?? "#";
  if (name.endsWith("!")) return "chain";
  return name === "?" && ice[cell] ? `ice${ice[cell]}` : name;
}

/** `cells` and their reflections. */
export function mirrored({ width, height }: Drawing, cells: readonly number[], mirror: Mirror): number[] {
  return cells.flatMap((cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    const rows = mirror.topBottom ? [row, height - 1 - row] : [row];
    const columns = mirror.leftRight ? [column, width - 1 - column] : [column];
    return rows.flatMap((y) => columns.map((x) => y * width + x));
  });
}

/** The cells that look like `start` and are joined to it. */
export function region({ width, board, ice }: Drawing, start: number): number[] {
  const found = new Set([start]);
  for (const cell of found) {
    const neighbours = [cell - width, cell + width];
    if (cell % width > 0) neighbours.push(cell - 1);
    if (cell % width < width - 1) neighbours.push(cell + 1);
    for (const next of neighbours)
      if (board[next] === board[start] && ice[next] === ice[start]) found.add(next);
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
  const fit = <Value>(values: readonly Value[], filler: Value) =>
    Array.from({ length: width * height }, (_, cell) => {
      const [row, column] = [Math.floor(cell / width), cell % width];
      return (column < drawing.width ? values[row * drawing.width + column] : undefined) ?? filler;
    });
  return { width, height, board: fit(drawing.board, blank), ice: fit(drawing.ice, 0) };
}

/** The drawing moved by a cell. What leaves at one edge comes back at the other, so nothing is lost. */
export function shifted({ width, height, board, ice }: Drawing, across: number, down: number): Drawing {
  const move = <Value>(values: readonly Value[]) =>
    values.map((own, cell) => {
      const row = (Math.floor(cell / width) - down + height) % height;
      return values[row * width + ((cell - across + width) % width)] ?? own;
    });
  return { width, height, board: move(board), ice: move(ice) };
}
