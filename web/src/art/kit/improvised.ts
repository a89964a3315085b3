/** A look for a kind that has none. Its shape and badges come from its traits, its colour and letters from its name. */

import { gemOutline, gemTones } from "../gems";
import type { Piece, Traits } from "../kinds";
import { debrisOf, type Look } from "../looks";
import { inscribe, type Pen, placed, stroke, within } from "../pen";
import { cord, solid } from "../relief";
import { box, disc, starOf } from "../shapes";
import { halo } from "../specials";
import { GOLD, IRON, RED, tonesOf } from "../tones";

function hashOf(name: string): number {
  return [...name].reduce((hash, sign) => Math.imul(hash ^ sign.charCodeAt(0), 16777619) >>> 0, 2166136261);
}

/** The first letters of its first two words, or its first two letters. */
function initials({ label, name }: Traits): string {
  const [first = [], second] = (label?.trim() || name).split(/[\s_]+/).map((word) => [...word]);
  return (first[0] ?? "").toUpperCase() + (second?.[0]?.toUpperCase() ?? first[1] ?? "");
}

function outlineFor({ kind, color }: Piece, hash: number): Path2D {
  if (kind.colored) return gemOutline(color);
  if (kind.role === "special") return starOf(kind.seeks ? 4 : 8, 44, 31);
  if (kind.role === "cover" || !kind.loose) return box(-45, -45, 90, 90, 6 + (hash % 3) * 7);
  if (kind.exits) return new Path2D("M-30 -38H30Q38 -38 38 -30V14L0 44 -38 14V-30Q-38 -38 -30 -38Z");
  return hash % 2 ? starOf(10, 43, 37) : box(-40, -36, 80, 74, 28);
}

/** A weave of its own, so that two kinds of a like colour still differ. */
function weave(pen: Pen, hash: number): void {
  for (let step = -3; step <= 3; step++) {
    const lines = [
      `M${step * 20 - 50} 50l100 -100`,
      `M-50 ${step * 18}q25 -12 50 0t50 0`,
      `M${step * 18} -50v100M-50 ${step * 18}h100`,
    ];
    stroke(pen, lines[hash % 3] ?? "", "#ffffff38", 4);
  }
}

function badges(pen: Pen, { kind, direction }: Piece): void {
  const { blast, spreads, hit_by, stops } = kind;
  const lanes = blast === "cross" ? [0, 0.25] : blast === "line" ? [direction === "|" ? 0.25 : 0] : [];
  for (const turns of lanes)
    placed(pen, [0, 0], 1, () => solid(pen, "M-49 0 -35 -13V13ZM49 0 35 -13V13Z", GOLD, 2), turns);
  if (blast && lanes.length === 0) placed(pen, [29, -29], 1, () => solid(pen, starOf(7, 17, 9), RED, 2));
  if (spreads?.length)
    solid(
      pen,
      "M-28 -14Q-48 -24 -44 -44Q-20 -42 -28 -14ZM-27 -16Q-24 -38 -6 -38Q-6 -20 -27 -16Z",
      tonesOf(140),
      2,
    );
  if (stops) cord(pen, disc(0, 0, 40), IRON, 5);
  const beside = [...(hit_by?.beside ?? "")];
  if (beside.length === 0 && !kind.colored && !kind.loose && kind.role === "piece") {
    for (const x of [-34, 34]) for (const y of [-34, 34]) solid(pen, disc(x, y, 5), IRON, 1.5);
  }
  for (const [index, letter] of (beside.length <= 3 ? beside : []).entries()) {
    placed(pen, [-29 + 17 * index, 29], 0.38, () => solid(pen, gemOutline(letter), gemTones(letter), 9));
  }
}

export function improvise(kind: Traits): Look {
  const hash = hashOf(kind.name);
  const own = tonesOf(hash % 360, 0.15);
  return {
    isTinted: kind.colored,
    debris: kind.colored ? undefined : debrisOf(own, kind.spreads?.length ? "leaf" : "chunk"),
    paint(pen, piece) {
      const tones = kind.colored ? gemTones(piece.color) : own;
      const outline = outlineFor(piece, (hash >> 9) & 255);
      if (kind.role === "special") halo(pen, "#fff3c0");
      if (kind.matches) {
        cord(pen, outline, tones, 8);
        cord(pen, "M-44 -14 -14 -44M44 14 14 44M14 -44 44 -14M-14 44 -44 14", tones, 5);
        inscribe(pen, initials(kind), [0, -36], 24, "#fff", tones[3]);
      } else {
        solid(pen, outline, tones, 7);
        within(pen, outline, () => weave(pen, (hash >> 17) & 255));
        if (kind.role === "cover") stroke(pen, box(-37, -37, 74, 74, 6), tones[3], 2);
        inscribe(pen, initials(kind), [0, -2], 36, "#fff", tones[3]);
      }
      badges(pen, piece);
    },
  };
}
