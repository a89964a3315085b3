import type { Painter } from "../art/pen";

/** A colour, as CSS or as the name of one of the land's own, and the SVG paths that it fills. */
export type Layer = [color: string, ...shapes: string[]];

/** A picture, or the class of a light, with the middle of its foot, its side, and the class of any motion. */
export type Thing = [what: Painter | string, x: number, y: number, size: number, motion?: string];

/** A chapter's place. Its vista is 1200 by 220, and its landmark stands at 500. */
export interface Land {
  /** From the back to the front. */
  sky: Thing[];
  layers: Layer[];
  standing: Thing[];
  /** What stands about on the ground and beside the road, the largest first. */
  props: Painter[];
  /** What the chapter's trophy is a statue of. */
  trophy: Painter;
}

/** The same thing in several places, each a little unlike the last. */
export function row(
  what: Thing[0],
  xs: readonly number[],
  y: number,
  size: number,
  motion?: string,
): Thing[] {
  return xs.map((x, index) => [
    what,
    x,
    y + ((index * 5) % 7),
    size * (0.85 + 0.1 * ((index * 3) % 4)),
    motion,
  ]);
}
