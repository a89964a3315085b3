import type { Flow, Heading, Setup } from "../../engine";

type Flowing = Pick<Setup, "flow" | "spawn">;

/** Clockwise, with the step that each takes across and down. */
export const HEADINGS: Record<Heading, [across: number, down: number]> = {
  down: [0, 1],
  left: [-1, 0],
  up: [0, -1],
  right: [1, 0],
};

/** The way from one cell to another, if they are neighbours. */
export function headingBetween(from: number, to: number, width: number): Heading | undefined {
  const [across, down] = [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
  return (Object.keys(HEADINGS) as Heading[]).find((way) => `${HEADINGS[way]}` === `${[across, down]}`);
}

/** The cell beside `cell`, if the board reaches there. */
export function neighbour({ width, board }: Setup, cell: number, way: Heading): number | undefined {
  const next = cell + HEADINGS[way][0] + HEADINGS[way][1] * width;
  return next in board && headingBetween(cell, next, width) === way ? next : undefined;
}

export function gravityAt({ gravity }: Flow, cell: number): Heading {
  return gravity[cell] ?? gravity[0] ?? "down";
}

export function withGravity({ flow, board }: Setup, cells: readonly number[], way: Heading): Flow {
  const gravity = board.map((_, cell) => (cells.includes(cell) ? way : gravityAt(flow, cell)));
  const ways = new Set(gravity.filter((_, cell) => board[cell] !== "#"));
  return { ...flow, gravity: ways.size === 1 ? [...ways] : gravity };
}

/** No two portals share an end, so a new one takes the place of any that has its way in or its way out. */
export function withPortal(flow: Flow, from: number, to: number): Flow {
  return {
    ...flow,
    portals: [...flow.portals.filter((old) => old[0] !== from && old[1] !== to), [from, to]],
  };
}

/** No cell is on two belts, so a new one takes the place of any that it crosses. */
export function withBelt(flow: Flow, belt: number[]): Flow {
  return { ...flow, belts: [...flow.belts.filter((old) => !old.some((cell) => belt.includes(cell))), belt] };
}

/** A wall as a level file spells it. With 0 layers it stands for good. */
export function wallBetween(one: number, other: number, layers = 0): string {
  return `${Math.min(one, other)}-${Math.max(one, other)}${layers ? `:${layers}` : ""}`;
}

function partsOf(wall: string): [one: number, other: number, layers: number] {
  const [one = 0, other = 0, layers = 0] = wall.split(/[-:]/).map(Number);
  return [one, other, layers];
}

/** With `wall` standing or not, and no other on its edge. */
export function withWall(flow: Flow, wall: string, stands: boolean): Flow {
  const others = flow.walls.filter((old) => old.split(":")[0] !== wall.split(":")[0]);
  return { ...flow, walls: stands ? [...others, wall] : others };
}

/** Without the portals, belts and walls at a cell. */
export function erased(flow: Flow, cell: number): Flow {
  return {
    ...flow,
    portals: flow.portals.filter((portal) => !portal.includes(cell)),
    belts: flow.belts.filter((belt) => !belt.includes(cell)),
    walls: flow.walls.filter((wall) => !partsOf(wall).slice(0, 2).includes(cell)),
  };
}

/** `cells` with or without `cell`, ascending. */
export function toggled(cells: readonly number[], cell: number, isIn: boolean): number[] {
  return [...cells.filter((each) => each !== cell), ...(isIn ? [cell] : [])].sort(
    (one, other) => one - other,
  );
}

/** The flow and the spawn rules with each cell where `to` puts it. What needs a cell that is gone goes too. */
export function renumbered(
  { flow, spawn }: Flowing,
  to: (cell: number) => number | undefined,
  width: number,
): Flowing {
  const all = (cells: readonly number[]) => cells.flatMap((cell) => to(cell) ?? []);
  const pair = (cells: readonly number[]): [number, number][] => {
    const [one, other] = all(cells);
    return one === undefined || other === undefined ? [] : [[one, other]];
  };
  const walls = flow.walls.map(partsOf).flatMap(([one, other, layers]) =>
    pair([one, other])
      .filter((cells) => headingBetween(...cells, width))
      .map((cells) => wallBetween(...cells, layers)),
  );
  return {
    flow: {
      ...flow,
      portals: flow.portals.flatMap(pair),
      entries: flow.entries && all(flow.entries),
      exits: flow.exits && all(flow.exits),
      belts: flow.belts.map(all).filter((belt) => belt.length > 1),
      walls,
    },
    spawn: spawn.map((rule) => ({ ...rule, at: rule.at && all(rule.at) })),
  };
}
