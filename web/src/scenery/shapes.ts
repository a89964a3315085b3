/** The outlines from which landscapes are made. A landscape is 1200 by 220, and its landmark stands near 500. */

/** A colour, as CSS or as the name of one of the landscape's own, and the shapes that it fills. */
export type Layer = [color: string, ...shapes: string[]];

export const times = (count: number, shape: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => shape(index)).join("");

/** Spreads points evenly but with no pattern that the eye finds. */
export const scatter = (
  count: number,
  depth: number,
  shape: (x: number, y: number, index: number) => string,
) =>
  times(count, (index) => shape(((index * 0.7549) % 1) * 1200, ((index ** 2 * 0.5698) % 1) * depth, index));

export const disc = (x: number, y: number, r: number) => `M${x - r} ${y}a${r} ${r} 0 1 1 0 .01z`;
export const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
export const spike = (x: number, y: number, half: number, height: number) =>
  `M${x - half} ${y}l${half} ${-height}l${half} ${height}z`;
export const sparkle = (x: number, y: number, r: number) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`;
export const cloud = (x: number, y: number) =>
  `M${x} ${y}a9 9 0 0 1 3-18a17 17 0 0 1 32-6a13 13 0 0 1 20 7a9 9 0 0 1 2 17z`;
export const pine = (x: number, y: number, size: number) =>
  times(3, (tier) => spike(x, y - tier * size * 0.5, size * (0.62 - tier * 0.14), size));
export const crown = (x: number, y: number, r: number) =>
  disc(x, y - r * 1.9, r) + disc(x - r * 0.7, y - r * 1.3, r * 0.7) + disc(x + r * 0.7, y - r * 1.3, r * 0.7);
export const crystal = (x: number, y: number, half: number, height: number, lean: number) =>
  `M${x - half} ${y}l${lean} ${-height}l${half} ${-half * 1.4}l${half} ${half * 1.4}l${-lean} ${height}z`;

/** Everything below a wave about the height `y`. */
export function hills(y: number, rise: number, length: number, shift = 0): string {
  const half = length / 2;
  return `M${-shift} 222V${y}q${half / 2} ${-2 * rise} ${half} 0${`t${half} 0`.repeat((1200 + shift) / half + 1)}V222z`;
}

export const CLOUDS: Layer = [
  "--cloud",
  ...[90, 300, 560, 720, 960].map((x, index) => cloud(x, 48 + (index % 2) * 32)),
];
export const STARS: Layer = [
  "--stars",
  scatter(90, 150, (x, y, index) => (index % 6 ? disc(x, y, 0.7 + (index % 3) * 0.35) : sparkle(x, y, 5))),
];
