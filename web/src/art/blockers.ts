import { fill, inscribe, isolated, linear, type Pen, radial, stroke, within } from "./pen";
import { glint, ground } from "./relief";
import { box, disc, polygon } from "./shapes";

const STEEL = ["#f4f7ff", "#b4bdd6", "#697294"];

/** Planks for one layer, a brace for two, a steel cross and frame for three. */
export function paintCrate(pen: Pen, layers: number): void {
  const woods = [
    ["#f3c27c", "#d6964a"],
    ["#d08d48", "#a4622a"],
    ["#96592f", "#68371b"],
  ];
  const [light = "", dark = ""] = woods[layers - 1] ?? [];
  const body = box(-44, -44, 88, 88, 8);
  ground(pen, body, "#2e1608");
  within(pen, body, () => {
    for (const left of [-36, -12, 12]) {
      fill(pen, box(left + 0.8, -44, 22.4, 88, 1), linear(pen, [left, -30], [left + 30, 30], light, dark));
      const grain = `M${left + 7} ${left / 3 - 22}q3 14 0 30M${left + 16} ${-left / 2 - 6}q-3 12 0 26`;
      stroke(pen, new Path2D(grain), "#4a220c38", 1.3);
    }
    stroke(pen, box(-33, -32, 67, 68, 2), "#2e160860", 7);
  });
  const beam = layers === 3 ? STEEL : ["#ffe0a8", light, dark];
  for (const turn of [-1, 1].slice(0, layers - 1)) {
    isolated(pen, () => {
      pen.rotate((turn * Math.PI) / 4);
      const brace = box(-50, -7, 100, 14, 1);
      ground(pen, brace, "#2e1608");
      fill(pen, brace, linear(pen, [0, -7], [0, 7], ...beam));
    });
  }
  const frame = box(-44, -44, 88, 88, 8);
  frame.addPath(box(-32, -32, 64, 64, 2));
  fill(pen, frame, linear(pen, [-20, -50], [20, 50], ...beam));
  stroke(pen, box(-32, -32, 64, 64, 2), "#2e1608c0", 1.6);
  stroke(
    pen,
    box(-42.7, -42.7, 85.4, 85.4, 7),
    linear(pen, [0, -44], [0, 44], "#ffffffa0", "#ffffff10", "#00000050"),
    2,
  );
  for (const x of [-37.5, 37.5]) for (const y of [-37.5, 37.5]) rivet(pen, x, y, 2.8);
  if (layers === 3) rivet(pen, 0, 0, 5);
}

function rivet(pen: Pen, x: number, y: number, radius: number): void {
  fill(pen, disc(x, y, radius), "#33263a");
  fill(pen, disc(x - radius * 0.2, y - radius * 0.25, radius * 0.55), "#dfe4f5");
}

/** Two chains that cross low, so that the gem's colour and letter stay in view. */
export function paintChain(pen: Pen): void {
  pen.translate(0, 29);
  pen.scale(0.84, 0.84);
  for (const side of [-1, 1]) {
    isolated(pen, () => {
      pen.scale(side, 1);
      pen.rotate(-0.6);
      links(pen, [20, 48], [6, 34, 60]);
      pen.rotate(0.92);
      links(pen, [22], [8, 37]);
    });
  }
  pen.translate(0, -25);
  paintLock(pen);
}

/** A chain on its own, where no gem wears it. */
export function paintLooseChain(pen: Pen): void {
  for (const side of [-1, 1]) {
    isolated(pen, () => {
      pen.scale(1.3 * side, 1.3);
      pen.rotate(-0.7);
      links(pen, [26], [12]);
    });
  }
  pen.scale(2.3, 2.3);
  pen.translate(0, -25);
  paintLock(pen);
}

function paintLock(pen: Pen): void {
  const shackle = new Path2D("M-6.5 26V21a6.5 6.5 0 0 1 13 0V26");
  stroke(pen, shackle, "#1a1630", 7);
  stroke(pen, shackle, "#dfe5f7", 3.6);
  const lock = box(-12, 24, 24, 19, 4);
  ground(pen, lock, "#1a1630");
  fill(pen, lock, linear(pen, [-6, 24], [6, 43], ...STEEL));
  fill(pen, disc(0, 31.5, 3), "#1a1630");
  stroke(pen, new Path2D("M0 32v6"), "#1a1630", 2.6);
}

