import { paintBelts } from "./fittings";
import { outlineOf } from "./outline";
import { fill, isolated, linear, type Pen, radial, stroke, within } from "./pen";
import type { Position } from "./position";
import { box } from "./shapes";

/** How far the frame reaches beyond the cells, as a share of one cell. */
export const RIM = 0.15;

/** Paints the velvet tray in the board's shape. The pen's unit is one cell. */
export function paintTray(pen: Pen, position: Position): void {
  const { width, height, cells } = position;
  const present = [...cells.keys()].filter((cell) => cells[cell] !== "#");
  const edge = outlineOf(present, width, 0.14);
  const gold = linear(
    pen,
    [0, 0],
    [width * 0.7, height],
    "#ffedb5",
    "#e0a53c",
    "#ffe29a",
    "#c9851f",
    "#f3c766",
  );

  isolated(pen, () => {
    pen.translate(0, RIM * 0.2);
    stroke(pen, edge, "#7a4710", RIM * 1.6);
  });
  stroke(pen, edge, "#9a6118", RIM * 1.7);
  stroke(pen, edge, gold, RIM * 1.5);
  stroke(pen, edge, "#140b33", RIM * 0.85);
  fill(
    pen,
    edge,
    radial(pen, [width / 2, height * 0.3], Math.max(width, height) * 0.85, "#352b8c", "#1d165c"),
  );
  within(pen, edge, () => {
    for (const cell of present) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      fill(pen, box(x + 0.025, y + 0.025, 0.95, 0.95, 0.12), (x + y) % 2 ? "#b9c4ff12" : "#b9c4ff2b");
    }
    stroke(pen, edge, "#140b3350", 0.1);
    paintBelts(pen, position);
  });
}
