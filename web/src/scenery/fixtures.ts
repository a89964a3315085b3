/** Props that several lands share. */

import { fill, type Painter, placed, radial } from "../art/pen";
import { cord, glint, solid } from "../art/relief";
import { disc } from "../art/shapes";
import { GOLD, tonesOf } from "../art/tones";
import { rounded, shadow } from "./nature";

export function crystals(hue: number): Painter {
  return (pen) => {
    const tones = tonesOf(hue);
    shadow(pen, 30);
    for (const [x, size, turns] of [
      [-12, 0.62, -0.09],
      [13, 0.7, 0.08],
      [0, 1, 0],
      [9, 0.34, 0.04],
    ] as const) {
      const point = () => {
        rounded(pen, "M-9 0-14-58 0-80 14-58 9 0Z", tones, -80, 0);
        fill(pen, "M-7-2-12-57 0-77 1-54V-2Z", "#ffffff70");
      };
      placed(pen, [x, 43], size, point, turns);
    }
    glint(pen, [-5, -18], 11);
  };
}

export const lamp: Painter = (pen) => {
  const iron = tonesOf(280, 0.05);
  shadow(pen, 16);
  fill(pen, disc(0, -22, 28), radial(pen, [0, -22], 28, "#fff3b0", "#ffe98a60", "#ffe98a00"));
  cord(pen, "M0-10V42M-9 43H9", iron, 4);
  solid(pen, "M-12-33H12L8-11H-8Z", GOLD, 3);
  solid(pen, "M-16-33 0-45 16-33Z", iron, 2);
};
