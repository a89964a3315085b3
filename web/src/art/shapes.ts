/** Points and outlines. */

export type Point = readonly [x: number, y: number];

export const TURN = 2 * Math.PI;

export function polygon(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  path.closePath();
  return path;
}

export function disc(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, TURN);
  return path;
}

export function oval([x, y]: Point, across: number, down: number, tilt = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, across, down, tilt, 0, TURN);
  return path;
}

export function box(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** The point at `radius` from the centre, `turns` clockwise from the top. */
export function polar(radius: number, turns: number): Point {
  return [radius * Math.sin(turns * TURN), -radius * Math.cos(turns * TURN)];
}

export function between([x0, y0]: Point, [x1, y1]: Point, share: number): Point {
  return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
}

export function shape(path: Path2D | string): Path2D {
  return typeof path === "string" ? new Path2D(path) : path;
}

export function starOf(points: number, outer: number, inner: number): Path2D {
  return polygon(
    Array.from({ length: 2 * points }, (_, index) => polar(index % 2 ? inner : outer, index / points / 2)),
  );
}
