import { brilliant, type Cut, mirrored, profile, stepped, withMiddles } from "./cuts";
import { fill, inscribe, isolated, linear, type Pen, radial, stroke, within } from "./pen";
import { glint, ground } from "./relief";
import { disc, oval, type Point, polar, polygon } from "./shapes";
import { shade, type Tones } from "./tones";

interface Stone {
  /** From its darkest colour to its lightest. */
  ramp: readonly string[];
  /** A pearl has none. */
  cut?: Cut;
  glint: Point;
  /** The light along its edge, where the default would not part it from the tray. */
  rim?: string;
  pale?: boolean;
}

/** Pairs up a flat list of coordinates. */
function points(coordinates: string): Point[] {
  return coordinates.split(",").map((pair) => {
    const [x = 0, y = 0] = pair.trim().split(" ").map(Number);
    return [x, y];
  });
}

function regular(sides: number, radius: number, down = 0): Point[] {
  return Array.from({ length: sides }, (_, index) => {
    const [x, y] = polar(radius, index / sides);
    return [x, y + down];
  });
}

const HEART = mirrored(points("0 -24, 8 -33, 19 -37, 31 -34, 39.5 -25, 42 -12, 37.5 4, 22 23.5, 0 41"));
const PEAR = mirrored(points("0 -45, 13 -32, 24 -17, 32 -2, 34.5 12, 31.5 25, 23.5 35, 12.5 41, 0 43"));
const BAGUETTE = mirrored(points("19 -40, 33 -26, 33 26, 19 40"));
const LOZENGE = points("0 -45, 41 0, 0 45, -41 0");
const TRILLION = points("0 -41, 25 -7, 43 33, 0 38, -43 33, -25 -7");

const STONES: Record<string, Stone> = {
  R: {
    ramp: ["#4a0018", "#a3052b", "#ee1840", "#ff6f7d", "#ffe3df"],
    cut: brilliant(HEART, [0, -3], 0.52),
    glint: [-22, -22],
  },
  S: {
    ramp: ["#07176b", "#0c42c9", "#1a83ff", "#6cc6ff", "#e8fbff"],
    cut: brilliant(PEAR, [0, 8]),
    glint: [-13, -7],
  },
  E: {
    ramp: ["#01331f", "#037540", "#0dbb5f", "#6ef09b", "#eaffe6"],
    cut: stepped(BAGUETTE, [0, 0]),
    glint: [-15, -21],
  },
  T: {
    ramp: ["#7a2c00", "#dc7400", "#ffb612", "#ffe25c", "#fffce0"],
    cut: brilliant(withMiddles(LOZENGE, [0, 0], 0.08), [0, 0], 0.5),
    glint: [-11, -16],
  },
  A: {
    ramp: ["#36065f", "#7616b8", "#b63df2", "#e18dff", "#fdeaff"],
    cut: brilliant(withMiddles(regular(6, 43), [0, 0], 0), [0, 0]),
    glint: [-19, -13],
  },
  P: { ramp: ["#6e4f6c", "#c39fb2", "#f0d9d8", "#fff4ea", "#ffffff"], glint: [-15, -18], pale: true },
  O: {
    ramp: ["#030308", "#0e0f18", "#252838", "#626a84", "#dfe5f5"],
    cut: brilliant(TRILLION, [0, 9], 0.5),
    glint: [-5, -14],
    rim: "#c9d1ea",
  },
  D: {
    ramp: ["#14567a", "#35a9cc", "#8ce8f5", "#d8fcff", "#ffffff"],
    cut: profile(),
    glint: [-22, -12],
    pale: true,
  },
};

export const GEM_LETTERS = Object.keys(STONES);

/** A gem's colour, for its shards and rays. Anything else is gold. */
export function gemColor(letter: string, tone: number, opacity = 1): string {
  return shade(STONES[letter]?.ramp ?? ["#b97414", "#f6bb42", "#ffe29a", "#ffffff"], tone, opacity);
}

