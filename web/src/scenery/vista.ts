/** The far view of a land: its sky, its hills and its landmark. */

import { h, svg } from "../ui";
import type { Land, Layer, Thing } from "./land";
import { imageOf } from "./pictures";

const [WIDTH, HEIGHT] = [1200, 220];
/** A thing larger than this is a landmark, and is painted finer. */
const LARGE = 135;

function thingOf([what, x, y, size, motion = ""]: Thing): HTMLElement {
  const share = (length: number, whole: number) => `${(100 * length) / whole}%`;
  const style = `left: ${share(x - size / 2, WIDTH)}; top: ${share(y - size, HEIGHT)}; width: ${share(size, WIDTH)}; --phase: ${(x % 97) / 97}`;
  if (typeof what === "string") return h("i", { class: what, style });
  return imageOf(what, size > LARGE ? 640 : 320, motion, style);
}

/** Each of the land's own colours is lit at its crest, and fades into haze below. */
function pathsOf([color, ...shapes]: Layer): SVGElement[] {
  const d = shapes.join("");
  const isOwn = color.startsWith("--");
  const inks = isOwn ? [`var(${color})`] : [color];
  if (/^--(peak|far|leaf|near|trunk)/.test(color)) inks.push("url(#relief)");
  return inks.map((ink) => svg("path", { d, style: `fill: ${ink}` }));
}

export function vistaOf({ sky, layers, standing }: Land): Element[] {
  const stops = ["#fffbd030", "#80808000", "#14205a40"].map((color, index) =>
    svg("stop", { offset: index / 2, "stop-color": color }),
  );
  const relief = svg("linearGradient", { id: "relief", x2: 0, y2: 1 }, stops);
  const hills = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}` }, [relief, ...layers.flatMap(pathsOf)]);
  return [...sky.map(thingOf), hills, ...standing.map(thingOf)];
}
