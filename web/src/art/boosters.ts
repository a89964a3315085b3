import { fill, inscribe, linear, type Painter, placed } from "./pen";
import { cord, glint, gloss, solid } from "./relief";
import { box, disc, starOf } from "./shapes";
import { CREAM, GOLD, RED, tonesOf, WOOD } from "./tones";

/** By the word with which each is played. */
export const BOOSTER_ART: Record<string, Painter> = {
  hit(pen) {
    const mallet = () => {
      solid(pen, box(-6, -14, 12, 62, 6), WOOD, 3);
      solid(pen, box(-29, -40, 58, 34, 8), RED, 6);
      for (const x of [-36, 24]) solid(pen, box(x, -43, 12, 40, 5), GOLD, 3);
      placed(pen, [0, -23], 1, () => solid(pen, starOf(5, 11, 5.5), CREAM, 1));
    };
    placed(pen, [1, 2], 0.95, mallet, -0.1);
  },
  row(pen) {
    const tail = "M20 -22Q-14 -30 -44 -22L-26 -11 -50 0 -26 11 -44 22Q-14 30 20 22Z";
    fill(pen, tail, linear(pen, [20, 0], [-50, 0], "#fff", "#6fe3ff", "#3d8bff"));
    placed(pen, [16, 0], 1, () => solid(pen, starOf(5, 33, 18), GOLD, 4), 0.05);
    glint(pen, [8, -9], 12);
  },
  shuffle(pen) {
    for (const [turns, hue] of [
      [0, 145],
      [0.5, 240],
    ] as const) {
      const arrow = () => {
        cord(pen, "M-33 -6A34 34 0 0 1 20 -27", tonesOf(hue), 13);
        solid(pen, "M8 -12 33 -42 42 -4Z", tonesOf(hue), 3);
      };
      placed(pen, [0, 0], 1, arrow, turns);
    }
  },
  moves(pen) {
    solid(pen, disc(0, 0, 42), tonesOf(145, 0.22), 6);
    gloss(pen, [-16, -26], 11, -0.5);
    inscribe(pen, "+5", [0, 0], 46, "#fff", "#0b4a22");
  },
};