/** A gem's colours, for a thing that is of its colour. Without one they are a pale violet. */
export function gemTones(letter: string | undefined): Tones {
  const ramp = STONES[letter ?? ""]?.ramp ?? ["#2a1f5c", "#6b5cb0", "#a99ae0", "#d5ccf7", "#ffffff"];
  return [shade(ramp, 0.85), shade(ramp, 0.55), shade(ramp, 0.3), shade(ramp, 0)];
}

export function gemOutline(letter: string | undefined): Path2D {
  const outline = STONES[letter ?? ""]?.cut?.outline;
  return outline ? polygon(outline) : disc(0, 0, 37);
}

export function paintGem(pen: Pen, letter: string, lettered: boolean): void {
  const stone = STONES[letter];
  if (!stone) return;
  if (stone.cut) paintCut(pen, stone, stone.cut);
  else paintPearl(pen, stone);
  if (!lettered) {
    glint(pen, stone.glint, 12);
    return;
  }
  const dark = shade(stone.ramp, 0);
  inscribe(
    pen,
    letter,
    stone.cut?.centre ?? [0, 0],
    30,
    stone.pale ? "#1d1238" : "#fff",
    stone.pale ? "#fff" : dark,
  );
}

/** Three gems, standing for gems of any colour. */
export function paintHandful(pen: Pen): void {
  for (const [letter, x, y] of [
    ["E", -21, -15],
    ["S", 22, -17],
    ["R", 0, 18],
  ] as const) {
    isolated(pen, () => {
      pen.transform(0.66, 0, 0, 0.66, x, y);
      paintGem(pen, letter, false);
    });
  }
}

function paintCut(pen: Pen, { ramp, rim }: Stone, { outline, centre, table, facets }: Cut): void {
  const body = polygon(outline);
  ground(pen, body, shade(ramp, 0));
  fill(pen, body, shade(ramp, 0.5));
  for (const { corners, tone } of facets) {
    const reach = corners.toSorted((a, b) => a[0] + 1.5 * a[1] - (b[0] + 1.5 * b[1]));
    const ink = linear(
      pen,
      reach[0] ?? centre,
      reach.at(-1) ?? centre,
      shade(ramp, tone + 0.08),
      shade(ramp, tone - 0.08),
    );
    fill(pen, polygon(corners), ink);
    stroke(pen, polygon(corners), shade(ramp, tone + 0.14), 0.45);
  }
  const top = polygon(table);
  within(pen, top, () => {
    const sheen = linear(pen, [-20, centre[1] - 24], [4, centre[1] + 4], "#ffffffa0", "#ffffff14");
    fill(
      pen,
      polygon([
        [-50, -50],
        [50, centre[1] - 42],
        [-50, centre[1] + 36],
      ]),
      sheen,
    );
  });
  stroke(pen, top, linear(pen, [-16, -20], [16, 26], "#ffffffe6", "#ffffff40"), 1);
  within(pen, body, () => {
    stroke(
      pen,
      body,
      rim ?? linear(pen, [-26, -36], [26, 36], "#ffffffc0", "#ffffff18", shade(ramp, 0.62)),
      rim ? 3.4 : 2.2,
    );
  });
}

function paintPearl(pen: Pen, { ramp }: Stone): void {
  const body = disc(0, 0, 37);
  ground(pen, body, "#4b3350");
  fill(pen, body, radial(pen, [-11, -14], 58, ...ramp.toReversed()));
  fill(pen, body, radial(pen, [-24, 20], 28, "#9fe8e470", "#9fe8e400"));
  fill(pen, body, radial(pen, [26, -12], 28, "#ffb0d870", "#ffb0d800"));
  within(pen, body, () => {
    const bounce = pen.createRadialGradient(-5, -7, 33, -5, -7, 46);
    bounce.addColorStop(0, "#fff0e600");
    bounce.addColorStop(1, "#fff0e6e0");
    fill(pen, body, bounce);
  });
  fill(pen, oval([-13, -17], 13, 8.5, -0.65), linear(pen, [-19, -25], [-7, -8], "#ffffff", "#ffffff50"));
}
