import { fill, type Painter, placed, stroke } from "../../art/pen";
import { solid } from "../../art/relief";
import { box, disc, polar, polygon } from "../../art/shapes";
import { CREAM, GOLD, IRON, type Tones, tonesOf } from "../../art/tones";
import { lamp } from "../fixtures";
import { type Land, row } from "../land";
import { BRICKS, building, door, face, house, pane, spire } from "../masonry";
import { CLOUDS, rounded, tree } from "../nature";
import { bar, STARS, spike, times } from "../shapes";

const [COPPER, VERDIGRIS] = [tonesOf(45, 0.14), tonesOf(190, 0.11)];

/** It is centred, so that it can turn. */
function wheel(metal: Tones): Painter {
  return (pen) => {
    const teeth = polygon(Array.from({ length: 48 }, (_, at) => polar(at % 4 < 2 ? 44 : 36, at / 48)));
    for (let spoke = 0; spoke < 5; spoke++) teeth.addPath(disc(...polar(20, spoke / 5), 8));
    rounded(pen, teeth, metal, -44, 44);
    solid(pen, disc(0, 0, 6), IRON, 2);
  };
}

function gear(metal: Tones): Painter {
  return (pen) => placed(pen, [0, 9], 0.8, () => wheel(metal)(pen));
}

const clockTower = building((pen) => {
  face(pen, box(-23, 0, 46, 88, 2), COPPER, -23, 23, BRICKS);
  face(pen, box(-28, -38, 56, 56, 3), CREAM, -28, 40, BRICKS);
  spire(pen, 0, -38, 30, VERDIGRIS);
  face(pen, box(-32, 15, 64, 7, 3), VERDIGRIS, -32, 32);
  solid(pen, disc(0, -9, 22), GOLD, 3);
  fill(pen, disc(0, -9, 18), "#fffaf0");
  for (let hour = 0; hour < 12; hour++)
    placed(pen, [0, -9], 1, () => stroke(pen, "M0-13v-3", GOLD[3], 1.2), hour / 12);
  stroke(pen, "M-7-16 0-9 11-16", GOLD[3], 2.2);
  pane(pen, 0, 50, 6);
  door(pen, 0, 11);
});

const roofs = (y: number, step: number) =>
  times(1200 / step + 1, (at) => {
    const [x, top] = [at * step, y + ((at * 23) % 36)];
    return bar(x, top, step - 6, 222 - top) + spike(x + step / 2 - 3, top + 1, step / 2, 16 + (at % 3) * 10);
  });

export const land: Land = {
  sky: [["sun", 930, 250, 340], ...CLOUDS],
  layers: [
    STARS,
    ["--peak", roofs(112, 34)],
    ["--far", roofs(146, 46)],
    ["--window", times(27, (at) => bar(at * 46 + 16, 152 + ((at * 23) % 36), 7, 10))],
    ["--ground", bar(0, 203, 1200, 20)],
  ],
  standing: [
    [wheel(GOLD), 458, 168, 78, "turning"],
    [wheel(IRON), 540, 146, 56, "turning"],
    ...row(house(VERDIGRIS), [90, 330, 575, 790, 1040], 207, 96),
    ...row(house(tonesOf(20, 0.16), tonesOf(85, 0.08)), [200, 425, 680, 930, 1140], 207, 84),
    [clockTower, 500, 216, 216],
    ["lamplight", 500, 150, 96],
    ...row(tree(), [265, 738, 860], 211, 44),
  ],
  props: [lamp, gear(COPPER), gear(IRON), gear(GOLD)],
  trophy: gear(IRON),
};
