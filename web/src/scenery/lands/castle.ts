import type { Pen } from "../../art/pen";
import { cord, solid } from "../../art/relief";
import { box } from "../../art/shapes";
import { CREAM, GOLD, type Tones, tonesOf } from "../../art/tones";
import { lamp } from "../fixtures";
import { type Land, row } from "../land";
import { BRICKS, building, door, face, pane, spire } from "../masonry";
import { bush, CLOUDS, tree } from "../nature";
import { bumps, hills, mountains, STARS } from "../shapes";

const [ROSE, SLATE] = [tonesOf(355), tonesOf(265)];

function turret(pen: Pen, x: number, top: number, half: number, roof: Tones): void {
  face(pen, box(x - half, top, 2 * half, 88 - top, 3), CREAM, x - half, x + half, BRICKS);
  const tip = top - 2.7 * half;
  cord(pen, `M${x} ${tip + 4}v-14`, GOLD, 0.6);
  solid(pen, `M${x + 2} ${tip - 11}q7 0 14 4q-7 3-14 3z`, GOLD, 1);
  spire(pen, x, top + 2, 1.4 * half, roof);
  pane(pen, x, top + 2.1 * half, 0.38 * half);
}

function rampart(pen: Pen, half: number, top: number): void {
  const teeth = "h8v6h6v-6".repeat(Math.floor(half / 7));
  face(pen, `M${-half} 88V${top}${teeth}H${half}V88Z`, CREAM, -half, 1.6 * half, BRICKS);
}

const keep = building((pen) => {
  turret(pen, 0, -42, 16, ROSE);
  for (const x of [-38, 38]) turret(pen, x, -16, 13, SLATE);
  rampart(pen, 32, 2);
  for (const x of [-14, 0, 14]) pane(pen, x, 32, 4.5);
  rampart(pen, 74, 42);
  for (const x of [-74, 74]) turret(pen, x, 24, 15, ROSE);
  for (const x of [-40, 40]) pane(pen, x, 74, 5);
  door(pen, 0, 14);
});

const tower = building((pen) => {
  turret(pen, 0, -6, 30, ROSE);
  door(pen, 0, 10);
});

const [blossom, roses] = [tree(["#fff0f6", "#ffa8d0", "#d9569c", "#6b1c4e"]), bush("#ff6f8d")];

export const land: Land = {
  sky: [["sun", 930, 230, 300], ...CLOUDS],
  layers: [
    STARS,
    ...mountains(60, 210, 60),
    ["--far", hills(160, 16, 520, 330)],
    ["--leaf", bumps(184, 14)],
    ["--near", hills(188, 8, 700, 355)],
    ["--ground", hills(207, 6, 480, 90)],
  ],
  standing: [
    ...row(tower, [170, 800, 1060], 200, 84),
    ...row(blossom, [80, 260, 370, 640, 710, 900, 1140], 198, 62),
    [keep, 500, 214, 206],
    ["lamplight", 500, 240, 150],
    ...row(roses, [410, 455, 548, 595, 770], 212, 30),
  ],
  props: [tower, blossom, roses, lamp],
  trophy: tower,
};
