/** The pictures that effects are made of. Where there is an `age`, it runs from 0 to 1 over the effect. */

import { gemColor } from "./gems";
import { type Kinds, readPiece } from "./kinds";
import { type Debris, lookOf } from "./looks";
import { fill, inscribe, isolated, linear, type Pen, radial, stroke, within } from "./pen";
import { glint } from "./relief";
import { disc, type Point, polar, polygon, TURN } from "./shapes";
import { shade } from "./tones";

const BASE_DEBRIS: Record<string, Debris> = {
  ice: { shape: "shard", light: "#f2fdff", dark: "#8fd3f7" },
  crates: { shape: "plank", light: "#f3c27c", dark: "#a4622a" },
  chains: { shape: "chunk", light: "#f4f7ff", dark: "#8a93b5" },
  coins: { shape: "star", light: "#fff6c8", dark: "#ffc23d" },
  wall: { shape: "chunk", light: "#ffd0ae", dark: "#c95a2a" },
};

const SHAPES: Record<Debris["shape"], string> = {
  shard: "M0 -48 32 6 -4 46 -30 -4Z",
  chunk: "M-14 -38 28 -28 38 14 6 38 -36 16Z",
  plank: "M-12 -48 4 -40 14 -47 12 44 0 36 -13 48Z",
  drop: "M0 -44Q30 0 28 16A28 28 0 0 1 -28 16Q-30 0 0 -44Z",
  leaf: "M0 -48Q44 0 0 48Q-44 0 0 -48Z",
  paper: "M-38 -26Q0 -36 38 -26V26Q0 16 -38 26Z",
  star: "M0 -46 13 -16 45 -14 20 8 28 40 0 22 -28 40 -20 8 -45 -14 -13 -16Z",
};

/** What flies when a piece, a cover or a "wall" breaks. */
export function debrisFrom(token: string, kinds?: Kinds): Debris {
  const piece = readPiece(token, kinds);
  const own = piece?.isBase === false ? lookOf(piece.kind)?.debris : BASE_DEBRIS[piece?.kind.name ?? token];
  const color = piece?.color ?? "";
  return own ?? { shape: "shard", light: gemColor(color, 0.82), dark: gemColor(color, 0.5) };
}

/** A tumbling bit of debris. */
export function paintShard(pen: Pen, { shape, light, dark }: Debris, age: number): void {
  pen.rotate(age * TURN * (shape === "drop" ? 0.2 : 1.25));
  pen.scale(1 - 0.85 * age ** 3, 1 - 0.85 * age ** 3);
  fill(pen, SHAPES[shape], dark);
  within(pen, SHAPES[shape], () => fill(pen, "M-50 -50H0L8 2 -4 50H-50Z", light));
}

/** A round billow, lit from the top left. Its edge is soft. */
function billow(pen: Pen, [x, y]: Point, radius: number, ramp: readonly string[], tone: number): void {
  const inks = [
    shade(ramp, tone + 0.22),
    shade(ramp, tone + 0.08),
    shade(ramp, tone - 0.1),
    shade(ramp, tone - 0.25, 0),
  ];
  const ink = pen.createRadialGradient(x - radius / 4, y - radius / 3, 0, x, y, radius);
  for (const [index, stop] of [0, 0.5, 0.86, 1].entries()) ink.addColorStop(stop, inks[index] ?? "");
  fill(pen, disc(x, y, radius), ink);
}

/** From cold smoke to white heat. */
const FIRE = ["#5a3a8c", "#b03a6a", "#ff4a1f", "#ffa226", "#ffe866", "#ffffff"];
const STEAM = ["#8f80d9", "#d9d2ff", "#ffffff", "#ffe07a"];

/** A puff that swells and thins. */
export function paintSmoke(pen: Pen, age: number): void {
  const size = 0.55 + 0.45 * Math.sqrt(age);
  pen.globalAlpha = 1 - age ** 2;
  for (const [index, radius] of [24, 19, 29].entries()) {
    billow(pen, polar(19 * size, index * 0.37 + age / 5), radius * size, STEAM, 0.85 - 0.6 * age);
  }
}

/** A cell that is hit lights up. */
export function paintFlash(pen: Pen, age: number): void {
  pen.globalAlpha = 0.7 * (1 - age);
  pen.beginPath();
  pen.roundRect(-48, -48, 96, 96, 14);
  pen.fillStyle = age < 0.3 ? "#fff" : "#ffc23d";
  pen.fill();
}

