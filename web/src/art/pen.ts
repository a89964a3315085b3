/** Drawing helpers. Every painter works in a square from -50 to 50, lit from the top left. */

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Painter = (pen: Pen) => void;
export type Point = readonly [x: number, y: number];
export type Ink = string | CanvasGradient;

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

/** A colour in the light, as it is, in the shade, and for its outline. */
export type Tones = readonly [light: string, body: string, dark: string, edge: string];

export const GOLD: Tones = ["#fff6c8", "#ffce45", "#d9861a", "#5a2f04"];
export const IRON: Tones = ["#ffffff", "#c3cbe4", "#737da6", "#1f1c3a"];
export const RED: Tones = ["#ffab9c", "#ff3b47", "#bd0b31", "#4d0419"];
export const WOOD: Tones = ["#f7c985", "#d18e45", "#93541f", "#3a1b08"];
export const CREAM: Tones = ["#ffffff", "#fff3dd", "#e2bd92", "#6b4426"];

export function tonesOf(hue: number, chroma = 0.19): Tones {
  const tone = (lightness: number, share: number) => `oklch(${lightness} ${chroma * share} ${hue})`;
  return [tone(0.92, 0.45), tone(0.72, 1), tone(0.52, 0.9), tone(0.26, 0.5)];
}

export function shape(path: Path2D | string): Path2D {
  return typeof path === "string" ? new Path2D(path) : path;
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

/** Runs `paint` in a square that is moved, scaled and turned. */
export function placed(pen: Pen, [x, y]: Point, scale: number, paint: () => void, turns = 0): void {
  isolated(pen, () => {
    pen.transform(scale, 0, 0, scale, x, y);
    pen.rotate(turns * TURN);
    paint();
  });
}

export function starOf(points: number, outer: number, inner: number): Path2D {
  return polygon(
    Array.from({ length: 2 * points }, (_, index) => polar(index % 2 ? inner : outer, index / points / 2)),
  );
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

/** The colour at `tone`, from 0 to 1, along a ramp of six-digit hex colours. */
export function shade(ramp: readonly string[], tone: number, opacity = 1): string {
  const place = Math.min(Math.max(tone, 0), 0.999) * (ramp.length - 1);
  const step = Math.floor(place);
  const channel = (color: string | undefined, at: number) =>
    Number.parseInt(color?.slice(at, at + 2) ?? "0", 16);
  const mixed = [1, 3, 5].map((at) => {
    const low = channel(ramp[step], at);
    return Math.round(low + (channel(ramp[step + 1], at) - low) * (place - step));
  });
  return `rgb(${mixed.join(" ")} / ${opacity})`;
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
