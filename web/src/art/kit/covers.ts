import { gemTones } from "../gems";
import { debrisOf, type Look } from "../looks";
import { fill, linear, placed, radial, stroke, within } from "../pen";
import { cord, gloss, solid } from "../relief";
import { box, polar, polygon, starOf } from "../shapes";
import { GOLD, IRON, type Tones } from "../tones";

const AMBER: Tones = ["#fff0a0", "#ffb81f", "#d97a06", "#663305"];
const LEAF: Tones = ["#e6ff9c", "#86d932", "#3d941f", "#0e300a"];

const honey: Look = {
  debris: debrisOf(AMBER, "drop"),
  paint(pen, { count }) {
    const pool =
      "M-47 -34Q-47 -47 -34 -47H34Q47 -47 47 -34V32Q47 45 36 43Q28 41 24 46Q16 51 10 44Q0 39 -10 45Q-18 50 -25 44Q-47 48 -47 30Z";
    pen.globalAlpha = count > 1 ? 1 : 0.86;
    fill(pen, pool, radial(pen, [-8, -10], 70, "#ffdd55", AMBER[1], AMBER[2]));
    pen.globalAlpha = 1;
    within(pen, pool, () => {
      const comb = polygon([0, 1, 2, 3, 4, 5].map((corner) => polar(17, corner / 6)));
      for (const place of [
        [0, 0] as const,
        ...[0, 1, 2, 3, 4, 5].map((side) => polar(30, (side + 0.5) / 6)),
      ]) {
        placed(pen, place, 1, () => stroke(pen, comb, "#b85f0570", 2.6));
      }
      stroke(pen, pool, "#fff0a0c0", 7);
    });
    stroke(pen, pool, AMBER[3], 2.2);
    gloss(pen, [-24, -30], 13, -0.4);
  },
};

/** A cage with a padlock. What is in it shows. */
const lock: Look = {
  debris: debrisOf(IRON, "plank"),
  paint(pen) {
    cord(pen, "M-19 -43V43M19 -43V43", IRON, 4.5);
    cord(pen, box(-43, -43, 86, 86, 10), IRON, 6);
    cord(pen, "M-7 27V21a7 7 0 0 1 14 0V27", IRON, 3.5);
    solid(pen, box(-13, 26, 26, 20, 5), GOLD, 3);
    stroke(pen, "M0 33v6", GOLD[3], 4);
  },
};

const vine: Look = {
  debris: debrisOf(LEAF, "leaf"),
  paint(pen) {
    cord(
      pen,
      "M-46 30C-20 44 20 14 46 -4M-46 -18C-30 -46 16 -44 44 -34M-36 44C-50 10 -34 -14 -42 -44M38 45C48 20 34 -14 42 -44",
      LEAF,
      8,
    );
    const leaves = [
      [-38, -26, -0.1],
      [8, -40, 0.3],
      [38, 2, 0.62],
      [-16, 33, 0.08],
      [39, 34, 0.7],
      [-41, 14, 0.2],
    ] as const;
    for (const [x, y, turns] of leaves) {
      const leaf = () => {
        solid(pen, "M0 0Q-14 -12 0 -25Q14 -12 0 0Z", LEAF, 3);
        stroke(pen, "M0 -3V-18", LEAF[2], 1.5);
      };
      placed(pen, [x, y], 1.08, leaf, turns);
    }
  },
};

const chest: Look = {
  debris: debrisOf(GOLD, "plank"),
  paint(pen) {
    const plum: Tones = ["#e8a878", "#a5552e", "#6b2f18", "#2b1007"];
    solid(pen, box(-46, -10, 92, 56, 7), plum, 5);
    solid(pen, "M-46 -8V-26Q-46 -46 -24 -46H24Q46 -46 46 -26V-8Z", plum, 5);
    stroke(pen, "M-44 -28H44M-44 12H44M-44 28H44", "#2b100770", 1.6);
    for (const x of [-36, 26]) solid(pen, box(x, -45, 10, 90, 2), GOLD, 2);
    solid(pen, box(-47, -12, 94, 9, 3), GOLD, 2);
    solid(pen, box(-12, -18, 24, 30, 7), GOLD, 3);
    fill(pen, "M-2.5 -4a5 5 0 1 1 5 0L4 6H-4Z", GOLD[3]);
  },
};

/** Cloth in the colour that opens it. Its folds run on from cell to cell. */
const curtain: Look = {
  debris: debrisOf(gemTones("S"), "paper"),
  paint(pen, { kind }) {
    const [light, body, dark, edge] = gemTones(kind.opened_by ?? "S");
    for (const x of [-50, 0]) {
      fill(
        pen,
        box(x, -50, 50, 100, 0),
        linear(pen, [x, 0], [x + 50, 0], edge, dark, body, body, dark, dark, edge),
      );
      pen.globalAlpha = 0.4;
      fill(pen, box(x + 17, -50, 4, 100, 0), light);
      pen.globalAlpha = 1;
    }
    for (const place of [
      [-27, -25],
      [23, 25],
    ] as const) {
      placed(pen, place, 1, () => fill(pen, starOf(4, 8, 2.8), "#ffe29ac0"));
    }
  },
};

export const COVERS = { honey, lock, vine, chest, curtain };
