import { box, CLOUDS, crown, disc, hills, type Layer, STARS, scatter, spike, times } from "./shapes";

export function orchard(): Layer[] {
  const trees = [40, 130, 220, 310, 400, 620, 705, 790, 880, 970, 1060, 1150];
  const fruit = (x: number) => disc(x - 11, 158, 3) + disc(x + 3, 142, 3) + disc(x + 12, 160, 3);
  return [
    STARS,
    ["--halo", disc(690, 96, 54)],
    ["--orb", disc(690, 96, 34)],
    CLOUDS,
    ["--far", hills(140, 18, 520, 200)],
    ["--roof", "M456 182v-52l16-28 34-16 34 16 16 28v52z", box(560, 112, 24, 70)],
    ["--wall", "M450 132l19-34 37-18 37 18 19 34-6 3-18-31-32-15-32 15-18 31z", "M558 113a14 14 0 0 1 28 0z"],
    ["--wall", box(486, 140, 40, 42), disc(506, 116, 8)],
    ["--trunk", box(490, 144, 15, 38), box(507, 144, 15, 38), ...trees.map((x) => box(x - 3, 160, 6, 30))],
    ["--leaf", ...trees.map((x) => crown(x, 182, 17))],
    ["#ff4f4f", ...trees.map(fruit)],
    ["--near", hills(184, 7, 420, 60)],
    ["--ground", hills(205, 8, 520, 120)],
  ];
}

export function wildwood(): Layer[] {
  const trunk = (x: number, half: number) =>
    `M${x - 2 * half} 206q${half} -14 ${half} -60V20h${2 * half}V146q0 46 ${half} 60z`;
  const canopy = (y: number, step: number) =>
    times(1200 / step + 1, (index) => disc(index * step, y + ((index * 17) % 23), 36));
  return [
    ["--halo", "M560 0h50l90 210h-130zM720 0h26l110 210h-70z"],
    ["--far", times(19, (index) => trunk(index * 66 + ((index * 29) % 30), 6)), canopy(26, 44)],
    ["--trunk", trunk(500, 30), ...[120, 310, 740, 930, 1110].map((x) => trunk(x, 12))],
    ["#ffd977", "M486 204v-30a14 14 0 0 1 28 0v30z", disc(500, 122, 9)],
    ["--leaf", canopy(-6, 50), disc(460, 50, 40), disc(540, 50, 40), disc(500, 56, 36)],
    ["#f6ffa0", scatter(40, 100, (x, y) => disc(x, 84 + y, 1.6))],
    ["--near", times(25, (index) => disc(index * 50, 212, 18 + ((index * 7) % 12)))],
    ["--ground", hills(208, 4, 300, 40)],
  ];
}

export function waterfalls(): Layer[] {
  const falls = [
    [170, 30, 96],
    [470, 70, 66],
    [760, 36, 104],
    [1010, 44, 84],
  ] as const;
  const cliff = ([x, wide, y]: (typeof falls)[number]) =>
    `M${x - 110} 200l14 ${y - 176}q4-24 34-24h${wide + 124}q30 0 34 24l14 ${176 - y}z`;
  return [
    STARS,
    CLOUDS,
    ["#ff8fa355", "M560 190a130 130 0 0 1 260 0h-8a122 122 0 0 0-244 0z"],
    ["#ffe27a66", "M568 190a122 122 0 0 1 244 0h-8a114 114 0 0 0-228 0z"],
    ["--wall", hills(132, 16, 380, 90)],
    ["--far", ...falls.map(cliff)],
    ["#14073324", scatter(46, 60, (x, y) => `M${x} ${128 + y}q14-5 30 0q-14 6-30 0z`)],
    [
      "--leaf",
      ...falls.flatMap(([x, wide, y]) =>
        [-60, -26, wide + 26, wide + 60].map((by) => crown(x + by, y + 20, 14)),
      ),
    ],
    ["--near", ...falls.map(([x, wide, y]) => box(x, y - 2, wide, 200 - y)), hills(188, 3, 90, 20)],
    [
      "#ffffff90",
      ...falls.map(([x, wide, y]) =>
        times(wide / 12, (index) => box(x + 5 + index * 12, y + ((index * 31) % 40), 3, 54)),
      ),
    ],
    [
      "#f4fcff",
      ...falls.map(([x, wide]) =>
        times(wide / 14 + 2, (index) => disc(x - 8 + index * 14, 190, 9 + (index % 2) * 4)),
      ),
    ],
    ["--ground", hills(206, 6, 340, 30)],
  ];
}

export function clockworks(): Layer[] {
  const gear = (x: number, y: number, r: number) =>
    `M${times(48, (index) => {
      const [reach, angle] = [index % 4 < 2 ? r : 0.82 * r, (index * Math.PI) / 24];
      return `${x + reach * Math.cos(angle)} ${y + reach * Math.sin(angle)} `;
    })}z`;
  const roofs = (index: number) => [index * 62, 128 + ((index * 23) % 40)] as const;
  return [
    STARS,
    ["--halo", gear(680, 110, 80), gear(330, 120, 62), gear(960, 90, 70), gear(90, 100, 56)],
    CLOUDS,
    [
      "--far",
      times(20, (index) => box(...roofs(index), 50, 90) + spike(index * 62 + 25, roofs(index)[1], 30, 24)),
    ],
    ["--window", times(20, (index) => box(index * 62 + 20, roofs(index)[1] + 10, 10, 13))],
    ["--wall", box(474, 100, 52, 110), box(466, 56, 68, 62)],
    ["--roof", spike(500, 57, 42, 44), box(462, 114, 76, 6)],
    ["#d9962a", disc(500, 86, 26), gear(500, 156, 17)],
    ["#fffaf0", disc(500, 86, 21)],
    ["#3a2103", box(498.5, 70, 3, 18), box(499, 85, 13, 3)],
    ["--near", hills(196, 3, 500, 100)],
    ["--ground", box(0, 206, 1200, 16)],
  ];
}
