import { gemTones, paintGem } from "../gems";
import { debrisOf, type Look } from "../looks";
import { fill, linear, type Pen, placed, radial, stroke, within } from "../pen";
import { cord, gloss, solid } from "../relief";
import { box, disc, oval, type Point, polar, starOf } from "../shapes";
import { paintPrism } from "../specials";
import { CREAM, GOLD, IRON, RED, type Tones, WOOD } from "../tones";

const MOSS: Tones = ["#d3f56a", "#6cbb2a", "#357d1c", "#12360c"];
const ROCK: Tones = ["#e2e3ee", "#9c9fb5", "#62657f", "#23233a"];
const PINK: Tones = ["#ffe6f2", "#ff93c4", "#db4f94", "#611040"];
const COCOA: Tones = ["#d79a6c", "#96552f", "#633016", "#2b1207"];
const TEAL: Tones = ["#c8fff4", "#35cfc4", "#12869a", "#083a4d"];
const BLOCK = box(-45, -45, 90, 90, 14);

function sprinkles(pen: Pen, places: Point[]): void {
  const colors = ["#ff4f6a", "#3db8ff", "#ffd23d", "#5fdc6a"];
  for (const [index, place] of places.entries()) {
    placed(pen, place, 1, () => stroke(pen, "M-3.5 0h7", colors[index % 4] ?? "", 4), index * 0.19);
  }
}

/** A biscuit with one tier of icing for each layer. */
const icing: Look = {
  shows: 3,
  debris: debrisOf(CREAM, "chunk"),
  paint(pen, { count }) {
    solid(pen, BLOCK, count > 2 ? COCOA : ["#ffe9b8", "#f0bf70", "#c4863a", "#573010"], 7);
    const drips =
      "M-45 -31Q-45 -45 -31 -45H31Q45 -45 45 -31V14Q38 28 30 15Q22 4 15 20Q7 36 -1 19Q-8 6 -16 16Q-24 28 -31 14Q-38 6 -45 16Z";
    solid(pen, drips, count > 1 ? PINK : CREAM, 4);
    if (count === 1)
      return sprinkles(pen, [
        [-24, -24],
        [2, -28],
        [26, -20],
        [-12, -7],
        [14, -4],
      ]);
    solid(pen, "M-27 -4Q-33 -18 -17 -21Q-16 -32 2 -38Q4 -28 17 -21Q33 -18 27 -4Q0 8 -27 -4Z", CREAM, 4);
    stroke(pen, "M-17 -20Q0 -12 17 -20", CREAM[2], 2);
    if (count > 2) {
      solid(pen, disc(0, -22, 14), RED, 3);
      gloss(pen, [-5, -27], 5);
    }
    for (let dot = 0; dot < Math.min(count, 3); dot++) {
      solid(pen, disc(15 * dot - 7.5 * (Math.min(count, 3) - 1), 34, 4.5), CREAM, 1);
    }
  },
};

const stone: Look = {
  debris: debrisOf(ROCK, "chunk"),
  paint(pen) {
    const rock = "M-33 -44 20 -46 43 -30 46 24 32 45 -30 45 -46 29 -45 -24Z";
    solid(pen, rock, ROCK, 9);
    fill(pen, "M-30 -34 16 -37 30 -24 6 -8 -26 -6 -36 -19Z", "#ffffff48");
    fill(pen, "M8 -5 33 -21 38 20 18 30Z", "#23233a26");
    stroke(pen, "M-44 4 -24 -3 6 -6 32 -22M6 -6 16 30 -6 36M-24 -3 -20 16", "#3d3f5a", 2.4);
    for (const [x, y] of [
      [-30, 22],
      [-4, 14],
      [28, 4],
    ] as const)
      fill(pen, oval([x, y], 3.5, 2.5), ROCK[2]);
  },
};

