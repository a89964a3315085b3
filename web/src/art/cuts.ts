/** The geometry of cut stones: outlines become facets, and each facet gets a tone from the way it faces. */

import { between, type Point } from "./shapes";

export interface Facet {
  corners: Point[];
  /** 0 is the stone's darkest colour, 1 its lightest. */
  tone: number;
}

export interface Cut {
  outline: Point[];
  centre: Point;
  /** The flat top. */
  table: Point[];
  /** The facets around the table, and those of the underside that show through it. */
  facets: Facet[];
}

const LIGHT: Point = [-0.55, -0.835];

/** A whole outline from its right half, which runs from the top of the axis to its bottom. */
export function mirrored(half: Point[]): Point[] {
  const left = half.filter(([x]) => x !== 0).map(([x, y]): Point => [-x, y]);
  return [...half, ...left.reverse()];
}

function around(points: Point[], index: number): Point {
  return points.at(index % points.length) ?? [0, 0];
}

/** 1 for a facet that faces the light, -1 for one that faces away. */
function facing(corners: Point[], centre: Point): number {
  const mean = (axis: 0 | 1) =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length - centre[axis];
  return (mean(0) * LIGHT[0] + mean(1) * LIGHT[1]) / Math.hypot(mean(0), mean(1));
}

/** Light enters from above and leaves on the far side, so the underside is bright where the top is dark. */
function underside(table: Point[], centre: Point): Facet[] {
  return table.flatMap((corner, index) => {
    const next = around(table, index + 1);
    const middle = between(corner, next, 0.5);
    return [corner, next].map((end, side) => {
      const corners = [centre, middle, end];
      return { corners, tone: 0.52 - 0.17 * facing(corners, centre) + (side ? 0.055 : -0.055) };
    });
  });
}

/** A brilliant cut. The outline alternates between the tips of kites and the points between them. */
export function brilliant(outline: Point[], centre: Point, tableSize = 0.54): Cut {
  const tips = outline.filter((_, index) => index % 2 === 0);
  const gaps = outline.filter((_, index) => index % 2 === 1);
  const table = tips.map((tip) => between(centre, tip, tableSize));
  const stars = gaps.map((gap) => between(centre, gap, 0.5 + tableSize / 2));
  const facet = (base: number, gain: number, glow: number, ...corners: Point[]): Facet => {
    const lit = facing(corners, centre);
    return { corners, tone: base + gain * lit + glow * Math.max(0, -lit) ** 2 };
  };
  const crown = tips.flatMap((tip, index) => {
    const [inner, star, gap] = [around(table, index), around(stars, index), around(gaps, index)];
    return [
      facet(0.5, 0.3, 0.06, inner, around(stars, index - 1), tip, star),
      facet(0.66, 0.33, 0.34, inner, star, around(table, index + 1)),
      facet(0.33, 0.25, 0.1, tip, gap, star),
      facet(0.45, 0.27, 0.3, gap, around(tips, index + 1), star),
    ];
  });
  return { outline, centre, table, facets: [...crown, ...underside(table, centre)] };
}

/** A step cut: terraces that follow the outline, and go on beneath the table. */
export function stepped(outline: Point[], centre: Point): Cut {
  const terraces = [
    { from: 1, to: 0.8, base: 0.43, gain: 0.3 },
    { from: 0.8, to: 0.58, base: 0.62, gain: 0.32 },
    { from: 0.58, to: 0.38, base: 0.48, gain: -0.2 },
    { from: 0.38, to: 0.18, base: 0.55, gain: -0.14 },
    { from: 0.18, to: 0, base: 0.6, gain: -0.08 },
  ];
  const facets = terraces.flatMap(({ from, to, base, gain }) =>
    outline.map((corner, index) => {
      const next = around(outline, index + 1);
      const at = (point: Point, size: number) => between(centre, point, size);
      const corners = [at(corner, from), at(next, from), at(next, to), at(corner, to)];
      return { corners, tone: base + gain * facing(corners, centre) + (index % 2 ? -0.04 : 0.06) };
    }),
  );
  return { outline, centre, facets, table: outline.map((corner) => between(centre, corner, 0.58)) };
}

/** Puts a point between each pair of corners, pushed outwards by `bulge`. */
export function withMiddles(corners: Point[], centre: Point, bulge: number): Point[] {
  return corners.flatMap((corner, index) => [
    corner,
    between(centre, between(corner, around(corners, index + 1), 0.5), 1 + bulge),
  ]);
}

/** A brilliant seen from the side. */
export function profile(): Cut {
  const top = [-25, -8.5, 8.5, 25].map((x): Point => [x, -33]);
  const girdle = [-44, -22, 0, 22, 44].map((x): Point => [x, -10]);
  const culet: Point = [0, 41];
  const upright = top.map((apex, index) => [apex, around(girdle, index), around(girdle, index + 1)]);
  const hanging = top.slice(1).map((end, index) => [around(top, index), end, around(girdle, index + 1)]);
  const pavilion = girdle.slice(1).flatMap((end, index) => {
    const start = around(girdle, index);
    const waist = between(between(start, end, 0.5), culet, 0.5);
    return [
      [start, end, waist],
      [start, waist, culet],
      [waist, end, culet],
    ];
  });
  const tones = [
    0.8, 0.68, 0.52, 0.36, 1, 0.9, 0.72, 0.45, 0.62, 0.3, 0.92, 0.7, 0.82, 0.66, 0.42, 0.58, 0.2, 0.5, 0.3,
  ];
  return {
    outline: [around(top, 0), around(top, 3), around(girdle, 4), culet, around(girdle, 0)],
    centre: [0, -5],
    table: [],
    facets: [...upright, ...hanging, ...pavilion].map((corners, index) => ({
      corners,
      tone: tones[index] ?? 0.5,
    })),
  };
}
