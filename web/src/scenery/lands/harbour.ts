import { fill, linear, type Painter, stroke, within } from "../../art/pen";
import { cord, solid } from "../../art/relief";
import { box, disc, oval } from "../../art/shapes";
import { CREAM, GOLD, IRON, RED, tonesOf, WOOD } from "../../art/tones";
import { type Land, row } from "../land";
import { building, door, face, house, PLANKS, pane } from "../masonry";
import { CLOUDS, rock, rounded, tree } from "../nature";
import { bar, hills, STARS, scatter } from "../shapes";

const lighthouse = building((pen) => {
  const shaft = "M-17-42H17L30 86Q0 92-30 86Z";
  solid(pen, shaft, CREAM, 2);
  within(pen, shaft, () => stroke(pen, "M-40-14 40-32M-40 28 40 10M-40 70 40 52", RED[1], 20));
  fill(pen, shaft, linear(pen, [-28, 0], [28, 0], "#ffffff20", "#ffffff50", "#50206014", "#2a0f5070"));
  face(pen, box(-13, -72, 26, 28, 2), GOLD, -13, 40, PLANKS);
  face(pen, "M-19-70Q0-102 19-70Z", RED, -19, 19);
  face(pen, box(-26, -50, 52, 11, 3), IRON, -26, 26, PLANKS);
  for (const foot of [0, 40]) pane(pen, 0, foot, 5);
  door(pen, 0, 10);
});

const ripple: Painter = (pen) => {
  fill(pen, oval([0, 40], 44, 7), "#ffffff58");
  stroke(pen, oval([0, 40], 35, 5), "#fff", 1.4);
};

const boat: Painter = (pen) => {
  ripple(pen);
  cord(pen, "M0 22V-42", WOOD, 2.5);
  rounded(pen, "M4-40Q32-16 34 13Q18 9 4 14Z", CREAM, -40, 30);
  rounded(pen, "M-4-28Q-24-6-30 14Q-16 10-4 13Z", RED, -30, 20);
  rounded(pen, "M-40 19Q0 24 42 17Q34 40 20 40H-22Q-36 38-40 19Z", WOOD, 16, 42);
  stroke(pen, "M-36 26Q0 31 37 25", "#fff3dd", 2.4);
};

const buoy: Painter = (pen) => {
  ripple(pen);
  rounded(pen, "M-7-6H7L16 32H-16Z", RED, -10, 40);
  fill(pen, "M-10 8H10L13 19H-13Z", "#fff3dd");
  rounded(pen, box(-24, 29, 48, 12, 6), RED, 24, 44);
  solid(pen, disc(0, -12, 7), GOLD, 2);
};

const isle = (x: number, half: number) =>
  `M${x - half} 200q${0.3 * half}-20 ${half}-20t${half} 20q${-half} 10 ${-2 * half} 0z`;

export const land: Land = {
  sky: [["sun", 930, 290, 340], ...CLOUDS],
  layers: [
    STARS,
    ["--peak", "M0 160q90-70 190-30t170 30zM860 160q80-44 150-34t190-20v54z"],
    ["--far", bar(0, 156, 1200, 66)],
    ["--near", hills(180, 1.5, 60, 30)],
    ["--ground", hills(206, 2.5, 90, 10)],
    ["#ffffff80", scatter(70, 52, (x, y) => `M${x} ${160 + y}q${4 + y / 5}-2 ${8 + y / 2.5} 0z`)],
    ["--road", isle(545, 135), isle(170, 110)],
  ],
  standing: [
    ...row(tree(), [110, 230, 625], 190, 48),
    [house(tonesOf(250)), 165, 198, 66],
    [house(RED), 575, 200, 74],
    ["lamplight", 500, 100, 130],
    [lighthouse, 500, 204, 190],
    ...row(rock, [440, 468, 655], 205, 40),
    ...row(boat, [340, 740, 900, 1080], 192, 62, "bobbing"),
  ],
  props: [boat, rock, buoy, rock],
  trophy: boat,
};
