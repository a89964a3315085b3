/** Light that is drawn afresh in each frame. The pen's unit is one cell. */

import type { Pen } from "../art/pen";
import { between, type Point } from "../art/shapes";

/** A shaft of light with a white core. It is pointed at both ends, and widest at `belly` of its length. */
export function beam(pen: Pen, from: Point, to: Point, halfWidth: number, ink: string, belly: number): void {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
  const [x, y] = between(from, to, belly);
  const layer = (color: string, opacity: number, share: number) => {
    const reach = (halfWidth * share) / length;
    const [dx, dy] = [(to[1] - from[1]) * reach, (from[0] - to[0]) * reach];
    pen.globalAlpha = opacity;
    pen.fillStyle = color;
    pen.beginPath();
    pen.moveTo(...from);
    pen.lineTo(x + dx, y + dy);
    pen.lineTo(...to);
    pen.lineTo(x - dx, y - dy);
    pen.fill();
  };
  layer(ink, 0.75, 1);
  layer("#fffbe8", 1, 0.42);
}

/** Lightning, which takes a new path for each `flicker`. A plain one has fewer joints, and no white core. */
export function bolt(pen: Pen, from: Point, to: Point, ink: string, flicker: number, isPlain: boolean): void {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
  const [acrossX, acrossY] = [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
  const joints = 1 + Math.ceil((isPlain ? 1 : 2) * length);
  pen.beginPath();
  // It starts a joint out, so that many together do not hide their source.
  for (let joint = 1; joint <= joints; joint++) {
    const [x, y] = between(from, to, joint / joints);
    const swing = 0.03 + 0.15 * ((0.618 * joint * joint + 0.37 * flicker + 0.3 * to[0]) % 1);
    const aside = joint === joints ? 0 : (joint + flicker) % 2 ? swing : -swing;
    pen.lineTo(x + aside * acrossX, y + aside * acrossY);
  }
  pen.lineJoin = "bevel";
  pen.strokeStyle = ink;
  pen.lineWidth = isPlain ? 0.08 : 0.12;
  pen.stroke();
  if (isPlain) return;
  pen.strokeStyle = "#fff";
  pen.lineWidth = 0.045;
  pen.stroke();
}
