import { fill, type Painter, stroke } from "../../art/pen";
import { cord, solid } from "../../art/relief";
import { box, disc } from "../../art/shapes";
import { RED, type Tones, tonesOf, WOOD } from "../../art/tones";
import { crystals } from "../fixtures";
import { type Land, row } from "../land";
import { BRICKS, building, door, face, PLANKS, pane } from "../masonry";
import { CLOUDS, pine, ROCK, rock, rounded, shadow } from "../nature";
import { hills, mountains, STARS, spike, times } from "../shapes";

const SNOW: Tones = ["#ffffff", "#f2f8ff", "#b3cdf2", "#4a69a8"];

const chalet = building((pen) => {
  face(pen, box(32, -62, 18, 56, 2), ROCK, 32, 50, BRICKS);
  solid(pen, box(28, -70, 26, 12, 6), SNOW, 3);
  face(
    pen,
    "M-66 88V14L0-54 66 14V88Z",
    WOOD,
    -66,
    66,
    times(18, (log) => `M-70 ${log * 9 - 60}h140`),
  );
  face(pen, "M-86 26 0-66 86 26 76 34 0-44-76 34Z", RED, -86, 86);
  solid(
    pen,
    "M-92 22Q-40-30-8-72Q0-80 8-72Q40-30 92 22Q84 32 72 18Q58 16 52-2Q34-8 28-26Q8-36 0-54Q-10-34-26-28Q-34-6-52-2Q-58 16-72 18Q-84 32-92 22Z",
    SNOW,
    4,
  );
  for (const x of [-40, 40]) pane(pen, x, 72, 9);
  for (const x of [-13, 13]) pane(pen, x, 16, 8);
  face(pen, box(-42, 18, 84, 14, 2), RED, -42, 42, PLANKS);
  stroke(pen, "M-42 17H42", "#fff", 4);
  door(pen, 0, 15);
  solid(pen, "M-84 90Q-66 70-40 82Q-26 82-20 90ZM20 90Q40 76 56 80Q76 72 86 90Z", SNOW, 3);
});

const snowman: Painter = (pen) => {
  shadow(pen, 28);
  cord(pen, "M-18 10-38-4M18 10 38-2", WOOD, 3);
  rounded(pen, disc(0, 21, 24), SNOW, 0, 60);
  rounded(pen, disc(0, -13, 17), SNOW, -30, 20);
  cord(pen, "M-14 1Q0 7 14 1L17 15", RED, 6);
  solid(pen, "M-16-25V-30H-10V-45H10V-30H16V-25Z", tonesOf(270, 0.1), 2);
  for (const [x, y] of [
    [-6, -16],
    [6, -16],
    [0, 16],
    [0, 26],
  ] as const)
    fill(pen, disc(x, y, 2.2), "#2a1233");
  fill(pen, "M-1-13 13-8-1-7Z", "#ff8a2a");
};

const fir = pine(SNOW);

export const land: Land = {
  sky: [["aurora", 640, 330, 560], ["sun", 930, 200, 260], ...CLOUDS],
  layers: [
    STARS,
    ...mountains(24, 190, 40),
    ["--far", times(90, (at) => spike(at * 13.5, 190, 9, 22 + ((at * 7) % 16)))],
    ["--near", hills(184, 7, 420, 90)],
    ["--ground", hills(208, 4, 600, 40)],
  ],
  standing: [
    ...row(fir, [40, 120, 160, 290, 370, 420, 585, 625, 760, 810, 940, 1060, 1110], 196, 72),
    [chalet, 500, 212, 150],
    ["lamplight", 500, 235, 110],
    [snowman, 690, 208, 34],
  ],
  props: [fir, snowman, crystals(230), rock],
  trophy: snowman,
};