/** A flask that empties as it is hit. */
const potion: Look = {
  shows: 2,
  debris: debrisOf(RED, "drop"),
  paint(pen, { count, kind }) {
    const letter = kind.hit_by?.beside.length === 1 ? kind.hit_by.beside : "R";
    solid(pen, box(-45, 28, 90, 17, 6), WOOD, 4);
    const flask = "M-11 -34H11V-22Q36 -14 36 10Q36 38 0 38Q-36 38 -36 10Q-36 -14 -11 -22Z";
    solid(pen, flask, ["#fff", "#d9ecff", "#9db9e8", "#26306b"], 3);
    within(pen, flask, () => {
      const level = count > 1 ? -12 : 14;
      const brew = linear(pen, [0, level], [0, 38], ...gemTones(letter).slice(0, 3));
      fill(pen, `M-40 ${level}q20 -7 40 0t40 0V40H-40Z`, brew);
      stroke(pen, flask, "#ffffffa0", 6);
    });
    placed(pen, [0, 12], 0.42, () => paintGem(pen, letter, false));
    if (count > 1) solid(pen, box(-10, -47, 20, 14, 3), WOOD, 3);
    solid(pen, box(-16, -37, 32, 8, 4), GOLD, 2);
    gloss(pen, [-22, -4], 10, -1);
  },
};

/** A scallop, which opens on its prize. */
const shell: Look = {
  shows: 2,
  debris: debrisOf(PINK, "shard"),
  paint(pen, { count }) {
    const fan =
      "M-14 34Q-48 12 -46 -8Q-46 -22 -33 -23Q-31 -39 -15 -36Q0 -50 15 -36Q31 -39 33 -23Q46 -22 46 -8Q48 12 14 34Z";
    solid(pen, box(-22, 28, 44, 16, 6), PINK, 3);
    solid(pen, fan, count > 1 ? ["#fff3ee", "#ffb9a8", "#e0747c", "#5c1a34"] : PINK, 6);
    stroke(pen, "M-33 -22 -8 30M-15 -35 -3 28M15 -35 3 28M33 -22 8 30", "#b04a6890", 2.4);
    if (count > 1) return gloss(pen, [-22, -20], 9);
    placed(pen, [0, -3], 0.66, () => paintPrism(pen));
    solid(pen, "M-45 16Q0 30 45 16Q38 44 0 44Q-38 44 -45 16Z", PINK, 4);
  },
};

const mailbox: Look = {
  debris: { shape: "paper", light: "#ffffff", dark: "#f0d9b0" },
  paint(pen) {
    solid(pen, box(-45, 32, 90, 13, 5), GOLD, 3);
    solid(pen, "M-39 35V-14Q-39 -45 0 -45Q39 -45 39 -14V35Z", RED, 7);
    solid(pen, box(-29, -20, 58, 15, 7), GOLD, 2);
    fill(pen, box(-24, -16, 48, 7, 3), RED[3]);
    const letter = () => {
      solid(pen, box(-21, -14, 42, 29, 3), CREAM, 2);
      stroke(pen, "M-20 -12 0 3 20 -12", CREAM[2], 2.4);
      fill(pen, disc(0, 3, 5), RED[1]);
    };
    placed(pen, [0, 6], 1, letter, -0.02);
    gloss(pen, [-18, -32], 9, -0.5);
  },
};

const JAMS = [RED, GOLD, PINK, MOSS, TEAL];

/** A cupboard with a jar for each layer. */
const shelf: Look = {
  debris: { shape: "drop", light: RED[0], dark: RED[1] },
  paint(pen, { count }) {
    solid(pen, box(-47, -47, 94, 94, 6), WOOD, 3);
    fill(pen, box(-40, -38, 80, 78, 3), linear(pen, [0, -38], [0, 40], "#3d1d0c", "#6e3b19"));
    for (let index = 0; index < Math.min(count, 10); index++) {
      const jar = () => {
        solid(pen, box(-25, -32, 50, 78, 15), JAMS[(index + (index > 4 ? 2 : 0)) % 5] ?? RED, 8);
        solid(pen, box(-22, -48, 44, 19, 6), CREAM, 4);
        fill(pen, oval([0, 12], 15, 12), CREAM[1]);
        stroke(pen, "M-15 -20V-6", "#ffffffc0", 5);
      };
      placed(pen, [-31 + 15.5 * (index % 5), index < 5 ? -17 : 22], 0.29, jar);
    }
    for (const y of [-4, 35]) solid(pen, box(-43, y, 86, 6, 2), WOOD, 1.5);
    solid(pen, "M-48 -48H48V-39Q24 -39 14 -36Q0 -30 -14 -36Q-24 -39 -48 -39Z", WOOD, 2);
  },
};

