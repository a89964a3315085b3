import { gemOutline, gemTones } from "../gems";
import { debrisOf, type Look } from "../looks";
import { fill, inscribe, placed, stroke, within } from "../pen";
import { cord, glint, gloss, solid } from "../relief";
import { box, disc, oval, polar, starOf } from "../shapes";
import { paintFuse } from "../specials";
import { CREAM, GOLD, IRON, RED, type Tones, WOOD } from "../tones";

const CHINA: Tones = ["#ffffff", "#eef4ff", "#a3b6e6", "#1f2a66"];
const FEATHER: Tones = ["#fffbd0", "#ffd92e", "#f09a12", "#663305"];
const LIQUORICE: Tones = ["#b7a6d9", "#54427a", "#2c1f4a", "#0f081f"];

const egg: Look = {
  debris: debrisOf(CREAM, "shard"),
  paint(pen) {
    const outline = "M0 -44C21 -44 35 -12 35 10C35 32 20 43 0 43C-20 43 -35 32 -35 10C-35 -12 -21 -44 0 -44Z";
    solid(pen, outline, CREAM, 8);
    within(pen, outline, () => {
      stroke(pen, "M-40 2 -27 11 -14 2 0 11 14 2 27 11 40 2", "#35c4c0", 9);
      for (const x of [-20, 0, 20]) fill(pen, disc(x, 27 - Math.abs(x) / 6, 4), "#ff7fae");
      for (const x of [-14, 14]) fill(pen, disc(x, -13, 3.5), "#ffb43d");
    });
    gloss(pen, [-12, -26], 10, -1);
  },
};

/** Whole, and then cracked. */
const vase: Look = {
  shows: 2,
  debris: { shape: "shard", light: "#ffffff", dark: "#3b6fe0" },
  paint(pen, { count }) {
    for (const side of [-1, 1]) cord(pen, `M${15 * side} -28Q${44 * side} -34 ${31 * side} -4`, GOLD, 5);
    const top = count > 1 ? "M-20 -42H20Q12 -30 14 -22" : "M-20 -42 -8 -34 0 -39 6 -26 14 -22";
    const outline = `${top}Q37 -12 35 8Q33 26 17 36L21 44H-21L-17 36Q-33 26 -35 8Q-37 -12 -14 -22Q-12 -30 -20 -42Z`;
    solid(pen, outline, CHINA, 7);
    within(pen, outline, () => {
      stroke(pen, "M-40 4Q0 16 40 4", "#2a62db", 20);
      stroke(pen, "M-40 -8Q0 4 40 -8M-40 16Q0 28 40 16", GOLD[1], 3.5);
      for (const x of [-21, 0, 21])
        placed(pen, [x, x ? 8.5 : 10], 1, () => fill(pen, starOf(4, 7, 3), "#fff"));
      if (count === 1)
        stroke(pen, "M5 -27 -5 -12 8 -2 -6 14 4 25 -1 37M8 -2 24 -8M-6 14 -24 20", "#141238", 4);
    });
    if (count > 1) solid(pen, box(-23, -46, 46, 8, 4), GOLD, 2);
    gloss(pen, [-19, -10], 8);
  },
};

const swirl: Look = {
  debris: debrisOf(LIQUORICE, "drop"),
  paint(pen) {
    solid(pen, disc(0, 0, 41), LIQUORICE);
    stroke(pen, disc(0, 0, 39.5), "#d5c8f5", 2.5);
    const turns = Array.from({ length: 70 }, (_, step) => polar(2 + step * 0.44, step / 26).join(" "));
    cord(pen, `M${turns.join(" ")}`, ["#fff", "#cdb9f7", "", LIQUORICE[3]], 6);
    gloss(pen, [-18, -24], 9);
  },
};

/** Sealed, and then with its fuse alight. */
const barrel: Look = {
  shows: 2,
  debris: debrisOf(WOOD, "plank"),
  paint(pen, { count }) {
    const outline = "M-27 -38H27Q47 3 27 44H-27Q-47 3 -27 -38Z";
    solid(pen, outline, count > 1 ? WOOD : ["#ffd0a0", "#f0703a", "#b0301a", "#451006"], 6);
    within(pen, outline, () => {
      stroke(pen, "M-12 -38Q-22 3 -12 44M12 -38Q22 3 12 44", "#3a1b0880", 2);
      cord(pen, "M-40 -24Q0 -18 40 -24M-40 28Q0 34 40 28", IRON, 6);
    });
    placed(pen, [0, 5], 1, () => {
      solid(pen, starOf(8, 19, 12), RED, 2);
      fill(pen, starOf(8, 10, 6), "#ffe45c");
    });
    if (count === 1) paintFuse(pen, "M4 -36Q14 -48 31 -35");
  },
};

const bird: Look = {
  debris: debrisOf(FEATHER, "leaf"),
  paint(pen) {
    const orange: Tones = ["#ffd0a0", "#ff8a2a", "#d9540f", "#5c2005"];
    cord(pen, "M-12 34V43M12 34V43", orange, 5);
    solid(pen, "M-4 -28Q-16 -44 -4 -44Q0 -40 1 -36Q8 -50 15 -41Q10 -34 6 -28Z", FEATHER, 2);
    for (const side of [-1, 1]) solid(pen, oval([36 * side, 8], 9, 18, -0.5 * side), FEATHER, 3);
    solid(pen, oval([0, 3], 36, 35), FEATHER, 7);
    fill(pen, oval([0, 22], 20, 12), "#fff6c0");
    for (const side of [-1, 1]) {
      fill(pen, oval([23 * side, 7], 6, 4), "#ff8f7090");
      fill(pen, oval([14 * side, -7], 6, 7.5), "#2a1233");
      fill(pen, disc(14 * side - 1.5, -10, 2.6), "#fff");
    }
    solid(pen, "M-9 2Q0 -5 9 2L0 13Z", orange, 2);
  },
};

const key: Look = {
  isTinted: true,
  debris: debrisOf(GOLD, "star"),
  paint(pen, { color }) {
    placed(pen, [0, 0], 1.04, () => solid(pen, gemOutline(color), gemTones(color), 6));
    const metal = () => {
      solid(pen, "M-5 -8H5V16H17V23H5V28H19V36H-5Z", IRON, 2.5);
      const bow = disc(0, -19, 16);
      bow.addPath(disc(0, -19, 6.5));
      solid(pen, bow, IRON, 2.5);
    };
    placed(pen, [0, 0], 1, metal, -0.11);
    glint(pen, [-20, -24], 10);
  },
};

/** An alarm clock whose face is its count. */
const timer: Look = {
  isTinted: true,
  shows: 99,
  debris: debrisOf(GOLD, "star"),
  paint(pen, { color, count }) {
    const tones = gemTones(color);
    for (const side of [-1, 1]) {
      solid(pen, oval([26 * side, -32], 17, 11, 0.65 * side), tones, 3);
      cord(pen, `M${22 * side} 33 ${30 * side} 43`, GOLD, 6);
    }
    solid(pen, disc(0, 3, 40), tones, 5);
    const isUrgent = count <= 3;
    fill(pen, disc(0, 3, 25), isUrgent ? "#1a0c20" : "#fffaf0");
    stroke(pen, disc(0, 3, 25), isUrgent ? "#ffe45c" : tones[3], 3);
    const ink = isUrgent ? "#ffe45c" : "#2a1233";
    inscribe(pen, String(count), [0, 3], count > 9 ? 33 : 42, ink, "#0000");
    gloss(pen, [-22, -21], 7);
  },
};

export const LOOSE = { egg, vase, swirl, barrel, bird, key, timer };
