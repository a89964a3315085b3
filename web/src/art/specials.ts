import {
  between,
  box,
  disc,
  fill,
  glint,
  ground,
  isolated,
  linear,
  oval,
  type Pen,
  polar,
  polygon,
  radial,
  stroke,
  TURN,
  within,
} from "./pen";

const GOLD = ["#fff6c8", "#ffd257", "#e3951c", "#8f4e08"];
const EDGE = "#2a1233";

/** The glow that marks a piece as special. */
function halo(pen: Pen, color: string): void {
  fill(pen, disc(0, 0, 50), radial(pen, [0, 0], 50, color, color, `${color}e0`, `${color}70`, `${color}00`));
}

/** Two rockets tail to tail, lying along the row. */
export function paintRocket(pen: Pen): void {
  halo(pen, "#59d8ff");
  const fins = new Path2D(
    "M-21 -12 -11 -29 -5 -28 -5 -12H5L5 -28 11 -29 21 -12V12L11 29 5 28 5 12H-5L-5 28 -11 29 -21 12Z",
  );
  ground(pen, fins, EDGE);
  fill(pen, fins, linear(pen, [0, -30], [0, 30], "#ffe9a0", "#e3951c", "#ffd257", "#a85f0c"));
  const hull = new Path2D("M-47 0Q-36 -16 -20 -16H20Q36 -16 47 0Q36 16 20 16H-20Q-36 16 -47 0Z");
  ground(pen, hull, EDGE);
  fill(pen, hull, linear(pen, [0, -16], [0, 16], "#dfe6ff", "#ffffff", "#dfe3f7", "#a3a6d4", "#6c6aa6"));
  within(pen, hull, () => {
    for (const side of [-1, 1]) {
      const nose = box(side > 0 ? 25 : -50, -20, 25, 40, 0);
      fill(pen, nose, linear(pen, [0, -15], [0, 15], "#ff9a8a", "#ff4a55", "#d3123c", "#7d0626"));
      fill(pen, box(side * 24 - 2, -20, 4, 40, 0), linear(pen, [0, -16], [0, 16], ...GOLD));
      stroke(pen, new Path2D(`M${side * 13} -6L${side * 18} 0L${side * 13} 6`), "#4a4590", 2.6);
    }
    stroke(pen, new Path2D("M-38 -4Q-31 -10.5 -20 -10.5H20Q31 -10.5 38 -4"), "#ffffff90", 2.2);
  });
  fill(pen, disc(0, 0, 9.5), linear(pen, [-6, -9], [6, 9], ...GOLD));
  fill(pen, disc(0, 0, 6.3), radial(pen, [-2, -2.5], 9, "#e6fdff", "#2fb9f5", "#0b3f9e"));
}

/** One rocket in flight, heading right. */
export function paintMissile(pen: Pen): void {
  fill(
    pen,
    new Path2D("M-12 -10Q-34 -12 -50 0Q-34 12 -12 10Z"),
    linear(pen, [-12, 0], [-50, 0], "#fff", "#ffd257", "#ff6a2a40"),
  );
  const fins = new Path2D("M8 -12 -10 -25 -16 -24 -10 0 -16 24 -10 25 8 12Z");
  stroke(pen, fins, EDGE, 3);
  fill(pen, fins, linear(pen, [0, -25], [0, 25], ...GOLD));
  const hull = new Path2D("M-14 -11Q28 -22 48 0Q28 22 -14 11Z");
  stroke(pen, hull, EDGE, 3);
  fill(pen, hull, linear(pen, [0, -15], [0, 15], "#ffffff", "#dfe3f7", "#7d7cb8"));
  within(pen, hull, () =>
    fill(pen, box(25, -20, 25, 40, 0), linear(pen, [0, -14], [0, 14], "#ff9a8a", "#ff4a55", "#7d0626")),
  );
}

export function paintBomb(pen: Pen): void {
  halo(pen, "#ff8a3d");
  const fuse = new Path2D("M15 -24Q21 -39 32 -34");
  stroke(pen, fuse, EDGE, 7);
  stroke(pen, fuse, "#f3d9a4", 4);
  isolated(pen, () => {
    pen.translate(-3, 7);
    pen.rotate(0.52);
    const cap = box(-10, -41, 20, 14, 3);
    ground(pen, cap, EDGE);
    fill(pen, cap, linear(pen, [-10, 0], [10, 0], ...GOLD));
    const shell = disc(0, 0, 33);
    ground(pen, shell, EDGE);
    fill(pen, shell, radial(pen, [-17, -8], 52, "#c3c8f5", "#5d5fa8", "#2a2760", "#120d33"));
    within(pen, shell, () => {
      fill(pen, shell, radial(pen, [26, 26], 30, "#ff7a3dc0", "#ff7a3d00"));
      const belt = new Path2D("M-35 -1Q0 17 35 -1");
      stroke(pen, belt, "#120a22", 13);
      stroke(pen, belt, linear(pen, [-33, 0], [33, 0], "#e3951c", ...GOLD), 9.5);
      stroke(pen, shell, "#ffe2b8d0", 3.4);
    });
    fill(pen, disc(0, 8, 9), linear(pen, [-8, 2], [8, 14], ...GOLD));
    fill(pen, disc(0, 8, 6), radial(pen, [-2, 6.5], 8, "#fff0d0", "#ff4a3a", "#8d0620"));
    fill(pen, oval([-16, -13], 10, 5, -1), linear(pen, [-22, -18], [-11, -8], "#ffffffe0", "#ffffff30"));
  });
  fill(pen, disc(34, -34, 15), radial(pen, [34, -34], 15, "#ffe98a", "#ff8a2ab0", "#ff8a2a00"));
  glint(pen, [34, -34], 14);
}

/** A star with a point of every colour. */
export function paintPrism(pen: Pen): void {
  halo(pen, "#f3d9ff");
  const hues = [350, 24, 48, 130, 178, 212, 262, 304];
  const tip = (index: number) => polar(index % 2 ? 40 : 46, index / 8);
  const notch = (index: number) => polar(26, (index + 0.5) / 8);
  const outline = polygon(hues.flatMap((_, index) => [tip(index), notch(index)]));
  ground(pen, outline, EDGE);
  for (const [index, hue] of hues.entries()) {
    for (const side of [0, 1]) {
      const light = side ? 47 : 66;
      const ink = linear(
        pen,
        tip(index),
        [0, 0],
        `hsl(${hue} 100% ${light}%)`,
        `hsl(${hue} 100% ${light + 3}%)`,
        "#fff",
      );
      fill(pen, polygon([[0, 0], tip(index), notch(index - 1 + side)]), ink);
    }
  }
  within(pen, outline, () => stroke(pen, outline, "#ffffffd0", 2.6));
  const heart = hues.map((_, index) => between([0, 0], notch(index), 0.56));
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
