/** How a level's own kinds are drawn: by a built-in look, by a designer's picture, or else from their traits. */

import { gemTones, paintGem } from "./gems";
import type { Piece, Traits } from "./kinds";
import { fill, inscribe, type Pen, placed, stroke } from "./pen";
import { solid } from "./relief";
import { box, disc } from "./shapes";
import { type Tones, tonesOf, WOOD } from "./tones";

/** The bits that fly when something breaks. */
export interface Debris {
  shape: "shard" | "chunk" | "plank" | "drop" | "leaf" | "paper" | "star";
  light: string;
  dark: string;
}

export interface Look {
  paint(pen: Pen, piece: Piece): void;
  /** By default, shards of its colour. */
  debris?: Debris;
  /** It is painted in its piece's colour. */
  isTinted?: boolean;
  /** It shows its count up to this by itself, and needs no number. */
  shows?: number;
}

interface Wardrobe {
  looks: Record<string, Look>;
  /** Makes a look for a kind that has none. */
  improvise?(kind: Traits): Look;
  pictures: ReadonlyMap<string, CanvasImageSource>;
  /** Goes up whenever any of these changes, and with it what a token looks like. */
  version: number;
}

export const wardrobe: Wardrobe = { looks: {}, pictures: new Map(), version: 0 };

/** Gives the pictures that kinds name as their `look`. */
export function setPictures(pictures: ReadonlyMap<string, CanvasImageSource>): void {
  wardrobe.pictures = pictures;
  wardrobe.version++;
}

export function lookOf(kind: Traits): Look | undefined {
  const name = kind.look ?? kind.name;
  const picture = wardrobe.pictures.get(name);
  if (picture) return { paint: (pen) => pen.drawImage(picture, -48, -48, 96, 96) };
  return Object.hasOwn(wardrobe.looks, name) ? wardrobe.looks[name] : wardrobe.improvise?.(kind);
}

export function debrisOf([light, , dark]: Tones, shape: Debris["shape"]): Debris {
  return { shape, light, dark };
}

/** A number on a plate. */
export function paintCount(pen: Pen, text: string, plate = "#2a1560"): void {
  const half = Math.max(16, 5 + 8.5 * text.length);
  const path = box(-half, -16, 2 * half, 32, 16);
  stroke(pen, path, "#1a0c40", 7);
  fill(pen, path, plate);
  stroke(pen, path, "#fff", 3);
  inscribe(pen, text, [0, 0], 27, "#fff", plate);
}

/** Paints a piece or a cover so that its longer side fills the square. */
export function paintOwn(pen: Pen, piece: Piece, lettered: boolean): void {
  const { kind, count, color } = piece;
  const look = lookOf(kind);
  const [columns = 1, rows = 1] = kind.size ?? [];
  const cell = 1 / Math.max(columns, rows);
  const [right, foot] = [50 * columns * cell, 50 * rows * cell];
  if (columns !== rows) solid(pen, box(2 - right, 2 - foot, 2 * right - 4, 2 * foot - 4, 5), WOOD, 2);
  if (!look) solid(pen, disc(0, 0, 40), tonesOf(300));
  placed(pen, [0, 0], Math.min(columns, rows) * cell, () => look?.paint(pen, piece));
  if (color && !look?.isTinted) placed(pen, [-24, 24], 0.52, () => paintGem(pen, color, lettered));
  else if (color && lettered) inscribe(pen, color, [-30, 30], 30, "#fff", gemTones(color)[3]);

  const isCounted = kind.role !== "special" && !kind.endless && !kind.opened_by;
  if (!isCounted || count <= (look?.shows ?? (kind.fuse ? -1 : 1))) return;
  const corner = [right - (count > 9 ? 26 : 20) * cell, foot - 20 * cell] as const;
  placed(pen, corner, cell, () => paintCount(pen, String(count), kind.fuse ? "#c40d33" : undefined));
}
