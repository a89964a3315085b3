/** The things that stand about in a chapter. Each stands on the foot of its square. */

import { fill, type Painter, placed, stroke, within } from "../art/pen";
import { cord, glint, gloss, solid } from "../art/relief";
import { box, disc, oval, polar, polygon, starOf } from "../art/shapes";
import { CREAM, GOLD, IRON, RED, type Tones, tonesOf, WOOD } from "../art/tones";

const LEAF: Tones = ["#c4f26e", "#5cbf3c", "#2f8a30", "#174a22"];
const SNOW: Tones = ["#ffffff", "#f2f8ff", "#b3cdf2", "#4a69a8"];
const ROCK: Tones = ["#e8e6f2", "#aeaac6", "#7a7699", "#3d3a5c"];

export function tree(leaves = LEAF, fruit?: Tones): Painter {
  return (pen) => {
    solid(pen, "M-6 0H6Q5 34 14 44H-14Q-5 34 -6 0Z", WOOD, 3);
    solid(
      pen,
      "M-28 14A17 17 0 0 1 -33 -16A18 18 0 0 1 -12 -38A19 19 0 0 1 20 -34A17 17 0 0 1 36 -10A16 16 0 0 1 22 15A26 20 0 0 1 -4 17A20 16 0 0 1 -28 14Z",
      leaves,
      9,
    );
    stroke(pen, "M-22 -6q6 7 14 3M6 -18q7 6 14 0M4 2q6 5 13 0", leaves[2], 2);
    for (const [x, y] of fruit
      ? ([
          [-22, -14],
          [0, -26],
          [22, -8],
          [-4, 0],
        ] as const)
      : [])
      solid(pen, disc(x, y, 5), fruit ?? RED, 1.5);
  };
}

export function pine(cap?: Tones): Painter {
  return (pen) => {
    solid(pen, box(-5, 26, 10, 18, 2), WOOD, 2);
    for (const tier of [0, 1, 2]) {
      placed(pen, [0, 12 - 21 * tier], 1 - 0.2 * tier, () => {
        solid(pen, "M0 -28Q14 0 34 16Q0 28 -34 16Q-14 0 0 -28Z", [
          "#8fe0b0",
          "#2f9e7a",
          "#1a6b5c",
          "#0c3538",
        ]);
        if (cap && tier === 2) solid(pen, "M0 -29Q8 -12 19 0Q10 8 4 1Q-6 10 -19 0Q-8 -12 0 -29Z", cap, 3);
      });
    }
  };
}

export function bush(bloom: string): Painter {
  return (pen) => {
    solid(pen, "M-30 42A13 13 0 0 1 -25 17A17 17 0 0 1 6 8A15 15 0 0 1 27 19A12 12 0 0 1 30 42Z", LEAF, 6);
    for (const place of [
      [-17, 26],
      [3, 18],
      [19, 30],
    ] as const) {
      placed(pen, place, 1, () => {
        for (let petal = 0; petal < 5; petal++) fill(pen, disc(...polar(4, petal / 5), 3), bloom);
        fill(pen, disc(0, 0, 2.4), "#ffc933");
      });
    }
  };
}

export const rock: Painter = (pen) => {
  solid(pen, "M-30 42 -25 20 -6 10 14 16 22 42Z", ROCK, 6);
  solid(pen, "M12 44 16 32 28 30 35 44Z", ROCK, 3);
};

export const mushroom: Painter = (pen) => {
  solid(pen, "M-9 4H9Q15 44 0 44Q-15 44 -9 4Z", CREAM, 4);
  solid(pen, "M-36 8Q-32 -32 0 -32Q32 -32 36 8Q0 20 -36 8Z", RED, 7);
  for (const [x, y, size] of [
    [-18, -8, 6],
    [4, -19, 5],
    [18, -2, 6],
    [-2, 1, 3.5],
  ] as const)
    fill(pen, disc(x, y, size), "#fff6ea");
};

export function crystals(hue: number): Painter {
  return (pen) => {
    for (const [x, size, turns] of [
      [-12, 0.62, -0.09],
      [13, 0.7, 0.08],
      [0, 1, 0],
    ] as const) {
      const spire = () => {
        solid(pen, "M-9 0 -14 -58 0 -80 14 -58 9 0Z", tonesOf(hue), 3);
        fill(pen, "M-7 -2 -12 -57 0 -77 1 -54V-2Z", "#ffffff70");
      };
      placed(pen, [x, 43], size, spire, turns);
    }
    glint(pen, [-5, -18], 11);
  };
}

