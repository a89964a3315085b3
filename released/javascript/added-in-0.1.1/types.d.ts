// The public types of release 0.1.1. They are never edited.

export type Aim = "clear" | "empty";
export interface Best {
  moves: number;
  proved: boolean;
  route: Move[];
  score: number;
  states: number;
  status: Status;
  stopped_by?: Limit;
}
export interface BestOptions {
  maxBytes?: number;
  maxStates?: number;
  seconds?: number;
}
export type Blast = string;
export type Cause = "match" | "becomes" | "spreads" | "booster";
export type Cell = string;
export type Countable = string;
export type Counts = "layers" | "pieces";
export interface Description {
  belts: number[][];
  chutes: number[][];
  entries: number[];
  exits: number[];
  gravity: Heading[];
  kinds: Kind[];
  large: number[][];
  makes: [Match, Name][];
  portals: [number, number][];
  spawn: Spawn[];
}
export interface Difficulty {
  choices: number[];
  fail_share: number;
  lines: number;
  rating: number;
  traps: number;
}
export type GameEvent =
  | { from: number; to: number; type: "swap" }
  | { cell: number; type: "tap" }
  | { number: number; type: "wave" }
  | { cells: number[]; gem: Gem; type: "match" }
  | {
      cell: number;
      hits: number[];
      partner: Partner | null;
      special: Special;
      targets: number[];
      type: "fire";
    }
  | { cell: number; piece: Cell; type: "remove" }
  | { cell: number; layers: number; type: "crack" }
  | { cell: number; type: "unchain" }
  | { cell: number; layers: number; type: "melt" }
  | { cell: number; special: Special; type: "make" }
  | { points: number; total: number; type: "score" }
  | { from: number; to: number; type: "fall" }
  | { cell: number; gem: Gem; type: "enter" }
  | { from: number; to: number; type: "slide" }
  | { from: number; to: number; type: "collapse" }
  | { cells: number[]; gems: Gem[]; redealt: boolean; type: "shuffle" }
  | { status: Status; type: "end" }
  | { booster: Move; hits: number[]; type: "boost" }
  | { cell: number; hits: number[]; partner: Joined | null; piece: Cell; targets: number[]; type: "blast" }
  | { carries: Cell | null; from: number; hits: number[]; piece: Cell; to: number; type: "seek" }
  | { cell: number; piece: Cell; taken: number; type: "chip" }
  | { cell: number; piece: Cell; type: "light" }
  | { cell: number; cover: Token; left: Token | null; type: "peel" }
  | { cell: number; layers: number; other: number; type: "breach" }
  | { cell: number; piece: Cell; type: "leave" }
  | { cause: Cause; cell: number; from: number | null; piece: Cell; type: "place" }
  | { cell: number; cover: Token; from: number; type: "cover" }
  | { path: number[]; portals: number[]; type: "travel" }
  | { path: number[]; piece: Cell; portals: number[]; type: "spawn" }
  | { cells: number[]; type: "convey" }
  | { cell: number; piece: Cell; type: "tick" };
export type Gem = "R" | "S" | "E" | "T" | "A" | "P" | "O" | "D";
export interface GenerateOptions {
  colors: number;
  generator?: number;
  goal?: Aim;
  height: number;
  mode?: Mode;
  moves: number;
  name?: string;
  seed?: number;
  width: number;
}
export interface Group {
  cells: number[];
  makes: Special | null;
  piece: Cell | null;
}
export type Heading = "down" | "up" | "left" | "right";
export interface HitBy {
  beside: Palette;
  blast: boolean;
}
export interface Joined {
  cell: number;
  piece: Cell;
}
export interface Kind {
  again: boolean;
  becomes: Cell[];
  blast: Blast | null;
  colored: boolean;
  count: number;
  counts: Counts;
  endless: boolean;
  every: number;
  exits: boolean;
  fuse: number | null;
  hit_by: HitBy | null;
  label: string | null;
  layers: number;
  look: string | null;
  loose: boolean;
  matches: boolean;
  name: Name;
  opened_by: Countable | null;
  role: Role;
  seeks: number;
  size: [number, number];
  spreads: Cell[];
  stops: boolean;
}
export interface LevelInfo {
  cells: Cell[];
  colors: Gem[];
  covers: Cell[];
  has_goal: boolean;
  height: number;
  ice: number[];
  is_fixed: boolean;
  meta: {
    [k: string]: string;
  };
  min_group: number;
  mistake_limit: number | null;
  mode: Mode;
  move_limit: number | null;
  name: string;
  refill: "random" | "none" | "queue";
  seed: number;
  specials: ("rocket" | "bomb" | "prism")[];
  stars: [number, number, number] | null;
  walls: Wall[];
  width: number;
}
export type Limit = "states" | "memory" | "caller";
export type Match = string;
export type Mode = "swap" | "tap";
export type Move = string;
export type Name = string;
export type Palette = string;
export interface Partner {
  cell: number;
  special: Special;
}
export interface Problem {
  cells: number[];
  column: number | null;
  file?: string;
  help: string | null;
  key: string | null;
  line: number | null;
  message: string;
  span: Span | null;
}
export type Progress =
  | { kind: "clear"; has: number; needs: number }
  | { kind: "collect"; of: Gem; has: number; needs: number }
  | { kind: "score"; has: number; needs: number }
  | { kind: "remove"; of: Removal; has: number; needs: number }
  | { kind: "collect"; of: Name; has: number; needs: number }
  | { kind: "remove"; of: Name; has: number; needs: number };
export interface Puzzle {
  difficulty: Difficulty;
  route: Move[];
  text: string;
  version: number;
}
export type Refusal =
  | "game_over"
  | "off_board"
  | "not_movable"
  | "not_adjacent"
  | "no_match"
  | "refill_exhausted"
  | "endless_cascade"
  | "no_target";
export type Removal = "ice" | "crates" | "chains" | "coins" | "gems";
export type Role = "piece" | "special" | "cover" | "ground" | "edge";
export interface Solution {
  at_least?: number;
  moves?: number;
  result: Verdict;
  route?: Move[];
  routes?: number;
  states: number;
  stopped_by?: Limit;
  stored: number;
}
export interface SolveOptions {
  any?: boolean;
  maxBytes?: number;
  maxStates?: number;
  seconds?: number;
}
export interface Span {
  end: number;
  start: number;
}
export interface Spawn {
  at: number[] | null;
  chance: number | null;
  every: number | null;
  max: number | null;
  piece: Cell;
  total: number | null;
}
export type Special = "-" | "|" | "*" | "@";
export interface State {
  board: string[];
  boosters: number;
  cleared: number;
  covers?: string[];
  goals: Progress[];
  ice: string[];
  legal: Move[];
  mistakes: number;
  moves: number;
  moves_left: number | null;
  refilled: number;
  score: number;
  shuffles: number;
  status: Status;
  walls?: Wall[];
}
export type Status = "playing" | "won" | "out_of_moves" | "stuck" | "locked" | "exploded";
export interface Step {
  events: GameEvent[];
  move: Move;
  refused: Refusal | null;
  waves: number;
}
export type Token = string;
export type Verdict = "solved" | "unsolvable" | "unknown" | "found";
export type Wall = string;
