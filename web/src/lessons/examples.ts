/** A tiny level that shows one thing at work. The engine plays it, so it cannot teach a wrong rule. */

import { isBaseKind, tokenFor } from "../art/kinds";
import type { Kind, Level, Move } from "../engine";

export interface Example {
  level: string;
  /** A move, or `fire` for the special that the first made, or `any`. */
  moves: (Move | "fire" | "any")[];
}

/** Five by five, with no match. The swap 7-12 lines up three rubies. */
const BOARD = "S E T S E  T A R E T  E R S R A  A T E A T  S E A T S".split(/ +/);
const SWAP = "7-12";
/** Where more rubies make each special from that swap. */
const SHAPES: Record<string, Record<number, string>> = {
  four: { 10: "R" },
  five: { 10: "R", 14: "R" },
  cross: { 17: "R", 22: "R" },
  square: { 13: "T", 16: "R", 17: "R" },
};

type Cells = Record<number, string>;

interface Sketch {
  cells?: Cells;
  covers?: Cells;
  ice?: Cells;
  keys?: string;
  moves?: Example["moves"];
  /** The colour that takes the rubies' place. */
  color?: string;
}

const at = (cells: number[], token: string): Cells => Object.fromEntries(cells.map((cell) => [cell, token]));
/** A rocket that is swapped into the fourth row. */
const BLAST = { cells: { 10: "-" }, moves: ["10-15"] };

const FLOW: Record<string, Sketch> = {
  tap: { cells: { 17: "R", 16: "R" } },
  combo: { cells: { 7: "-", 12: "|" } },
  portals: {
    cells: { ...at([2, 7, 12, 17, 22], "#"), ...at([13, 18, 24], "R"), 11: "A" },
    keys: "flow.portals = [[20, 3], [21, 4]]",
    moves: ["24-23"],
  },
  belts: { keys: "flow.belts = [[20, 21, 22, 23, 24]]" },
  gravity: { keys: 'flow.gravity = "right"' },
  walls: { keys: 'flow.walls = ["11-16:1", "12-17:1", "13-18:2", "0-1", "3-4"]' },
  exits: {
    cells: { 7: "C", 11: "T", 12: "R", 16: "R", 22: "R" },
    keys: "flow.exits = [22]",
    moves: ["16-17"],
  },
};

function sketchOfSpecial({ name, colored, blast }: Kind, { makes, mode }: Level): Sketch {
  const token = tokenFor(name) + (blast === "line" && !tokenFor(name).endsWith("-") ? "|" : "");
  if (colored) return { cells: { 7: `${token}:R` } };
  const [shape = ""] = makes.find(([, made]) => made === name) ?? [];
  const cells = mode === "swap" ? SHAPES[shape] : undefined;
  if (!cells) return { cells: { 7: token }, moves: ["fire"] };
  return { cells, keys: `makes = { ${shape} = "${name}" }`, moves: [SWAP, "fire"] };
}

function sketchOf(kind: Kind, level: Level): Sketch {
  const { name, role, colored, exits, opened_by, hit_by, spreads, every, size, layers, endless, fuse } = kind;
  if (role === "special") return sketchOfSpecial(kind, level);
  if (role === "ground") return { ice: { ...at([11, 12, 16, 17], "1"), 13: "2" } };
  const token = isBaseKind(kind) ? tokenFor(name) : name;
  const last = layers > 1 && !endless ? `${token}1` : token;
  const layer = role === "cover" ? "covers" : "cells";
  if (opened_by) {
    const isGem = opened_by.length === 1;
    const covers = at([20, 21, 22, 23, 24], token + (isGem ? 3 : 1));
    return isGem ? { covers, color: opened_by } : { covers, cells: { 7: `${opened_by}:R` } };
  }
  if (spreads.length > 0)
    return { [layer]: at([20, 24], token), moves: [SWAP, ...Array(Math.min(every, 3) - 1).fill("any")] };
  if (exits) return { ...FLOW.exits, cells: { ...FLOW.exits?.cells, 7: token }, keys: "" };
  if (kind.matches) return { covers: at([11, 13], token) };
  if (colored && !kind.loose) return { cells: at([11, 13], isBaseKind(kind) ? "R!" : `${token}:R`) };
  if (colored) {
    const opened = level.kinds.find((other) => other.opened_by === name);
    const cells = { 7: `${token}:R`, ...at(fuse ? [24] : [], `${token}3:S`) };
    return { cells, covers: opened && at([21, 22, 23], `${opened.name}1`) };
  }
  if ((size[0] ?? 1) > 1) return { cells: at([16, 17, 21, 22], `${token}2`) };
  const color = hit_by?.beside[0];
  if (color && !kind.stops) return { [layer]: { ...at([16, 18], last), 17: token }, color };
  return { ...BLAST, [layer]: { ...(layer === "cells" ? BLAST.cells : {}), 17: last, 18: token } };
}

function grid(key: string, cells: Cells | undefined, others: (cell: number) => string): string {
  const rows = [0, 5, 10, 15, 20].map((first) =>
    [0, 1, 2, 3, 4].map((x) => cells?.[first + x] ?? others(first + x)).join(" "),
  );
  return cells ? `${key} = """\n${rows.join("\n")}\n"""` : "";
}

/** The example for a kind of the level, a part of its flow, `tap` or `combo`. */
export function exampleOf(id: string, level: Level): Example | undefined {
  const kind = level.kinds.find(({ name }) => name === id);
  const sketch = Object.hasOwn(FLOW, id) ? FLOW[id] : kind && sketchOf(kind, level);
  if (!sketch) return undefined;
  const { covers, ice, keys = "", color = "R" } = sketch;
  let { cells = {}, moves = [SWAP] } = sketch;
  if (level.mode === "tap") {
    // The swap is made beforehand, and its cell is tapped.
    const [from = 0, to = from] = moves[0]?.split("-").map(Number) ?? [];
    if (!Number.isNaN(from)) {
      cells = { ...cells, [from]: cells[to] ?? BOARD[to] ?? "", [to]: cells[from] ?? BOARD[from] ?? "" };
      moves = [String(to), ...moves.slice(1)];
    }
  }
  const recolor = (gem = "") => (gem === "R" ? color : gem === color ? "R" : gem);
  const text = [
    level.kinds.every(isBaseKind) ? "" : 'include = "kit/standard"',
    `mode = "${level.mode}"`,
    'colors = "RSETAP"',
    'refill = { queue = "PSAPETAPS", repeat = 20 }',
    grid("board", cells, (cell) => recolor(BOARD[cell])),
    grid("covers", covers, () => "."),
    grid("ice", ice, () => "."),
    keys,
  ];
  return { level: text.join("\n"), moves };
}

/** The move that a step of an example stands for, in a position. */
export function moveFor(step: Example["moves"][number], legal: Move[], cells: string[]): Move | undefined {
  if (step !== "fire") return step === "any" ? legal[0] : step;
  const tap = legal.find((move) => !move.includes("-") && !/^[A-Z]/.test(cells[Number(move)] ?? ""));
  return legal.find((move) => move.startsWith(`${tap}-`)) ?? tap;
}
