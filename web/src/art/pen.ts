/** Drawing helpers. Every painter works in a square from -50 to 50, lit from the top left. */

import { type Point, shape, TURN } from "./shapes";

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Painter = (pen: Pen) => void;
export type Ink = string | CanvasGradient;

/** Evenly spaced colours along a line. */
export function linear(pen: Pen, from: Point, to: Point, ...colors: string[]): CanvasGradient {
  return spread(pen.createLinearGradient(...from, ...to), colors);
}

/** Evenly spaced colours outwards from a point. */
export function radial(pen: Pen, centre: Point, radius: number, ...colors: string[]): CanvasGradient {
  return spread(pen.createRadialGradient(...centre, 0, ...centre, radius), colors);
}

function spread(gradient: CanvasGradient, colors: string[]): CanvasGradient {
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}

export function fill(pen: Pen, path: Path2D | string, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill(shape(path), "evenodd");
}

export function stroke(pen: Pen, path: Path2D | string, ink: Ink, width: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.lineJoin = "round";
  pen.lineCap = "round";
  pen.stroke(shape(path));
}

/** Runs `paint`, then puts the pen's state back. */
export function isolated(pen: Pen, paint: () => void): void {
  pen.save();
  paint();
  pen.restore();
}

export function within(pen: Pen, path: Path2D | string, paint: () => void): void {
  isolated(pen, () => {
    pen.clip(shape(path), "evenodd");
    paint();
  });
}

/** Runs `paint` in a square that is moved, scaled and turned. */
export function placed(pen: Pen, [x, y]: Point, scale: number, paint: () => void, turns = 0): void {
  isolated(pen, () => {
    pen.transform(scale, 0, 0, scale, x, y);
    pen.rotate(turns * TURN);
    paint();
  });
}

/** Bold, centred text with an outline. */
export function inscribe(
  pen: Pen,
  text: string,
  [x, y]: Point,
  size: number,
  ink: Ink,
  outline: string,
  family = "ui-rounded",
): void {
  pen.font = `800 ${size}px ${family}, system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.lineJoin = "round";
  pen.lineWidth = size * 0.2;
  pen.strokeStyle = outline;
  pen.fillStyle = ink;
  pen.strokeText(text, x, y + size * 0.36);
  pen.fillText(text, x, y + size * 0.36);
}
