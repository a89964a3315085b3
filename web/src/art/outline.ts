import type { Point } from "./shapes";

/** The edge of a set of cells as a path with rounded corners, in units of one cell. */
export function outlineOf(cells: Iterable<number>, width: number, radius: number): Path2D {
  const inside = new Set(cells);
  const has = (x: number, y: number) => x >= 0 && x < width && inside.has(y * width + x);
  // Walking clockwise from the corner (x, y): the cell on the right is inside, the one on the left is not.
  const isEdge = (x: number, y: number, dx: number, dy: number) =>
    has(x + (dx - dy - 1) / 2, y + (dx + dy - 1) / 2) && !has(x + (dx + dy - 1) / 2, y + (dy - dx - 1) / 2);

  const path = new Path2D();
  const walked = new Set<number>();
  for (const start of inside) {
    const [left, top] = [start % width, Math.floor(start / width)];
    if (walked.has(start) || !isEdge(left, top, 1, 0)) continue;
    path.moveTo(left + 0.5, top);
    let [x, y, dx, dy] = [left, top, 1, 0];
    do {
      if (dx === 1) walked.add(y * width + x);
      x += dx;
      y += dy;
      const turns: Point[] = [
        [-dy, dx],
        [dx, dy],
      ];
      [dx, dy] = turns.find((turn) => isEdge(x, y, ...turn)) ?? [dy, -dx];
      path.arcTo(x, y, x + dx / 2, y + dy / 2, radius);
    } while (x !== left || y !== top || dx !== 1);
    path.closePath();
  }
  return path;
}
