/** Each chapter's place, which the home screen, the map and its games share. */

import "./colors.css";
import "./scenery.css";
import { h, svg } from "../ui";
import type { Land } from "./land";
import { imageOf } from "./pictures";
import { golden } from "./trophy";
import { vistaOf } from "./vista";

/** A land's file and class, and what its trophy is a statue of. */
type Place = readonly [name: string, statue: string];

const NIGHT_SKY: Place = ["night-sky", "Planet"];
const PLACES: Place[] = [
  ["meadow", "Oak"],
  ["frozen-lake", "Snowman"],
  ["harbour", "Sloop"],
  ["castle", "Tower"],
  ["mine", "Crystal"],
  NIGHT_SKY,
  ["orchard", "Apple"],
  ["wildwood", "Toadstool"],
  ["waterfalls", "Lily"],
  ["clockworks", "Cog"],
];

const PROP_PIXELS = 320;

/** Where a prop's foot is and how large it is, in CSS, and which of the land's props it is. */
export type Spot = readonly [index: number, x: string, y: string, size: string];

/** Chapters count from 0. A level outside them all is played under the night sky. */
function placeOf(chapter: number): Place {
  return PLACES[chapter % PLACES.length] ?? NIGHT_SKY;
}

/**
 * An element that is filled once it nears the screen and its land has been fetched. If that fails, the
 * land's plain colours will do.
 */
function scenic(chapter: number, className: string, draw: (land: Land) => Element[]): HTMLElement {
  const element = h("span", { class: className, "aria-hidden": true });
  const watcher = new IntersectionObserver(
    async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      const part = await import(`./lands/${placeOf(chapter)[0]}.ts`).catch(() => undefined);
      if (part) element.append(...draw(part.land));
    },
    { rootMargin: "150% 0px" },
  );
  watcher.observe(element);
  return element;
}

/** The classes that give an element a chapter's colours. */
export function colorsOf(chapter: number): string {
  return `scene-colors ${placeOf(chapter)[0]}`;
}

export function landscapeOf(chapter: number): HTMLElement {
  return h("div", { class: "landscape" }, scenic(chapter, "vista", vistaOf));
}

/** Some of a chapter's props, placed in the nearest positioned box. */
export function propsOf(chapter: number, spots: readonly Spot[]): HTMLElement {
  return scenic(chapter, "props", ({ props, trophy }) =>
    spots.map(([index, x, y, size]) =>
      imageOf(
        props[index % props.length] ?? trophy,
        PROP_PIXELS,
        "",
        `left: ${x}; top: ${y}; width: ${size}`,
      ),
    ),
  );
}

export function trophyName(chapter: number): string {
  return `The Golden ${placeOf(chapter)[1]}`;
}

/** The golden statue that finishing a chapter earns. */
export function trophyOf(chapter: number): HTMLElement {
  return scenic(chapter, "trophy", ({ trophy }) => [imageOf(golden(trophy), 256, "", "")]);
}

/** Across and down the ground in percent, and the size in percent of the screen's height. */
const STANDING = [
  [2, 20, 16, 9],
  [3, 78, 12, 8],
  [1, 95, 34, 19],
  [3, 7, 40, 13],
  [2, 14, 66, 15],
  [2, 83, 72, 16],
  [0, 1, 108, 34],
  [0, 100, 112, 38],
  [3, 28, 102, 13],
  [2, 70, 106, 15],
] as const;

/** From the landmark's door to the viewer, ever wider. */
const LANE = "M17 0C13 12 44 12 40 28S6 56 34 104H74C26 62 60 52 50 27S17 10 19.5 0Z";

/** A chapter's whole scene, to fill the box behind a screen. */
export function backdrop(chapter = -1): HTMLElement {
  const spots = STANDING.map(
    ([index, x, y, size]): Spot => [index, `${x}%`, `${y}%`, `calc(${size} * var(--unit))`],
  );
  return h(
    "div",
    { class: `backdrop ${colorsOf(chapter)}`, "aria-hidden": true },
    landscapeOf(chapter),
    svg("svg", { class: "lane", viewBox: "0 0 100 100", preserveAspectRatio: "none" }, [
      svg("path", { d: LANE }),
    ]),
    propsOf(chapter, spots),
  );
}