/** A cake seen from above, with a slice for each layer. */
const cake: Look = {
  debris: debrisOf(PINK, "chunk"),
  paint(pen, { count, kind }) {
    solid(pen, box(-47, -47, 94, 94, 9), TEAL, 2.5);
    solid(pen, disc(0, 0, 43), IRON, 2);
    const slices = Math.min(Math.max(kind.layers ?? 8, count, 2), 12);
    for (let slice = 0; slice < Math.min(count, slices); slice++) {
      const wedge = new Path2D("M0 0");
      wedge.arc(0, 0, 38, 2 * Math.PI * (slice / slices - 0.25), 2 * Math.PI * ((slice + 1) / slices - 0.25));
      wedge.closePath();
      fill(pen, wedge, radial(pen, [0, 0], 38, "#fff", slice % 2 ? "#ffc2de" : "#fff0d6", "#ff93c4"));
      stroke(pen, wedge, "#a8336c", 1.2);
      placed(pen, polar(27, (slice + 0.5) / slices), 0.42, () => {
        solid(pen, starOf(8, 20, 16), CREAM, 3);
        solid(pen, disc(0, -1, 10), RED, 3);
      });
    }
    placed(pen, [0, 0], 0.5, () => solid(pen, starOf(5, 20, 10), GOLD, 3));
  },
};

function tuft(pen: Pen, [x, y]: Point, size: number): void {
  placed(pen, [x, y], size, () =>
    solid(
      pen,
      "M-18 6A9 9 0 0 1 -12 -10A11 11 0 0 1 8 -13A10 10 0 0 1 19 4A9 9 0 0 1 4 15A11 11 0 0 1 -18 6Z",
      MOSS,
      4,
    ),
  );
}

const moss: Look = {
  debris: debrisOf(MOSS, "leaf"),
  paint(pen) {
    solid(pen, BLOCK, [MOSS[1], MOSS[2], "#245c14", MOSS[3]]);
    for (const place of [
      [-24, -26],
      [22, -27],
      [-26, 2],
      [26, 0],
      [0, -10],
      [-21, 27],
      [23, 27],
      [0, 20],
    ] as const) {
      tuft(pen, place, 1.12);
    }
    for (const place of [
      [-18, -22],
      [20, 14],
    ] as const) {
      placed(pen, place, 1, () => {
        fill(pen, starOf(5, 8, 4.5), "#fff");
        fill(pen, disc(0, 0, 2.8), "#ffc933");
      });
    }
  },
};

/** A stone well that brims with green. */
const spring: Look = {
  debris: debrisOf(MOSS, "drop"),
  paint(pen) {
    solid(pen, BLOCK, ROCK, 7);
    for (let index = 0; index < 10; index++) {
      placed(
        pen,
        polar(33, index / 10),
        1,
        () => solid(pen, box(-9.5, -7, 19, 14, 4), ROCK, 2.5),
        index / 10,
      );
    }
    fill(pen, disc(0, 0, 26), radial(pen, [0, 0], 26, "#f6ffc2", "#a3f03d", "#2f9a2a", "#12360c"));
    stroke(pen, "M0 0a4 4 0 0 1 8 0a8 8 0 0 1 -16 0a12 12 0 0 1 24 0a16 16 0 0 1 -16 16", "#ffffffc0", 3);
    tuft(pen, [-30, 32], 0.75);
    tuft(pen, [32, -31], 0.62);
  },
};

const mixer: Look = {
  debris: debrisOf(TEAL, "chunk"),
  paint(pen) {
    solid(pen, "M-44 45V34H18V-14H-34Q-45 -14 -45 -28Q-45 -44 -26 -44H26Q44 -44 44 -24V45Z", TEAL, 5);
    cord(pen, "M-15 -13V4", IRON, 4);
    solid(pen, "M-38 4Q-34 -8 -22 -3Q-14 -10 -6 -3Q6 -8 9 4Z", PINK, 2);
    solid(pen, "M-43 3H14Q13 34 -14 34Q-42 34 -43 3Z", IRON, 5);
    solid(pen, disc(27, -27, 7), GOLD, 2);
    gloss(pen, [-24, -35], 10, -0.1);
  },
};

export const FIXED = { icing, stone, potion, shell, mailbox, shelf, cake, moss, spring, mixer };