export const snowman: Painter = (pen) => {
  cord(pen, "M-18 10 -38 -4M18 10 38 -2", WOOD, 3);
  solid(pen, disc(0, 21, 24), SNOW, 6);
  solid(pen, disc(0, -13, 17), SNOW, 4);
  cord(pen, "M-14 1Q0 7 14 1L17 15", RED, 6);
  solid(pen, "M-16 -25V-30H-10V-45H10V-30H16V-25Z", tonesOf(270, 0.1), 2);
  for (const x of [-6, 6]) fill(pen, disc(x, -16, 2.2), "#2a1233");
  fill(pen, "M-1 -13 13 -8 -1 -7Z", "#ff8a2a");
};

export const boat: Painter = (pen) => {
  fill(pen, oval([0, 39], 46, 7), "#ffffff80");
  cord(pen, "M0 22V-42", WOOD, 3);
  solid(pen, "M4 -40Q32 -16 34 13H4Z", CREAM, 4);
  solid(pen, "M-4 -28Q-24 -6 -28 13H-4Z", RED, 3);
  solid(pen, "M-40 19H42Q34 40 20 40H-22Q-36 38 -40 19Z", WOOD, 5);
};

export const tower: Painter = (pen) => {
  solid(pen, "M-18 -8H18L22 44H-22Z", CREAM, 5);
  solid(pen, "M-27 -6Q-8 -22 0 -46Q8 -22 27 -6Q0 1 -27 -6Z", tonesOf(350), 4);
  solid(pen, "M-8 44V31a8 8 0 0 1 16 0V44Z", WOOD, 2);
  solid(pen, box(-4, 5, 8, 12, 4), tonesOf(240), 1);
};

export const cloud: Painter = (pen) =>
  solid(
    pen,
    "M-30 36A13 13 0 0 1 -28 10A19 19 0 0 1 8 2A15 15 0 0 1 30 12A12 12 0 0 1 31 36Z",
    ["#fff", "#e4dcff", "#a898ea", "#5a48b0"],
    6,
  );

export const planet: Painter = (pen) => {
  const ring = (path: string) => placed(pen, [0, 8], 1, () => cord(pen, path, GOLD, 5), -0.05);
  ring("M-43 0A43 11 0 0 1 43 0");
  solid(pen, disc(0, 8, 27), tonesOf(340), 7);
  within(pen, disc(0, 8, 26), () => stroke(pen, "M-30 2Q0 0 30 -12", "#ffffff60", 5));
  ring("M-43 0A43 11 0 0 0 43 0");
};

export const star: Painter = (pen) =>
  placed(pen, [0, 18], 1, () => solid(pen, starOf(5, 24, 12), GOLD, 4), 0.04);

export const apple: Painter = (pen) => {
  cord(pen, "M0 -12Q0 -26 6 -32", WOOD, 4);
  solid(pen, "M0 -12C-44 -30 -40 48 0 42C40 48 44 -30 0 -12Z", RED, 7);
  solid(pen, "M4 -22Q10 -40 28 -34Q22 -18 4 -22Z", LEAF, 2);
  gloss(pen, [-16, 0], 8);
};

export const lily: Painter = (pen) => {
  solid(pen, oval([0, 28], 46, 17), tonesOf(225, 0.13), 3);
  solid(pen, oval([0, 27], 30, 10), LEAF, 3);
  for (const turns of [-0.19, 0.19, -0.1, 0.1, 0]) {
    placed(pen, [0, 26], 1, () => solid(pen, "M0 0Q-16 -18 0 -38Q16 -18 0 0Z", tonesOf(350, 0.12), 3), turns);
  }
};

export function gear(metal: Tones = IRON): Painter {
  return (pen) => {
    const wheel = polygon(
      Array.from({ length: 36 }, (_, index) => polar(index % 4 < 2 ? 36 : 27, index / 36)),
    );
    wheel.addPath(disc(0, 0, 10));
    placed(pen, [0, 9], 1, () => solid(pen, wheel, metal, 4));
  };
}

export const lamp: Painter = (pen) => {
  const iron = tonesOf(280, 0.05);
  fill(pen, disc(0, -24, 24), "#ffe98a50");
  cord(pen, "M0 -10V42M-9 43H9", iron, 5);
  solid(pen, "M-12 -33H12L8 -11H-8Z", GOLD, 3);
  solid(pen, "M-16 -33 0 -45 16 -33Z", iron, 2);
};

export const SNOWY_PINE = pine(SNOW);
