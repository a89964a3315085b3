import { type Painter, placed, stroke } from "../../art/pen";
import { cord, solid } from "../../art/relief";
import { box, disc } from "../../art/shapes";
import { CREAM, GOLD, RED, tonesOf, WOOD } from "../../art/tones";
import { type Land, row } from "../land";
import { BRICKS, building, door, face, house, PLANKS, pane, TILES } from "../masonry";
import { bush, CLOUDS, rock, tree } from "../nature";
import { bumps, dot, hills, mountains, STARS, scatter } from "../shapes";

const mill = building((pen) => {
  face(pen, "M-26-34H26L42 86Q0 92-42 86Z", CREAM, -40, 40, BRICKS);
  face(pen, "M-34-30Q-32-72 0-76Q32-72 34-30Q0-22-34-30Z", RED, -34, 34, TILES);
  face(pen, "M-46 30H46L42 40Q0 45-42 40Z", WOOD, -46, 46, PLANKS);
  pane(pen, 0, 18, 8);
  door(pen, 0, 13);
});

const sails: Painter = (pen) => {
  for (let arm = 0; arm < 4; arm++) {
    const sail = () => {
      solid(pen, box(2, -92, 24, 66, 2), CREAM, 2);
      stroke(pen, "M14-92v66M2-76h24M2-59h24M2-42h24", WOOD[1], 1.6);
      cord(pen, "M0 0V-94", WOOD, 4);
    };
    placed(pen, [0, 0], 0.5, sail, arm / 4 + 0.1);
  }
  solid(pen, disc(0, 0, 4), GOLD, 1);
};

const [oak, daisies, roses] = [tree(), bush("#fff"), bush("#ffb3d9")];

export const land: Land = {
  sky: [["sun", 930, 230, 300], ...CLOUDS],
  layers: [
    STARS,
    ...mountains(74, 230, 130),
    ["--far", hills(156, 16, 460, 70)],
    ["--leaf", bumps(180, 15)],
    ["--near", hills(184, 10, 380, 20)],
    ["--ground", hills(205, 7, 520, 180)],
    ["--petal", scatter(90, 18, (x, y) => dot(x, 200 + y, 1.1))],
  ],
  standing: [
    ...row(oak, [90, 190, 330, 400, 720, 890, 945, 1110], 194, 62),
    ...row(house(tonesOf(250)), [255, 640, 1030], 200, 78),
    [mill, 500, 210, 170],
    [sails, 500, 159, 136, "turning"],
    ["lamplight", 500, 170, 60],
    ...row(roses, [140, 455, 548, 690, 800, 1070], 211, 34),
  ],
  props: [oak, daisies, roses, rock],
  trophy: oak,
};
