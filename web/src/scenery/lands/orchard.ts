import { type Painter, stroke } from "../../art/pen";
import { cord, gloss, solid } from "../../art/relief";
import { box } from "../../art/shapes";
import { CREAM, GOLD, IRON, RED, tonesOf, WOOD } from "../../art/tones";
import { type Land, row } from "../land";
import { BRICKS, building, face, house, PLANKS, pane } from "../masonry";
import { bush, CLOUDS, LEAF, shadow, tree } from "../nature";
import { bar, bumps, hills, mountains, STARS, times } from "../shapes";

const barn = building((pen) => {
  face(pen, box(50, -34, 42, 122, 3), CREAM, 50, 92, BRICKS);
  face(pen, "M47-32a24 26 0 0 1 48 0q-24 6-48 0z", IRON, 47, 95, PLANKS);
  face(pen, "M-80 88V4L-60-38-14-62 32-38 52 4V88Z", RED, -80, 70, PLANKS);
  face(pen, "M-92 10-66-44-14-72 38-44 64 10 54 14 30-36-14-58-58-36-82 14Z", CREAM, -92, 90);
  face(pen, box(-46, 28, 64, 60, 1), RED, -90, 30);
  stroke(pen, "M-46 86V28H18V86M-14 28V86M-46 28-14 86 18 28M-46 86-14 28 18 86M-78 16H50", "#fff3dd", 3.5);
  pane(pen, -14, 2, 11);
});

const hay: Painter = (pen) => {
  shadow(pen, 34);
  face(pen, "M-30 42Q-30-6 0-8Q30-6 30 42Q0 47-30 42Z", GOLD, -30, 30, BRICKS);
  cord(pen, "M-25 16Q0 24 25 16", WOOD, 2);
};

const apple: Painter = (pen) => {
  cord(pen, "M0-12Q0-26 6-32", WOOD, 4);
  solid(pen, "M0-12C-44-30-40 48 0 42C40 48 44-30 0-12Z", RED, 7);
  solid(pen, "M4-22Q10-40 28-34Q22-18 4-22Z", LEAF, 2);
  gloss(pen, [-16, 0], 8);
};

const [apples, quinces] = [tree(LEAF, RED), tree(["#ffe98a", "#ffa53a", "#cf5a1c", "#5e260c"], GOLD)];

export const land: Land = {
  sky: [["sun", 930, 250, 320], ...CLOUDS],
  layers: [
    STARS,
    ...mountains(88, 260, 90),
    ["--far", hills(152, 14, 520, 200)],
    ["--leaf", bumps(182, 14)],
    ["--near", hills(186, 6, 420, 60)],
    [
      "--wall",
      bar(0, 194, 1200, 1.6),
      bar(0, 199, 1200, 1.6),
      times(100, (post) => bar(post * 12, 191, 2.4, 16)),
    ],
    ["--ground", hills(206, 2, 520, 120)],
  ],
  standing: [
    [house(tonesOf(150, 0.13)), 900, 206, 76],
    ...row(apples, [60, 230, 380, 630, 800, 1080], 206, 74),
    ...row(quinces, [145, 305, 715, 985, 1160], 204, 64),
    [barn, 500, 214, 164],
    ["lamplight", 488, 160, 70],
    ...row(hay, [432, 580], 214, 36),
  ],
  props: [apples, quinces, bush("#fff"), hay],
  trophy: apple,
};
