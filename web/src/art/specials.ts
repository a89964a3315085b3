import { fill, isolated, linear, type Pen, placed, radial, stroke, within } from "./pen";
import { cord, glint, gloss, ground, solid } from "./relief";
import { between, box, disc, polar, polygon, starOf, TURN } from "./shapes";
import { CREAM, GOLD, RED, type Tones } from "./tones";

const EDGE = "#2a1233";
const FLAME: Tones = ["#fff3b0", "#ff8a1f", "#e0400f", "#4d1404"];
const BLUE: Tones = ["#c9f6ff", "#2fb4ff", "#1259d6", "#0a1b5c"];

/** The burst of light that marks a piece as special. */
export function halo(pen: Pen, color: string): void {
  fill(pen, disc(0, 0, 50), radial(pen, [0, 0], 50, "#fff", color, color, `${color}90`, `${color}00`));
  fill(pen, starOf(12, 50, 30), radial(pen, [0, 0], 52, "#fff", "#fff", "#ffffffb0", "#ffffff20"));
}

/** A striped tube from `left` to `right`. */
function tube(pen: Pen, left: number, right: number): void {
  const body = box(left, -14, right - left, 28, 5);
  solid(pen, body, BLUE, 5);
  within(pen, body, () => {
    for (let x = -34; x < 30; x += 15) stroke(pen, `M${x} 20l13 -40`, "#fff", 6.5);
    fill(pen, body, linear(pen, [0, -16], [0, 16], "#ffffff70", "#ffffff00", "#0a1b5c10", "#0a1b5c70"));
  });
}

/** A cone that points right. */
function nose(pen: Pen): void {
  solid(pen, "M21 -25Q36 -13 49 0Q36 13 21 25Q25 0 21 -25Z", FLAME, 5);
  gloss(pen, [31, -8], 7, 0.7);
}

/** A rocket with a nose at each end, lying along the row. */
export function paintRocket(pen: Pen): void {
  halo(pen, "#4fd8ff");
  tube(pen, -26, 26);
  for (const side of [-1, 1]) {
    isolated(pen, () => {
      pen.scale(side, 1);
      nose(pen);
    });
  }
}

/** One rocket in flight, heading right. */
export function paintMissile(pen: Pen): void {
  fill(
    pen,
    "M0 -15Q-28 -20 -50 0Q-28 20 0 15Z",
    linear(pen, [0, 0], [-50, 0], "#ffd257", "#ff7a1a", "#ff3a2a80"),
  );
  fill(pen, "M0 -8Q-18 -11 -36 0Q-18 11 0 8Z", "#fffbe0");
  placed(pen, [17, 0], 0.64, () => {
    solid(pen, "M-6 -14Q-18 -34 -40 -34L-30 -10V10L-40 34Q-18 34 -6 14Z", RED, 3);
    tube(pen, -32, 26);
    nose(pen);
  });
}

/** A lit fuse, from a point to the top right corner. */
export function paintFuse(pen: Pen, line: string): void {
  cord(pen, line, CREAM, 4);
  placed(pen, [33, -34], 1, () => {
    fill(pen, starOf(7, 15, 6), "#ff7a1a");
    fill(pen, starOf(7, 10, 4.5), "#ffe45c");
    glint(pen, [0, 0], 11);
  });
}

export function paintBomb(pen: Pen): void {
  halo(pen, "#ffc02e");
  paintFuse(pen, "M13 -24Q18 -40 31 -35");
  const body = () => {
    solid(pen, box(-11, -42, 22, 16, 4), GOLD, 3);
    const shell = disc(0, 0, 34);
    ground(pen, shell, EDGE);
    fill(pen, shell, radial(pen, [-16, -10], 56, "#ffd9f4", "#ff4fb8", "#d6148c", "#6e0a5e"));
    within(pen, shell, () => {
      fill(pen, shell, radial(pen, [26, 26], 28, "#ff9a3dd0", "#ff9a3d00"));
      cord(pen, "M-36 0Q0 18 36 0", GOLD, 10);
    });
  };
  placed(pen, [-2, 5], 1, body, 0.08);
  placed(
    pen,
    [-6, 12],
    1,
    () => solid(pen, starOf(5, 16, 8), ["#fff", "#fff6c8", "#ffce45", "#5a2f04"], 2),
    0.06,
  );
  gloss(pen, [-14, -14], 11);
}

/** A star with a point of every colour. */
export function paintPrism(pen: Pen): void {
  halo(pen, "#ffb8f6");
  const hues = [350, 24, 48, 130, 178, 212, 262, 304];
  const tip = (index: number) => polar(index % 2 ? 42 : 46, index / 8);
  const notch = (index: number) => polar(29, (index + 0.5) / 8);
  const outline = polygon(hues.flatMap((_, index) => [tip(index), notch(index)]));
  ground(pen, outline, EDGE);
  for (const [index, hue] of hues.entries()) {
    for (const side of [0, 1]) {
      const color = `hsl(${hue} 100% ${side ? 47 : 64}%)`;
      const ink = linear(pen, tip(index), [0, 0], color, color, color, "#fff");
      fill(pen, polygon([[0, 0], tip(index), notch(index - 1 + side)]), ink);
    }
  }
  within(pen, outline, () => stroke(pen, outline, "#ffffffd0", 2.6));
  const heart = hues.map((_, index) => between([0, 0], notch(index), 0.5));
  fill(pen, polygon(heart), radial(pen, [-3, -4], 18, "#ffffff", "#ffffffe8", "#e9dcffb0"));
  stroke(pen, polygon(heart), "#fff", 1.2);
  glint(pen, [0, 0], 22);
}

/** A milled coin, pierced so that its shape is no gem's. */
export function paintCoin(pen: Pen): void {
  const pierced = (radius: number) => {
    const path = disc(0, 0, radius);
    path.addPath(box(-8, -8, 16, 16, 2));
    return path;
  };
  const milling = polygon(
    Array.from({ length: 96 }, (_, index) => polar(38.5 + 1.6 * Math.cos((index * TURN) / 6), index / 96)),
  );
  milling.addPath(box(-8, -8, 16, 16, 2));
  ground(pen, milling, "#5a2f04");
  fill(pen, milling, linear(pen, [-26, -32], [26, 32], "#fffbe0", "#ffdb6e", "#d9921e", "#9c5a0c"));
  fill(pen, pierced(30), linear(pen, [-20, -24], [20, 24], "#b5720f", "#eab440", "#ffe999", "#f2c04c"));
  stroke(pen, disc(0, 0, 30), linear(pen, [-20, -24], [20, 24], "#7d4506", "#fff6c8"), 2);
  for (let index = 0; index < 8; index++) {
    const [x, y] = polar(22, index / 8);
    const size = index % 2 ? 1.8 : 3.2;
    fill(pen, disc(x + 0.7, y + 0.9, size), "#8f4e08");
    fill(pen, disc(x, y, size), "#fff3b8");
  }
  stroke(pen, box(-10.5, -10.5, 21, 21, 3), linear(pen, [-9, -11], [9, 11], ...GOLD), 4);
  stroke(pen, box(-8, -8, 16, 16, 2), "#5a2f04", 1.6);
  glint(pen, [-22, -25], 11);
}
