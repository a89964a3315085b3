/** The parts of buildings, which are drawn from -100 to 100 and stand at 88. */

import { fill, linear, type Painter, type Pen, placed, stroke, within } from "../art/pen";
import { solid } from "../art/relief";
import { box, disc } from "../art/shapes";
import { CREAM, type Tones, WOOD } from "../art/tones";
import { shadow } from "./nature";
import { times } from "./shapes";

export const BRICKS = times(200, (at) => `M${((at * 61) % 200) - 100} ${((at * 13) % 25) * 8 - 100}h7`);
export const TILES = times(
  28,
  (line) => `M${(line % 2) * 4 - 104} ${line * 7 - 100}${"q4 7 8 0".repeat(26)}`,
);
export const PLANKS = times(25, (at) => `M${at * 8 - 100}-100v200`);

export function building(paint: Painter): Painter {
  return (pen) => {
    shadow(pen, 44);
    placed(pen, [0, 0], 0.5, () => paint(pen));
  };
}

/** A wall or a roof that is lit from the left, between two x, and has the lines of a `grain`. */
export function face(
  pen: Pen,
  outline: string | Path2D,
  tones: Tones,
  left: number,
  right: number,
  grain = "",
): void {
  solid(pen, outline, tones, 2);
  within(pen, outline, () => stroke(pen, grain, tones[2], 1.1));
  fill(pen, outline, linear(pen, [left, 0], [right, 0], "#ffffff20", "#fff6c838", "#50206014", "#2a0f5068"));
}

function arch(x: number, foot: number, half: number, height: number): string {
  return `M${x - half} ${foot}v${half - height}a${half} ${half} 0 0 1 ${2 * half} 0v${height - half}z`;
}

export function pane(pen: Pen, x: number, foot: number, half = 6): void {
  const [outline, height] = [arch(x, foot, half, 3 * half), 3 * half];
  fill(pen, outline, linear(pen, [0, foot - height], [0, foot], "#fffbd8", "#ffc23d"));
  stroke(
    pen,
    `${outline}M${x} ${foot}v${-height}M${x - half} ${foot - 1.4 * half}h${2 * half}`,
    WOOD[3],
    0.3 * half,
  );
}

export function door(pen: Pen, x: number, half: number): void {
  face(pen, arch(x, 88, half, 2.7 * half), WOOD, x - half, x + half, PLANKS);
  fill(pen, disc(x + 0.55 * half, 88 - half, 1.6), "#ffe27a");
}

/** A pointed roof over a round tower. */
export function spire(pen: Pen, x: number, foot: number, half: number, tones: Tones): void {
  const rise = 2 * half;
  const outline = `M${x - half} ${foot}q${0.7 * half} ${-0.4 * rise} ${half} ${-rise}q${0.3 * half} ${0.6 * rise} ${half} ${rise}q${-half} 8 ${-2 * half} 0z`;
  face(pen, outline, tones, x - half, x + half, TILES);
}

export function house(roof: Tones, wall = CREAM): Painter {
  return building((pen) => {
    face(pen, box(34, -58, 18, 50, 2), wall, 34, 52, BRICKS);
    face(pen, box(-62, 6, 124, 82, 3), wall, -62, 62, BRICKS);
    face(pen, "M-80 16Q-62-8-52-40H52Q62-8 80 16Q0 24-80 16Z", roof, -80, 80, TILES);
    face(pen, "M-34 88V10L0-24 34 10V88Z", wall, -34, 60, BRICKS);
    face(pen, "M-44 14 0-36 44 14 36 20 0-20-36 20Z", roof, -44, 44);
    for (const x of [-48, 48]) pane(pen, x, 62, 8);
    pane(pen, 0, 28, 8);
    door(pen, 0, 15);
  });
}
