import {
  box,
  CLOUDS,
  crown,
  crystal,
  disc,
  hills,
  type Layer,
  pine,
  STARS,
  scatter,
  sparkle,
  spike,
  times,
} from "./shapes";

export function meadow(): Layer[] {
  const trees = [70, 190, 250, 380, 590, 690, 735, 880, 1010, 1120];
  const size = (index: number) => 11 + (index % 3) * 3;
  const sails = "M505 104l30-38 10 9zM505 104l38 30-9 10zM505 104l-30 38-10-9zM505 104l-38-30 9-10z";
  return [
    STARS,
    ["--halo", disc(660, 92, 46)],
    ["--orb", disc(660, 92, 30)],
    CLOUDS,
    ["--far", hills(146, 20, 460, 70)],
    ["--wall", "M487 176l8-68h20l8 68z"],
    ["--roof", spike(505, 110, 14, 19), box(501, 146, 8, 14)],
    ["--trunk", sails, ...trees.map((x) => box(x - 2, 160, 4, 30))],
    ["--leaf", ...trees.map((x, index) => crown(x, 176, size(index)))],
    ["--near", hills(174, 12, 380, 20)],
    ["--ground", hills(204, 9, 520, 180)],
    ["--petal", scatter(60, 20, (x, y) => disc(x, 192 + y, 1.8))],
  ];
}

export function frozenLake(): Layer[] {
  const peaks = [60, 210, 370, 510, 650, 790, 950, 1110].map((x, index) => ({
    x,
    top: 34 + (((index + 1) * 5) % 4) * 17,
  }));
  const cap = (x: number, y: number) => `M${x} ${y}l32 40-15-7-9 13-10-15-12 10-5-8-13 7z`;
  return [
    STARS,
    ["--halo", "M0 70Q250-10 520 50T1200 20V0Q800 90 520 14T0 30z"],
    ["--far", ...peaks.map(({ x, top }) => spike(x, top + 160, 128, 160))],
    ["#14205a22", ...peaks.map(({ x, top }) => `M${x} ${top}l128 160H${x + 22}z`)],
    ["--wall", ...peaks.map(({ x, top }) => cap(x, top))],
    ["--near", hills(176, 8, 420, 90)],
    [
      "--leaf",
      times(26, (index) =>
        pine(20 + index * 47 + ((index * 29) % 31), 194 + (index % 3) * 3, 17 + ((index * 7) % 11)),
      ),
    ],
    ["--ground", hills(202, 6, 600, 40)],
    ["#ffffffc0", scatter(70, 200, (x, y, index) => disc(x, y, 1 + (index % 3) * 0.5))],
  ];
}

export function harbour(): Layer[] {
  const boats = [170, 350, 660, 770, 1030];
  const lift = (index: number) => 170 + (index % 2) * 6;
  return [
    STARS,
    ["--halo", disc(715, 140, 56), "M500 58 1200 0v120z"],
    ["--orb", disc(715, 140, 38)],
    CLOUDS,
    ["--far", hills(152, 2, 70)],
    [
      "--wall",
      "M483 166l7-98h20l7 98z",
      ...boats.map((x, index) => `M${x} ${lift(index) - 3}v-44l26 44zm-3 0h-17l17-32z`),
    ],
    [
      "--roof",
      "M488.6 88h22.8l1.3 18h-25.4zM486 124h28l1.3 18h-30.6z",
      spike(500, 51, 14, 14),
      box(486, 65, 28, 4),
    ],
    ["#ffe58a", box(491, 51, 18, 14)],
    [
      "--trunk",
      "M440 190l18-24 24-8h38l22 10 20 22z",
      ...boats.map((x, index) => `M${x - 24} ${lift(index)}h54l-11 14h-35z`),
    ],
    ["--near", hills(183, 4, 90, 30)],
    ["--ground", hills(205, 5, 120, 10)],
  ];
}

