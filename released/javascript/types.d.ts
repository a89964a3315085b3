// The public types of release 0.1.0. They are never edited.

export type Aim = "clear" | "empty";
export type Cell = string;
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
  | { status: Status; type: "end" };
export type Gem = "R" | "S" | "E" | "T" | "A" | "P" | "O" | "D";
export type Mode = "swap" | "tap";
export type Removal = "ice" | "crates" | "chains" | "coins" | "gems";
export type Special = "-" | "|" | "*" | "@";
export type Limit = "states" | "memory" | "caller";
export type Move = string;
export type Progress =
  | { kind: "clear"; has: number; needs: number }
  | { kind: "collect"; of: Gem; has: number; needs: number }
  | { kind: "score"; has: number; needs: number }
  | { kind: "remove"; of: Removal; has: number; needs: number };
export type Refusal =
  | "game_over"
  | "off_board"
  | "not_movable"
  | "not_adjacent"
  | "no_match"
  | "refill_exhausted"
  | "endless_cascade";
export type Status = "playing" | "won" | "out_of_moves" | "stuck" | "locked";
export type Verdict = "solved" | "unsolvable" | "unknown";
export interface Difficulty {
  choices: number[];
  fail_share: number;
  lines: number;
  rating: number;
  traps: number;
}
export interface Partner {
  cell: number;
  special: Special;
}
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
}
export interface Problem {
  cells: number[];
  column: number | null;
  help: string | null;
  key: string | null;
  line: number | null;
  message: string;
  span: Span | null;
}
export interface Span {
  end: number;
  start: number;
}
export interface LevelInfo {
  cells: Cell[];
  colors: Gem[];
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
  width: number;
}
export interface Puzzle {
  difficulty: Difficulty;
  route: Move[];
  text: string;
  version: number;
}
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
  maxBytes?: number;
  maxStates?: number;
  seconds?: number;
}
export interface State {
  board: string[];
  cleared: number;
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
}
export interface Step {
  events: GameEvent[];
  move: Move;
  refused: Refusal | null;
  waves: number;
}
