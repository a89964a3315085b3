import "./scenery.css";
import { h, svg } from "../ui";

const WIDTH = 1600;
const HEIGHT = 900;

/** An even scatter from 0 to 1, the same on every visit. */
function scatter(index: number, salt: number): number {
  return Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;
}

/** A face of the landscape. `depth` runs from 0 at the horizon to 1 in front, `light` from -1 to 1. */
function face(points: number[], depth: number, light: number): SVGElement {
  return svg("polygon", {
    points: points.map(Math.round).join(" "),
    style: `--depth:${depth};--light:${light}`,
  });
}

/** A range of faceted peaks, higher towards the sides so that it frames the board. */
function range(depth: number, peaks: number, top: number, rise: number): SVGElement[] {
  const step = WIDTH / peaks;
  return Array.from({ length: peaks + 1 }, (_, index) => {
    const x = (index + 0.6 * scatter(index, depth) - 0.3) * step;
    const y = top - rise * (0.5 * scatter(index, depth + 1) + ((2 * x) / WIDTH - 1) ** 2);
    const [reach, tall] = [1.05 * (HEIGHT - y), HEIGHT - y];
    const knee = [x + (scatter(index, 5) - 0.3) * 0.25 * tall, y + 0.42 * tall];
    return [
      face([x, y, x + reach, HEIGHT, x - reach, HEIGHT], depth, -0.7),
      face([x, y, ...knee, x - 0.2 * reach, HEIGHT, x - reach, HEIGHT], depth, 0.2),
      face([x, y, ...knee, x - 0.3 * reach, y + 0.3 * tall], depth, 1),
    ];
  }).flat();
}

/** Crystals that fan out from a point on the bottom edge. */
function cluster(x: number, size: number, lean: number): SVGElement[] {
  return [-2, 2, -1, 1, 0].map((rank) => {
    const tall = size * (1 - 0.24 * Math.abs(rank) + 0.14 * scatter(rank, x));
    const [half, shoulder] = [0.05 * size + 0.07 * tall, -0.8 * tall];
    const transform = `translate(${x + rank * 0.1 * size} ${HEIGHT + 0.1 * size}) rotate(${lean + 19 * rank})`;
    const ridge = [0.25 * half, shoulder + 0.3 * half];
    return svg(
      "g",
      { class: "crystal", transform },
      face([-0.7 * half, 0, -half, shoulder, 0, -tall, half, shoulder, 0.7 * half, 0], 1, -1),
      face([-0.7 * half, 0, -half, shoulder, ...ridge, 0.15 * half, 0], 1, 0),
      face([-half, shoulder, 0, -tall, ...ridge], 1, 1),
      face([half, shoulder, 0, -tall, ...ridge], 1, 0.3),
    );
  });
}

function starfield(): SVGElement {
  const stars = Array.from({ length: 110 }, (_, index) => {
    const size = 1.5 + 7 * scatter(index, 9) ** 6;
    const [x, y] = [WIDTH * scatter(index, 7), HEIGHT * (0.1 + 0.52 * scatter(index, 8))];
    return `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}`;
  });
  return svg("path", { class: "starfield", d: stars.join("") });
}

/** A still landscape of crystal peaks, behind the game. */
export function scenery(): HTMLElement {
  const view = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "xMidYMax slice" };
  const land = svg(
    "svg",
    view,
    starfield(),
    range(0, 9, 600, 170),
    range(0.45, 7, 730, 170),
    range(0.9, 10, 840, 110),
    cluster(130, 330, 8),
    cluster(1480, 290, -10),
    cluster(595, 130, 6),
    cluster(1010, 150, -8),
  );
  return h("div", { class: "play-scenery", "aria-hidden": true }, land);
}
