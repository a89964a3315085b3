/** Each chapter's place, which the home screen, the map and its games share. */

import "./scenery.css";
import { fill, type Painter } from "../art/pen";
import { penOf, rasterise } from "../art/pieces";
import { glint } from "../art/relief";
import { oval } from "../art/shapes";
import { GOLD, RED, tonesOf } from "../art/tones";
import { h, svg } from "../ui";
import { castle, frozenLake, harbour, meadow, mine, nightSky } from "./journey";
import * as props from "./props";
import type { Layer } from "./shapes";
import { clockworks, orchard, waterfalls, wildwood } from "./voyage";

interface Scene {
  /** The class that gives its colours. */
  name: string;
  draw(): Layer[];
  /** The largest first. */
  props: Painter[];
  /** What the chapter's trophy is a statue of. */
  trophy: [name: string, paint: Painter];
}

const {
  tree,
  pine,
  bush,
  rock,
  crystals,
  gear,
  boat,
  tower,
  cloud,
  planet,
  star,
  lily,
  lamp,
  mushroom,
  snowman,
} = props;

const NIGHT_SKY: Scene = {
  name: "night-sky",
  draw: nightSky,
  props: [planet, cloud, star, cloud],
  trophy: ["Planet", planet],
};
const SCENES: Scene[] = [
  {
    name: "meadow",
    draw: meadow,
    props: [tree(), bush("#fff"), bush("#ffb3d9"), rock],
    trophy: ["Oak", tree()],
  },
  {
    name: "frozen-lake",
    draw: frozenLake,
    props: [props.SNOWY_PINE, snowman, crystals(230), rock],
    trophy: ["Snowman", snowman],
  },
  { name: "harbour", draw: harbour, props: [boat, rock, boat, rock], trophy: ["Sloop", boat] },
  {
    name: "castle",
    draw: castle,
    props: [tower, tree(tonesOf(345, 0.13)), bush("#ff6f8d"), lamp],
    trophy: ["Tower", tower],
  },
  {
    name: "mine",
    draw: mine,
    props: [crystals(5), crystals(190), rock, lamp],
    trophy: ["Crystal", crystals(90)],
  },
  NIGHT_SKY,
  {
    name: "orchard",
    draw: orchard,
    props: [tree(undefined, RED), tree(tonesOf(70), GOLD), bush("#fff"), bush("#fff")],
    trophy: ["Apple", props.apple],
  },
  {
    name: "wildwood",
    draw: wildwood,
    props: [pine(), mushroom, bush("#c9a8ff"), rock],
    trophy: ["Toadstool", mushroom],
  },
  {
    name: "waterfalls",
    draw: waterfalls,
    props: [tree(tonesOf(170, 0.14)), lily, rock, lily],
    trophy: ["Lily", lily],
  },
  {
    name: "clockworks",
    draw: clockworks,
    props: [lamp, gear(tonesOf(50, 0.14)), gear(), gear(GOLD)],
    trophy: ["Cog", gear()],
  },
];

const PROP_PIXELS = 256;
const addresses = new Map<Painter, string>();

/** Chapters count from 0. A level outside them all is played under the night sky. */
function sceneOf(chapter: number): Scene {
  return SCENES[chapter % SCENES.length] ?? NIGHT_SKY;
}

function pictureOf(paint: Painter): HTMLCanvasElement {
  return rasterise(PROP_PIXELS, (pen) => {
    fill(pen, oval([0, 43], 28, 6), "#14073330");
    paint(pen);
  });
}

/** The classes that give an element a chapter's colours. */
export function colorsOf(chapter: number): string {
  return `scene-colors ${sceneOf(chapter).name}`;
}

export function landscapeOf(chapter: number): SVGElement {
  const layers = sceneOf(chapter)
    .draw()
    .map(([color, ...shapes]) =>
      svg("path", { d: shapes.join(""), style: `fill: ${color.startsWith("--") ? `var(${color})` : color}` }),
    );
  const frame = { class: "landscape", viewBox: "0 0 1200 220", preserveAspectRatio: "xMidYMax slice" };
  return svg("svg", { ...frame, "aria-hidden": true }, layers);
}

/** One of a chapter's props, with its foot at a place given in CSS. */
export function propOf(chapter: number, index: number, x: string, y: string, size: string): HTMLElement {
  const all = sceneOf(chapter).props;
  const paint = all[index % all.length] ?? rock;
  // An image is painted once with all around it, where a canvas would be blended into every frame.
  const src = addresses.get(paint) ?? pictureOf(paint).toDataURL();
  addresses.set(paint, src);
  return h("img", { class: "prop", src, alt: "", style: `left: ${x}; top: ${y}; width: ${size}` });
}

/** Turns each pixel into gold that is as light as it was: red rises first, then green, and blue only in a gleam. */
function gild(rgba: Uint8ClampedArray): void {
  for (let at = 0; at < rgba.length; at += 4) {
    const [red = 0, green = 0, blue = 0] = rgba.subarray(at, at + 3);
    const light = (Math.max(red, green, blue) + (red + green + blue) / 3) / 510;
    rgba.set([20 + 360 * light, 290 * light - 15, 700 * light - 470], at);
  }
}

/** The golden statue that finishing a chapter earns. */
export function trophyOf(chapter: number): { name: string; picture: HTMLElement } {
  const [name, paint] = sceneOf(chapter).trophy;
  const picture = pictureOf(paint);
  picture.className = "trophy";
  picture.ariaHidden = "true";
  const pen = penOf(picture);
  pen.resetTransform();
  const pixels = pen.getImageData(0, 0, PROP_PIXELS, PROP_PIXELS);
  gild(pixels.data);
  pen.putImageData(pixels, 0, 0);
  glint(pen, [0.36 * PROP_PIXELS, 0.3 * PROP_PIXELS], 0.14 * PROP_PIXELS);
  return { name: `The Golden ${name}`, picture };
}

/** Across and down in percent, and the size in percent of the screen's height. */
const STANDING = [
  [3, 0, 70, 20],
  [1, 95, 72, 17],
  [2, 13, 82, 13],
  [1, 84, 86, 13],
  [0, 2, 103, 27],
  [0, 99, 104, 30],
  [3, 28, 101, 11],
  [2, 72, 102, 12],
] as const;

/** A chapter's whole scene, to fill the box behind a screen. */
export function backdrop(chapter = -1): HTMLElement {
  const standing = STANDING.map(([index, x, y, size]) =>
    propOf(chapter, index, `${x}%`, `${y}%`, `calc(${size} * var(--unit))`),
  );
  return h(
    "div",
    { class: `backdrop ${colorsOf(chapter)}`, "aria-hidden": true },
    h("div", { class: "backdrop-sky" }, landscapeOf(chapter)),
    standing,
  );
}
