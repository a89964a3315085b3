/** The pictures that effects are made of. Where there is an `age`, it runs from 0 to 1 over the effect. */

import { gemColor } from "./gems";
import { disc, fill, glint, inscribe, isolated, linear, type Pen, polar, polygon, radial, TURN } from "./pen";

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

/** Where the cracks of a bursting piece run, in turns from the top. */
const CRACKS = [0.04, 0.2, 0.33, 0.52, 0.64, 0.86, 1.04];

/** A piece flashes and flies apart round a star of light. It starts at two thirds of the square. */
export function paintBurst(pen: Pen, piece: CanvasImageSource, material: string, age: number): void {
  const apart = 1 - (1 - Math.max(0, age - 0.1) / 0.9) ** 2;
  for (const [index, to] of CRACKS.slice(1).entries()) {
    const from = CRACKS[index] ?? 0;
    const [x, y] = polar(17, (from + to) / 2);
    const size = 1.08 - apart ** 3;
    isolated(pen, () => {
      pen.translate(x * (1.08 + 1.4 * apart), y * (1.08 + 1.4 * apart));
      pen.rotate((index % 2 ? 1.1 : -0.8) * apart ** 2);
      pen.transform(size, 0, 0, size, -x * size, -y * size);
      if (apart > 0) pen.clip(polygon([[0, 0], polar(70, from), polar(70, to)]));
      pen.drawImage(piece, -33.5, -33.5, 67, 67);
    });
    if (apart === 0) break;
  }
  pen.globalCompositeOperation = "source-atop";
  fill(
    pen,
    disc(0, 0, 50),
    `rgb(255 255 255 / ${age < 0.15 ? 0.35 + 4 * age : Math.max(0, 0.5 - 1.4 * age)})`,
  );
  pen.globalCompositeOperation = "destination-over";
  pen.globalAlpha = Math.min(1, 1.7 * (1 - age)) ** 2;
  const radius = 49 - 22 * age;
  const glow = ["#fff", gemColor(material, 0.72), gemColor(material, 0.55, 0.45), gemColor(material, 0.5, 0)];
  fill(pen, disc(0, 0, radius), radial(pen, [0, 0], radius, ...glow));
  pen.globalCompositeOperation = "source-over";
  pen.globalAlpha = 1;
  if (age > 0.1 && age < 0.8) glint(pen, [0, 0], 48 * Math.sin((Math.PI * (age - 0.05)) / 0.78));
}

export function paintSparkle(pen: Pen, age: number): void {
  pen.rotate(age * 0.9);
  glint(pen, [0, 0], 48 * Math.sin(Math.PI * (0.08 + 0.9 * age)));
}

/** A ball of fire that opens into a ring, so that the board shows through it. */
export function paintBlast(pen: Pen, age: number): void {
  const radius = 22 + 27 * (1 - (1 - age) ** 3);
  const heart = `rgb(255 255 255 / ${Math.max(0, 1.15 - 2.2 * age)})`;
  const body = `rgb(255 226 130 / ${Math.max(0, 1.1 - 1.6 * age)})`;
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
