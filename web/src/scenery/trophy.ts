import type { Painter } from "../art/pen";
import { glint } from "../art/relief";

/** Turns each pixel into gold that is as light as it was: red rises first, then green, and blue only in a gleam. */
function gild(rgba: Uint8ClampedArray): void {
  for (let at = 0; at < rgba.length; at += 4) {
    const [red = 0, green = 0, blue = 0] = rgba.subarray(at, at + 3);
    const light = (Math.max(red, green, blue) + (red + green + blue) / 3) / 510;
    rgba.set([20 + 360 * light, 290 * light - 15, 700 * light - 470], at);
  }
}

const statues = new Map<Painter, Painter>();

/** A statue of something, in gold. It is the same painter each time, so that its picture is kept. */
export function golden(paint: Painter): Painter {
  const statue = statues.get(paint) ?? cast(paint);
  statues.set(paint, statue);
  return statue;
}

/** It needs a canvas to itself. */
function cast(paint: Painter): Painter {
  return (pen) => {
    paint(pen);
    const pixels = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    gild(pixels.data);
    pen.putImageData(pixels, 0, 0);
    glint(pen, [-14, -20], 14);
  };
}
