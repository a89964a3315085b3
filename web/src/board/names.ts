/** What a screen reader is told of each cell. */

import { fittingsOf } from "../art/fittings";
import { pieceName } from "../art/names";
import { coverAt, headingAt, type Position, wallsOf } from "../art/position";

/** "row 3, column 4". */
export function placeName(cell: number, width: number): string {
  return `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
}

/** For each cell, all that it holds and all that is built into it: "Ruby, under honey, on ice, wall below". */
export function cellNames(position: Position): string[] {
  const { width, cells, ice, kinds } = position;
  const lower = (token: string) => pieceName(token, kinds).toLowerCase();
  const parts = cells.map((token, cell) => {
    const cover = coverAt(position, cell);
    return [
      pieceName(token, kinds),
      cover && `under ${lower(cover)}`,
      ice?.[cell] && `on ${lower(`ice${ice[cell]}`)}`,
    ];
  });
  const note = (cell: number | undefined, text: string) => parts[cell ?? -1]?.push(text);

  for (const {
    cells: [first, second],
    layers,
  } of wallsOf(position)) {
    const wall = layers ? `wall of ${layers}` : "wall";
    const isUpright = second - first < width;
    note(first, `${wall} ${isUpright ? "to the right" : "below"}`);
    note(second, `${wall} ${isUpright ? "to the left" : "above"}`);
  }
  const { portals, belts, pulled, entries, exits } = fittingsOf(position);
  for (const cell of pulled) note(cell, `falls ${headingAt(position, cell)}`);
  for (const belt of belts) {
    for (const [index, cell] of belt.entries())
      note(cell, `belt to ${placeName(belt[index + 1] ?? belt[0] ?? 0, width)}`);
  }
  for (const [from = 0, to = 0] of portals) {
    note(from, `portal to ${placeName(to, width)}`);
    note(to, `portal from ${placeName(from, width)}`);
  }
  for (const cell of entries) note(cell, "entry");
  for (const cell of exits) note(cell, "exit");
  return parts.map((each) => each.filter(Boolean).join(", "));
}
