/** Shadow, edge and shine, which make a flat outline a thing. */

import { fill, isolated, linear, type Pen, radial, stroke, within } from "./pen";
import { disc, oval, type Point, polar, polygon, shape } from "./shapes";
import type { Tones } from "./tones";

/** The dark edge and soft shadow that lift a piece off the tray. */
export function ground(pen: Pen, path: Path2D, edge: string, shadow = "#05011aa0"): void {
  const { a, b } = pen.getTransform();
  const pixels = Math.hypot(a, b);
  isolated(pen, () => {
    pen.shadowColor = shadow;
    pen.shadowBlur = 4 * pixels;
    pen.shadowOffsetY = 3 * pixels;
    fill(pen, path, edge);
  });
  stroke(pen, path, edge, 3);
}

/** A glossy, rounded thing: an outline, its body, a lit edge above and a shaded one below. */
export function solid(pen: Pen, outline: Path2D | string, [light, body, dark, edge]: Tones, depth = 5): void {
  const path = shape(outline);
  ground(pen, path, edge);
  fill(pen, path, dark);
  within(pen, path, () => {
    pen.translate(-0.35 * depth, -depth);
    fill(pen, path, light);
    pen.clip(path, "evenodd");
    pen.translate(0.55 * depth, 1.55 * depth);
    fill(pen, path, body);
  });
}

/** A line with an outline, as a rope or a wire. */
export function cord(pen: Pen, line: Path2D | string, [light, body, , edge]: Tones, width: number): void {
  const path = shape(line);
  stroke(pen, path, edge, width + 3.2);
  stroke(pen, path, body, width);
  isolated(pen, () => {
    pen.translate(-0.12 * width, -0.2 * width);
    stroke(pen, path, light, 0.32 * width);
  });
}

/** The reflection on something polished. */
export function gloss(pen: Pen, [x, y]: Point, size: number, tilt = -0.8): void {
  const ink = linear(pen, [x - size / 2, y - size / 2], [x + size, y + size], "#fffffff0", "#ffffff20");
  fill(pen, oval([x, y], size, size / 2, tilt), ink);
}

/** A four-pointed flash of light. */
export function glint(pen: Pen, [x, y]: Point, size: number): void {
  fill(pen, disc(x, y, size * 0.7), radial(pen, [x, y], size * 0.7, "#ffffffb0", "#ffffff30", "#ffffff00"));
  const points = Array.from({ length: 8 }, (_, index): Point => {
    const [dx, dy] = polar(index % 2 ? size * 0.17 : size, index / 8);
    return [x + dx, y + dy];
  });
  fill(pen, polygon(points), "#fff");
}
