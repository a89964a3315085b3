/** The pictures that effects are made of. Where there is an `age`, it runs from 0 to 1 over the effect. */

import { gemColor } from "./gems";
import {
  disc,
  fill,
  glint,
  inscribe,
  isolated,
  linear,
  type Pen,
  polar,
  polygon,
  radial,
  stroke,
  TURN,
} from "./pen";

const DEBRIS: Record<string, [light: string, dark: string]> = {
  ice: ["#f2fdff", "#8fd3f7"],
  wood: ["#f3c27c", "#a4622a"],
  steel: ["#f4f7ff", "#8a93b5"],
};

/** A tumbling splinter of a gem (by its letter), or of "ice", "wood" or "steel". */
export function paintShard(pen: Pen, material: string, age: number): void {
  const [light, dark] = DEBRIS[material] ?? [gemColor(material, 0.82), gemColor(material, 0.5)];
  pen.rotate(age * TURN * 1.25);
  pen.scale(1 - 0.85 * age ** 3, 1 - 0.85 * age ** 3);
  fill(pen, new Path2D("M0 -48 32 6 -4 46 -30 -4Z"), dark);
  fill(pen, new Path2D("M0 -48 6 2 -4 46 -30 -4Z"), light);
}

/** A piece swells, whitens and bursts into a ring of light. It starts at two thirds of the square. */
export function paintBurst(pen: Pen, piece: CanvasImageSource, material: string, age: number): void {
  const size = age < 0.2 ? 67 + 60 * age : 79 * Math.max(0, 1 - ((age - 0.2) / 0.4) ** 2);
  pen.drawImage(piece, -size / 2, -size / 2, size, size);
  isolated(pen, () => {
    pen.globalCompositeOperation = "source-atop";
    fill(pen, disc(0, 0, 50), `rgb(255 255 255 / ${Math.min(0.8, 0.2 + 1.8 * age)})`);
  });
  const radius = 26 + 23 * (1 - (1 - age) ** 2);
  pen.globalCompositeOperation = "destination-over";
  pen.globalAlpha = Math.min(1, 1.5 * (1 - age)) ** 2;
  const glow = radial(pen, [0, 0], radius, "#fff", gemColor(material, 0.65), gemColor(material, 0.55, 0));
  fill(pen, disc(0, 0, radius), glow);
  if (age < 0.25) return;
  pen.globalCompositeOperation = "source-over";
  pen.globalAlpha = 1 - age ** 2;
  stroke(pen, disc(0, 0, radius - 3), gemColor(material, 0.78), 0.6 + 5 * (1 - age));
  glint(pen, [0, 0], 44 * Math.sin((Math.PI * (age - 0.2)) / 0.8));
}

export function paintSparkle(pen: Pen, age: number): void {
  pen.rotate(age * 0.9);
  glint(pen, [0, 0], 48 * Math.sin(Math.PI * (0.08 + 0.9 * age)));
}

/** A ball of fire that opens into a ring, so that the board shows through it. */
export function paintBlast(pen: Pen, age: number): void {
  const radius = 14 + 35 * (1 - (1 - age) ** 3);
  const heart = `rgb(255 255 255 / ${Math.max(0, 1 - 2.4 * age)})`;
  const body = `rgb(255 226 130 / ${Math.max(0, 0.95 - 1.6 * age)})`;
  pen.globalAlpha = 1 - age ** 2;
  fill(pen, disc(0, 0, radius), radial(pen, [0, 0], radius, heart, heart, body, "#ff9a3db0", "#ff4a2a00"));
  const spikes = Array.from({ length: 24 }, (_, index) =>
    polar(radius * (index % 2 ? 0.3 : index % 4 ? 0.75 : 1), index / 24),
  );
  fill(pen, polygon(spikes), heart);
}

/** Gilded lettering that fills the height of the square. */
export function paintLettering(pen: Pen, text: string): void {
  inscribe(
    pen,
    text,
    [0, -4],
    72,
    linear(pen, [0, -30], [0, 24], "#ffffff", "#fff0b8", "#ffc23d"),
    "#2a1048",
  );
}
