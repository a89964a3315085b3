import { fill, linear, type Painter, placed, stroke, within } from "../../art/pen";
import { solid } from "../../art/relief";
import { oval } from "../../art/shapes";
import { type Tones, tonesOf } from "../../art/tones";
import { type Land, row } from "../land";
import { BRICKS, building, face } from "../masonry";
import { bush, CLOUDS, cloud, LEAF, rock, rounded, tree } from "../nature";
import { bumps, hills, mountains, STARS, scatter, times } from "../shapes";

const CLIFF: Tones = ["#f5d9bd", "#c99f86", "#8f6a6b", "#4a2f42"];

const falls = building((pen) => {
  const ledge = (x: number, top: number, half: number) => {
    face(
      pen,
      `M${x - half - 8} 88l4 ${(top - 88) / 2}l6-6V${top}h${2 * half - 4}l2 26 6 8 2 ${54 - top}z`,
      CLIFF,
      x - half,
      x + half,
      BRICKS,
    );
    const fringe = `q${-half / 4} 12 ${-half / 2} 0`.repeat(4);
    rounded(
      pen,
      `M${x - half} ${top + 4}q-4-14 10-14h${2 * half - 20}q14 0 10 14${fringe}z`,
      LEAF,
      top - 12,
      top + 16,
    );
  };
  ledge(0, -62, 56);
  const water = "M-20-72H20Q27-66 27-40L30 84H-30L-27-40Q-27-66-20-72Z";
  fill(pen, water, linear(pen, [0, -72], [0, 84], "#d6f8ff", "#3fc0f0", "#6fdcf8", "#f4fcff"));
  within(pen, water, () =>
    stroke(
      pen,
      times(22, (at) => `M${((at * 23) % 52) - 26} ${((at * 41) % 130) - 66}v26`),
      "#ffffffb0",
      2,
    ),
  );
  ledge(-62, -6, 27);
  ledge(62, 16, 27);
  placed(pen, [0, 54], 1, () => cloud(pen));
});

const lily: Painter = (pen) => {
  solid(pen, oval([0, 28], 46, 17), tonesOf(225, 0.13), 3);
  solid(pen, oval([0, 27], 30, 10), LEAF, 3);
  for (const turns of [-0.19, 0.19, -0.1, 0.1, 0]) {
    const petal = () => rounded(pen, "M0 0Q-16-18 0-38Q16-18 0 0Z", tonesOf(350, 0.12), -38, 0);
    placed(pen, [0, 26], 1, petal, turns);
  }
};

const willow = tree(["#c4fbd0", "#3fc98f", "#14806b", "#0a3f3c"]);

export const land: Land = {
  sky: [["sun", 900, 200, 260], ["rainbow", 690, 370, 340], ...CLOUDS],
  layers: [
    STARS,
    ...mountains(66, 220, 110),
    ["--leaf", bumps(170, 17)],
    ["--near", hills(184, 1.5, 90, 20)],
    ["#ffffff80", scatter(50, 20, (x, y) => `M${x} ${188 + y}q7-2 14 0z`)],
    ["--ground", hills(213, 3, 340, 30)],
  ],
  standing: [
    ...row(falls, [180, 820, 1080], 194, 116),
    ...row(willow, [70, 300, 380, 640, 720, 950], 184, 58),
    [falls, 500, 208, 200],
    ...row(willow, [462, 540], 38, 40),
    ...row(bush("#ffb3d9"), [400, 610, 880], 216, 32),
  ],
  props: [willow, lily, rock, lily],
  trophy: lily,
};