function links(pen: Pen, flat: number[], edgeOn: number[]): void {
  const steel = linear(pen, [0, -8], [0, 8], "#ffffff", "#cdd4ea", "#8a93b5");
  for (const x of flat) {
    const link = box(x - 10.5, -6, 21, 12, 6);
    stroke(pen, link, "#1a1630", 7);
    stroke(pen, link, steel, 3.8);
  }
  for (const x of edgeOn) {
    const link = new Path2D(`M${x - 7} 0h13`);
    stroke(pen, link, "#1a1630", 7.6);
    stroke(pen, link, steel, 4.4);
  }
}

/** A pane for one layer, a bevelled slab for two, a snowy block for three. Each has as many marks in a corner. */
export function paintIce(pen: Pen, layers: number): void {
  const tints = [
    ["#86d2f5a8", "#4f9ee08c"],
    ["#a9e6fbe6", "#66b4ecdc"],
    ["#f2fdff", "#a9dcf7"],
  ];
  const slab = box(-48, -48, 96, 96, 10);
  fill(pen, slab, linear(pen, [-30, -48], [30, 48], ...(tints[layers - 1] ?? [])));
  within(pen, slab, () => {
    fill(pen, new Path2D("M-50 4 4 -50H24L-50 24ZM-50 32 32 -50H38L-50 38Z"), "#ffffff30");
    if (layers > 1) {
      // Deep water behind the gem, so that a pale one still stands out.
      fill(pen, slab, radial(pen, [0, 2], 52, "#1f5fb8e0", "#1f5fb8d0", "#2f7fd090", "#2f7fd000"));
      const inner = 48 - 5 * layers;
      fill(
        pen,
        polygon([
          [-48, 48],
          [-48, -48],
          [48, -48],
          [inner, -inner],
          [-inner, -inner],
          [-inner, inner],
        ]),
        "#ffffff80",
      );
      fill(
        pen,
        polygon([
          [-48, 48],
          [48, 48],
          [48, -48],
          [inner, -inner],
          [inner, inner],
          [-inner, inner],
        ]),
        "#1f6fc450",
      );
      stroke(pen, box(-inner, -inner, 2 * inner, 2 * inner, 2), "#ffffffb0", 1.4);
    }
    if (layers === 1)
      stroke(
        pen,
        new Path2D("M48 -24 36 -28 31 -38 33 -48M36 -28 27 -22M-48 26 -37 30 -33 40 -24 48"),
        "#ffffff90",
        1.4,
      );
    if (layers === 3)
      fill(
        pen,
        new Path2D(
          "M-50 -50H50V-30Q44 -18 38 -33Q30 -26 22 -36Q0 -30 -20 -36Q-27 -22 -33 -32Q-42 -10 -50 -28Z",
        ),
        "#fff",
      );
    stroke(pen, slab, linear(pen, [-40, -48], [40, 48], "#ffffffe0", "#bfeaff90"), 4);
  });
  for (let mark = 0; mark < layers; mark++) {
    const dot = disc(39 - 9.5 * Math.min(mark, 1) * (mark % 2), 39 - (mark === 2 ? 9.5 : 0), 3.2);
    stroke(pen, dot, "#1c5a9c", 2.4);
    fill(pen, dot, "#fff");
  }
  if (layers > 1) glint(pen, [-36, -36], 9);
}

/** A gem still to be dealt. */
export function paintUndealt(pen: Pen): void {
  const rough = new Path2D("M-14 -34H14L34 -14V14L14 34H-14L-34 14V-14Z");
  fill(pen, rough, linear(pen, [-20, -30], [20, 30], "#6b5cb0", "#40347f"));
  stroke(pen, rough, linear(pen, [-20, -30], [20, 30], "#b3a5ee", "#6253a8"), 2.5);
  inscribe(pen, "?", [0, 0], 42, "#efe9ff", "#3a2e78");
}

/** An empty cell and a hole, as an editor's palette shows them. */
export function paintVacancy(pen: Pen, isHole: boolean): void {
  const tile = box(-40, -40, 80, 80, 12);
  if (isHole) {
    stroke(pen, new Path2D("M-15 -15 15 15M15 -15 -15 15"), "#8d7fb4", 5);
    pen.setLineDash([10, 12]);
  } else fill(pen, tile, "#2f2266");
  stroke(pen, tile, "#8d7fb4", 4);
}
