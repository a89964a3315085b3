import { fill, type Painter, within } from "../../art/pen";
import { oval } from "../../art/shapes";
import { CREAM, RED, type Tones, tonesOf } from "../../art/tones";
import { type Land, row } from "../land";
import { BRICKS, building, door, face, pane } from "../masonry";
import { bush, pine, rock, rounded, shadow, tree } from "../nature";
import { bar, bumps, dot, hills, scatter, times } from "../shapes";

function toadstool(tones: Tones): Painter {
  return (pen) => {
    shadow(pen, 24);
    rounded(pen, "M-9 4H9Q15 44 0 44Q-15 44-9 4Z", CREAM, 60, 0);
    rounded(pen, "M-36 8Q-32-32 0-32Q32-32 36 8Q0 20-36 8Z", tones, -32, 16);
    for (const [x, y, size] of [
      [-18, -8, 6],
      [4, -19, 5],
      [18, -2, 6],
      [-2, 1, 3.5],
    ] as const)
      fill(pen, oval([x, y], size, 0.8 * size), "#fff6ea");
  };
}

const cottage = building((pen) => {
  const cap = "M-92 6Q-80-80 0-82Q80-80 92 6Q0 34-92 6Z";
  face(pen, "M-38 0H38Q60 60 48 86Q0 94-48 86Q-60 60-38 0Z", CREAM, -52, 52, BRICKS);
  face(pen, cap, RED, -92, 92);
  within(pen, cap, () => {
    for (const [x, y, size] of [
      [-56, -24, 15],
      [-24, -60, 12],
      [34, -52, 14],
      [64, -12, 13],
      [-34, 6, 8],
      [26, 2, 7],
    ] as const)
      fill(pen, oval([x, y], size, 0.75 * size, x / 90), "#fff6ea");
  });
  pane(pen, 0, -10, 10);
  for (const x of [-32, 32]) pane(pen, x, 62, 7);
  door(pen, 0, 16);
});

const trunk = (x: number, half: number) =>
  `M${x - 2.4 * half} 210q${1.4 * half}-14 ${1.4 * half}-70V-60h${2 * half}V140q0 56 ${1.4 * half} 70z`;
const canopy = (y: number, step: number) =>
  bar(0, -400, 1200, 400 + y) +
  times(1200 / step + 1, (at) => dot(at * step, y + ((at * 17) % 23), 0.8 * step));
const [red, violet, fir, ferns] = [toadstool(RED), toadstool(tonesOf(300)), pine(), bush("#c9a8ff")];

export const land: Land = {
  sky: [["lamplight", 700, 380, 520]],
  layers: [
    ["--peak", times(30, (at) => trunk(at * 41 + ((at * 29) % 24), 3)), bumps(178, 20)],
    ["--far", times(14, (at) => trunk(at * 90 + ((at * 29) % 40), 7)), canopy(16, 26)],
    ["--halo", "M560 0h40l110 210h-120zM720 0h22l120 210h-64zM240 0h26l110 210h-70z"],
    ["--trunk", ...[110, 330, 740, 950, 1130].map((x) => trunk(x, 14))],
    ["--leaf", canopy(-16, 32)],
    ["--near", bumps(202, 18)],
    ["--ground", hills(210, 3, 300, 40)],
    ["#f6ffa0", scatter(50, 120, (x, y) => dot(x, 70 + y, 1.2))],
  ],
  standing: [
    ...row(tree(["#a6f0a0", "#2fa862", "#14603f", "#0a3026"]), [220, 410, 640, 850], 208, 92),
    [cottage, 500, 216, 160],
    ["lamplight", 500, 240, 110],
    ...row(red, [150, 578, 790, 1000], 213, 36),
    ...row(violet, [300, 432, 700, 1090], 213, 28),
  ],
  props: [fir, red, ferns, violet, rock],
  trophy: red,
};
