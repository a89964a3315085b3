import { fill, type Painter, placed, radial, stroke, within } from "../../art/pen";
import { cord, solid } from "../../art/relief";
import { box, disc, oval, starOf } from "../../art/shapes";
import { GOLD, RED, tonesOf, WOOD } from "../../art/tones";
import { type Land, row } from "../land";
import { cloud, rounded } from "../nature";
import { bumps, STARS } from "../shapes";

const balloon: Painter = (pen) => {
  const skin = "M-8 22C-48-8-30-46 0-46S48-8 8 22Z";
  stroke(pen, "M-8 22-5 34M8 22 5 34", "#ffe9c4", 0.8);
  fill(pen, skin, RED[1]);
  within(pen, skin, () => {
    for (const [half, ink] of [
      [22, "#fff3dd"],
      [13, RED[1]],
      [4.5, GOLD[1]],
    ] as const)
      fill(pen, oval([0, -10], half, 37), ink);
  });
  fill(pen, skin, radial(pen, [-12, -30], 60, "#ffffff70", "#50206010", "#2a0f50b0"));
  stroke(pen, skin, RED[3], 1.2);
  placed(pen, [0, 33], 0.5, () => solid(pen, box(-14, 0, 28, 20, 5), WOOD, 4));
};

const planet: Painter = (pen) => {
  const ring = (path: string) => placed(pen, [0, 8], 1, () => cord(pen, path, GOLD, 5), -0.05);
  ring("M-43 0A43 11 0 0 1 43 0");
  rounded(pen, disc(0, 8, 27), tonesOf(340), -20, 36);
  within(pen, disc(0, 8, 26), () => stroke(pen, "M-30 2Q0 0 30-12", "#ffffff60", 5));
  ring("M-43 0A43 11 0 0 0 43 0");
};

const star: Painter = (pen) => {
  fill(pen, disc(0, 14, 34), radial(pen, [0, 14], 34, "#fff3b0c0", "#ffe98a00"));
  placed(pen, [0, 14], 1, () => solid(pen, starOf(5, 22, 11), GOLD, 4), 0.04);
};

export const land: Land = {
  sky: [
    ["aurora", 700, 330, 600],
    ["sun", 940, 230, 300],
    ...row(cloud, [110, 360, 620, 880, 1100], 130, 130, "far drifting"),
  ],
  layers: [STARS, ["--peak", bumps(178, 34)], ["--far", bumps(200, 26)], ["--ground", bumps(216, 22)]],
  standing: [
    [balloon, 500, 170, 160, "bobbing"],
    ...row(balloon, [210, 640], 120, 60, "bobbing"),
    [planet, 1050, 110, 64],
  ],
  props: [planet, cloud, star, cloud],
  trophy: planet,
};
