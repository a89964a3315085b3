/** The outlines from which the far parts of a vista are made. */

import type { Layer } from "./land";

export const times = (count: number, shape: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => shape(index)).join("");

/** Spreads points evenly but with no pattern that the eye finds. */
export const scatter = (
  count: number,
  depth: number,
  shape: (x: number, y: number, index: number) => string,
) =>
  times(count, (index) => shape(((index * 0.7549) % 1) * 1200, ((index ** 2 * 0.5698) % 1) * depth, index));

export const dot = (x: number, y: number, r: number) => `M${x - r} ${y}a${r} ${r} 0 1 1 0 .01z`;
export const bar = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
export const spike = (x: number, y: number, half: number, height: number) =>
  `M${x - half} ${y}l${half} ${-height}l${half} ${height}z`;
export const sparkle = (x: number, y: number, r: number) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`;

/** Everything below a wave about the height `y`. */
export function hills(y: number, rise: number, length: number, shift = 0): string {
  const half = length / 2;
  return `M${-shift} 222V${y}q${half / 2} ${-2 * rise} ${half} 0${`t${half} 0`.repeat((1200 + shift) / half + 1)}V222z`;
}

/** Everything below a line of bumps, such as a far wood or a bank of cloud. */
export function bumps(y: number, step: number): string {
  const bump = (index: number) =>
    dot(index * step, y + 5 * Math.sin(index / 3), step * (0.6 + ((index * 7) % 5) / 12));
  return bar(0, y, 1200, 222 - y) + times(1200 / step + 1, bump);
}

/** A range whose peaks rise to about `top`, each with a shaded side and a cap of snow. */
export function mountains(top: number, step: number, shift = 0): Layer[] {
  const each = (shape: (x: number, y: number) => string) =>
    times(1200 / step + 1, (index) => shape(index * step + shift, top + ((index * 5) % 4) * 15));
  return [
    ["--peak", each((x, y) => `M${x - 190} ${y + 190}l110-112 22-10 52-64q6-6 12 0l44 56 20 6 120 124z`)],
    ["--snow", each((x, y) => `M${x - 6} ${y + 4}q6-6 12 0l33 42-14-5-9 12-10-14-13 13-7-13-26 7z`)],
    ["#1c1a7026", each((x, y) => `M${x} ${y + 1}q3 0 6 3l44 56 20 6 46 48-76 76-34-90 12-40-18-24z`)],
  ];
}

export const STARS: Layer = [
  "--stars",
  scatter(110, 250, (x, y, index) =>
    index % 6 ? dot(x, y - 120, 0.6 + (index % 3) * 0.3) : sparkle(x, y - 120, 4),
  ),
];
