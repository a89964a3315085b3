import { fill, type Painter, placed, radial } from "../../art/pen";
import { cord, glint, solid } from "../../art/relief";
import { box, disc } from "../../art/shapes";
import { GOLD, IRON, type Tones, WOOD } from "../../art/tones";
import { crystals, lamp } from "../fixtures";
import { type Land, row } from "../land";
import { BRICKS, building, face, PLANKS } from "../masonry";
import { rock, shadow } from "../nature";
import { bar, hills, scatter, sparkle, times } from "../shapes";

const STONE: Tones = ["#c98f78", "#8a5448", "#573038", "#22121f"];

const cart: Painter = (pen) => {
  shadow(pen, 34);
  for (const [x, y] of [
    [0, -6],
    [-17, 0],
    [17, 0],
    [-7, 3],
    [8, 4],
  ] as const)
    solid(pen, disc(x, y, 10), GOLD, 3);
  face(pen, "M-32 6H32L25 34H-25Z", IRON, -32, 32, PLANKS);
  face(pen, box(-36, 3, 72, 7, 3), IRON, -36, 36);
  for (const x of [-16, 16]) solid(pen, disc(x, 36, 8), STONE, 2);
  glint(pen, [-8, -10], 10);
};

const adit = building((pen) => {
  face(pen, "M-98 88-88 10-66-14-56-52-16-78 30-70 62-44 72-6 92 18 98 88Z", STONE, -98, 98, BRICKS);
  fill(pen, "M-56-50-16-76 28-68-10-44ZM-87 11-66-12-62 22Z", "#ffffff24");
  fill(pen, box(-44, -14, 88, 102, 0), radial(pen, [0, 56], 80, "#ffcf6b", "#a8481f", "#170b14"));
  for (const x of [-52, 38]) face(pen, box(x, -16, 14, 104, 2), WOOD, x, x + 14);
  cord(pen, "M-40 10-20-12M40 10 20-12", WOOD, 7);
  face(pen, box(-64, -28, 128, 16, 3), WOOD, -64, 90);
  placed(pen, [0, 52], 0.85, () => cart(pen));
});

const drip = (x: number, y: number, half: number, length: number) =>
  `M${x - half} ${y}q${0.7 * half} ${0.3 * length} ${0.9 * half} ${length}h${0.2 * half}q${0.2 * half} ${-0.7 * length} ${0.9 * half} ${-length}z`;
const [ruby, aqua] = [crystals(5), crystals(190)];

export const land: Land = {
  sky: [...row("lamplight", [150, 700, 1000], 330, 380)],
  layers: [
    [
      "--peak",
      times(
        16,
        (at) =>
          drip(at * 83, 200, 44, -90 - ((at * 37) % 70)) +
          drip(at * 83 + 20, -120, 50, 170 + ((at * 29) % 50)),
      ),
    ],
    ["--far", times(22, (at) => drip(at * 57, 210, 36, -44 - ((at * 37) % 54)))],
    ["--sky", times(34, (at) => drip(at * 37, -20, 26, 30 + ((at * 23) % 52)))],
    ["--sky", bar(0, -400, 1200, 382)],
    ["#ffe9c4b0", scatter(36, 130, (x, y) => sparkle(x, 40 + y, 3))],
    ["--ground", hills(201, 4, 260, 50)],
  ],
  standing: [
    [adit, 500, 214, 190],
    ...row("lamplight", [260, 630, 900], 245, 130),
    ...row(aqua, [260, 630, 900], 208, 76),
    ...row(ruby, [110, 400, 750, 1060], 208, 58),
  ],
  props: [ruby, aqua, cart, lamp, rock],
  trophy: crystals(90),
};
