/** Clouds, plants and stones. Each stands on the foot of its square. */

import { fill, linear, type Painter, type Pen, placed, radial, stroke, within } from "../art/pen";
import { solid } from "../art/relief";
import { box, disc, oval, polar } from "../art/shapes";
import { type Tones, WOOD } from "../art/tones";
import { row, type Thing } from "./land";

export const LEAF: Tones = ["#d2f573", "#62c43a", "#27822f", "#174a22"];
export const ROCK: Tones = ["#f0eef8", "#b4b0cc", "#7a7699", "#3d3a5c"];

/** Each ball is an x, a y and a radius. The later ones are nearer. */
function billow(pen: Pen, balls: readonly number[], [light, body, dark, edge]: Tones): void {
  const each = (paint: (x: number, y: number, r: number) => void) => {
    for (let at = 0; at < balls.length; at += 3)
      paint(...(balls.slice(at, at + 3) as [number, number, number]));
  };
  each((x, y, r) => stroke(pen, disc(x, y, r), edge, 2.2));
  each((x, y, r) =>
    fill(pen, disc(x, y, r), radial(pen, [x - 0.3 * r, y - 0.55 * r], 1.7 * r, light, body, dark)),
  );
}

/** The shade on the ground under something. */
export function shadow(pen: Pen, reach: number): void {
  fill(pen, oval([3, 43], reach, 6), "#14073338");
}

/** A solid that grows darker from one height to another. */
export function rounded(pen: Pen, outline: string | Path2D, tones: Tones, top: number, foot: number): void {
  solid(pen, outline, tones, 3);
  fill(pen, outline, linear(pen, [-14, top], [14, foot], "#fff6c850", "#80408000", "#2a0f5050"));
}

export const cloud: Painter = (pen) =>
  within(pen, box(-50, -50, 100, 90, 0), () => {
    const balls = [
      -8, 16, 17, 14, 21, 14, -26, 28, 12, 31, 31, 10, -39, 35, 6, 41, 36, 5, -9, 33, 13, 12, 35, 12,
    ];
    billow(pen, balls, ["#fff", "#fff", "#cfdcfa", "#ffffff00"]);
  });

export const CLOUDS: Thing[] = [
  ...row(cloud, [110, 390, 610, 850, 1100], 62, 120, "far drifting"),
  ...row(cloud, [250, 470, 640, 980], -48, 110, "far drifting"),
];

export function tree(leaves = LEAF, fruit?: Tones): Painter {
  return (pen) => {
    shadow(pen, 30);
    rounded(pen, "M-13 2-5 14Q-3 34-14 44Q-4 42 0 45Q5 42 15 44Q4 34 6 14L14 2Z", WOOD, 50, 0);
    const crown = [
      0, -29, 17, -20, -21, 15, 20, -21, 15, -29, -4, 14, 29, -4, 14, 0, -12, 18, -14, 4, 15, 14, 5, 14,
    ];
    billow(pen, crown, leaves);
    for (let leaf = 0; leaf < 16; leaf++) {
      const [x, y] = polar(8 * Math.sqrt(leaf + 1), leaf * 0.382);
      fill(pen, oval([x, 0.8 * y - 14], 3, 1.4, leaf), leaves[leaf % 2 ? 0 : 2]);
      if (fruit && leaf % 2) solid(pen, disc(x, 0.8 * y - 11, 3.4), fruit, 1.2);
    }
  };
}

export function pine(cap?: Tones): Painter {
  return (pen) => {
    shadow(pen, 28);
    solid(pen, box(-4, 26, 8, 18, 2), WOOD, 2);
    for (const tier of [0, 1, 2, 3]) {
      placed(pen, [0, 16 - 15.5 * tier], 0.95 - 0.17 * tier, () => {
        const bough = "M0-28Q14 0 34 14Q26 21 17 16Q9 24 0 18Q-9 24-17 16Q-26 21-34 14Q-14 0 0-28Z";
        rounded(pen, bough, ["#8fe0b0", "#2fa877", "#1a6b5c", "#0c3538"], 30, -20);
        if (cap)
          fill(
            pen,
            "M0-28Q12-4 25 7Q17 12 11 6Q2 15-6 7Q-18 16-29 10Q-13-2 0-28Z",
            linear(pen, [-20, 0], [24, 0], cap[0], cap[1], cap[2]),
          );
      });
    }
  };
}

export function bush(bloom: string): Painter {
  return (pen) => {
    shadow(pen, 36);
    billow(pen, [-3, 17, 16, 17, 24, 13, -21, 27, 13, 26, 34, 9, -7, 32, 12, 11, 34, 10], LEAF);
    for (const place of [
      [-20, 25],
      [-1, 13],
      [18, 25],
      [0, 32],
    ] as const) {
      placed(pen, place, 1, () => {
        for (let petal = 0; petal < 5; petal++) fill(pen, disc(...polar(3.2, petal / 5), 2.5), bloom);
        fill(pen, disc(0, 0, 1.9), "#ffc933");
      });
    }
  };
}

export const rock: Painter = (pen) => {
  shadow(pen, 36);
  rounded(pen, "M-30 42-25 20-6 10 14 16 22 42Z", ROCK, 10, 44);
  fill(pen, "M-24 21-6 11 13 17-3 25Z", "#ffffff70");
  rounded(pen, "M12 44 16 32 28 30 35 44Z", ROCK, 30, 44);
};