/** Sights that close on a target. */
export function paintSights(pen: Pen, age: number): void {
  const size = 1 - 0.3 * Math.min(1, 3 * age);
  pen.rotate(age * 1.5);
  pen.scale(size, size);
  const sights = disc(0, 0, 36);
  sights.addPath(new Path2D("M0 -45V-24M0 45V24M-45 0H-24M45 0H24"));
  stroke(pen, sights, "#4d0419", 10);
  stroke(pen, sights, "#fff", 5);
}

/** Where the cracks of a bursting piece run, in turns from the top. */
const CRACKS = [0.04, 0.2, 0.33, 0.52, 0.64, 0.86, 1.04];

/** A piece flashes and flies apart in a spray of light. It starts at two thirds of the square. */
export function paintBurst(pen: Pen, piece: CanvasImageSource, color: string, age: number): void {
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
  const glow = ["#fff", gemColor(color, 0.72), gemColor(color, 0.55, 0.45), gemColor(color, 0.5, 0)];
  fill(pen, disc(0, 0, radius), radial(pen, [0, 0], radius, ...glow));
  pen.globalCompositeOperation = "source-over";
  pen.globalAlpha = 1;
  if (age < 0.1 || age > 0.65) return;
  const ring = (age - 0.1) / 0.55;
  const [outer, inner] = [26 + 23 * Math.sqrt(ring), 12 + 34 * ring];
  for (let spark = 0; spark < 8; spark++) {
    const turns = spark / 8 + 0.04;
    const [left, right] = [-0.018, 0.018].map((by) => polar((outer + inner) / 2, turns + by * (1 - ring)));
    if (left && right)
      fill(pen, polygon([polar(inner, turns), left, polar(outer, turns), right]), gemColor(color, 0.92));
  }
  pen.rotate(0.5 + age);
  glint(pen, [0, 0], 40 * Math.sin(Math.PI * (0.2 + 0.8 * ring)));
}

export function paintSparkle(pen: Pen, age: number): void {
  pen.rotate(age * 0.9);
  glint(pen, [0, 0], 48 * Math.sin(Math.PI * (0.08 + 0.9 * age)));
}

/** A flash, then a ball of fire that cools and opens, so that the board shows through it. */
export function paintBlast(pen: Pen, age: number): void {
  const spread = 1 - (1 - age) ** 3;
  pen.globalAlpha = Math.min(1, 2.2 * (1 - age));
  // From the rim inwards, each turned by the golden angle, so that no two line up.
  for (let puff = 21; puff >= 0; puff--) {
    const out = Math.sqrt(puff / 21);
    const reach = out * (14 + 21 * spread) + (1 - out) * 24 * age;
    const radius = (12 + ((puff * 7) % 8)) * (0.75 + 0.25 * spread) * (1 - age ** 2 * (1.05 - 0.5 * out));
    const tone = 1.08 - 0.42 * out - 0.72 * age;
    billow(pen, polar(reach, puff * 0.382), Math.max(0.1, Math.min(radius, 49 - reach)), FIRE, tone);
  }
  if (age > 0.4) return;
  pen.globalAlpha = 1 - (2.5 * age) ** 2;
  const spikes = Array.from({ length: 26 }, (_, index) =>
    polar(index % 2 ? 13 + 8 * spread : (33 + ((index * 5) % 17)) * (0.8 + 0.2 * spread), index / 26),
  );
  fill(pen, polygon(spikes), radial(pen, [0, 0], 48, "#fff", "#fff", "#fff3a0", "#ffc23d"));
}

/** Shafts of light that fade outwards, and turn by one of their number. */
export function paintRays(pen: Pen, age: number): void {
  pen.rotate((age * TURN) / 6);
  const ink = radial(pen, [0, 0], 49, "#ffffff", "#fff6c8", "#ffd25790", "#ffb81f00");
  for (let ray = 0; ray < 12; ray++) {
    const half = ray % 2 ? 0.011 : 0.022;
    fill(pen, polygon([[0, 0], polar(49, ray / 12 - half), polar(49, ray / 12 + half)]), ink);
  }
  fill(pen, disc(0, 0, 27), radial(pen, [0, 0], 27, "#fff", "#fff6c8c0", "#ffd25700"));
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
    '"Lilita One"',
  );
}