export function castle(): Layer[] {
  const towers = [
    [452, 108],
    [486, 80],
    [520, 56],
    [554, 88],
    [588, 112],
  ] as const;
  return [
    STARS,
    ["--halo", disc(700, 84, 42)],
    ["--orb", disc(700, 84, 27)],
    CLOUDS,
    ["--far", hills(156, 22, 520, 330)],
    ["--wall", box(452, 128, 136, 60), times(10, (index) => box(456 + index * 14, 122, 8, 7))],
    ["--wall", ...towers.map(([x, y]) => box(x - 12, y, 24, 190 - y))],
    ["#1407331f", ...towers.map(([x, y]) => box(x + 5, y, 7, 190 - y))],
    ["--roof", ...towers.map(([x, y]) => `${spike(x, y + 1, 16, 28)}M${x - 0.6} ${y - 26}v-14l14 4-13 4v6z`)],
    [
      "--window",
      ...towers.map(([x, y]) => `M${x - 4} ${y + 22}v-8a3 3 0 0 1 6 0v8z`),
      "M508 180v-20a12 12 0 0 1 24 0v20z",
    ],
    [
      "--leaf",
      ...[90, 140, 290, 350, 400, 650, 690, 770, 900, 940, 1090].map((x, index) =>
        pine(x, 190, 18 + (index % 3) * 4),
      ),
    ],
    ["--near", hills(186, 10, 700, 355)],
    ["--ground", hills(207, 7, 480, 90)],
  ];
}

export function mine(): Layer[] {
  const cluster = (x: number) =>
    crystal(x - 9, 206, 5, 18, -8) + crystal(x + 9, 206, 5, 22, 8) + crystal(x, 206, 6, 34, 0);
  return [
    ["--far", times(22, (index) => spike(index * 57, 200, 40, 44 + ((index * 37) % 64)))],
    [
      "--near",
      box(0, 0, 1200, 12),
      times(34, (index) => spike(index * 37, 10, 18, -14 - ((index * 23) % 48))),
    ],
    ["#170b14", box(462, 92, 100, 110)],
    ["--halo", disc(512, 120, 44), disc(512, 120, 26)],
    ["--trunk", box(454, 90, 12, 112), box(558, 90, 12, 112), box(444, 80, 136, 13), box(511, 92, 2, 20)],
    ["#ffdf7e", "M507 111h10l3 17h-16z", disc(499, 166, 8), disc(512, 162, 10), disc(525, 166, 8)],
    ["#8b8fa8", "M483 166h58l-7 25h-44z"],
    ["#3c3a52", box(481, 164, 62, 5), disc(498, 193, 6), disc(526, 193, 6)],
    ["#ff5c8a", ...[110, 410, 740, 1060].map(cluster)],
    ["#58e0d2", ...[260, 640, 900].map(cluster)],
    ["#ffffff90", scatter(22, 90, (x, y) => sparkle(x, 80 + y, 4))],
    ["--ground", hills(201, 4, 260, 50)],
  ];
}

export function nightSky(): Layer[] {
  const bank = (y: number, step: number) =>
    box(0, y, 1200, 222 - y) +
    times(1200 / step + 1, (index) => disc(index * step, y + 8, 22 + ((index * 13) % 17)));
  return [
    STARS,
    ["--halo", disc(500, 84, 62), "M760 44 920 0h-70z"],
    ["#f6b26b", disc(500, 84, 36)],
    ["#e0835a", "M535 76a36 36 0 0 1-62 32q44 4 62-32z"],
    ["#ffe9c4", "M465 83c-52 24-34 38 40 15s80-46 28-30l1 3c30-7 22 6-31 21s-62 10-38-6z"],
    ["#fff6d6", "M668 46a24 24 0 1 0 26 34 21 21 0 0 1-26-34z", disc(760, 44, 4)],
    ["--far", bank(180, 50)],
    ["--ground", bank(214, 40)],
  ];
}
