/** A gem's letter. */
export type Gem = "R" | "S" | "E" | "T" | "A" | "P" | "O" | "D";
export type Special = "-" | "|" | "*" | "@";
/** A cell as a level file writes it, such as `R`, `R!`, `X2`, `C`, `*`, `.` or `#`. */
export type Cell = string;
/** A swap such as `10-11`, or a tap such as `10`. */
export type Move = string;
export type Mode = "swap" | "tap";
export type Status = "playing" | "won" | "out_of_moves" | "stuck" | "locked";
export type Removal = "ice" | "crates" | "chains" | "coins" | "gems";
export type Refusal =
  | "game_over"
  | "off_board"
  | "not_movable"
  | "not_adjacent"
  | "no_match"
  | "refill_exhausted"
  | "endless_cascade";

export type Progress = { has: number; needs: number } & (
  | { kind: "clear" }
  | { kind: "collect"; of: Gem }
  | { kind: "score" }
  | { kind: "remove"; of: Removal }
);

export type GameEvent =
  | { type: "swap"; from: number; to: number }
  | { type: "tap"; cell: number }
  | { type: "wave"; number: number }
  | { type: "match"; gem: Gem; cells: number[] }
  | {
      type: "fire";
      cell: number;
      special: Special;
      partner: { cell: number; special: Special } | null;
      targets: number[];
      hits: number[];
    }
  | { type: "remove"; cell: number; piece: Cell }
  | { type: "crack"; cell: number; layers: number }
  | { type: "unchain"; cell: number }
  | { type: "melt"; cell: number; layers: number }
  | { type: "make"; cell: number; special: Special }
  | { type: "score"; points: number; total: number }
  | { type: "fall"; from: number; to: number }
  | { type: "enter"; cell: number; gem: Gem }
  | { type: "slide"; from: number; to: number }
  | { type: "collapse"; from: number; to: number }
  | { type: "shuffle"; cells: number[]; gems: Gem[]; redealt: boolean }
  | { type: "end"; status: Status };

/** What a level says. */
export interface LevelInfo {
  name: string;
  mode: Mode;
  width: number;
  height: number;
  /** As written, row by row: `?` is a gem to be dealt. */
  cells: Cell[];
  ice: number[];
  colors: Gem[];
  specials: ("rocket" | "bomb" | "prism")[];
  refill: "random" | "none" | "queue";
  move_limit: number | null;
  mistake_limit: number | null;
  min_group: number;
  seed: number;
  has_goal: boolean;
  /** Whether nothing is left to chance: a written board, no random refill and no shuffle. */
  is_fixed: boolean;
  stars: [number, number, number] | null;
  meta: Record<string, string>;
}

/** Everything that the page draws. */
export interface Snapshot {
  cells: Cell[];
  ice: number[];
  status: Status;
  moves: number;
  moves_left: number | null;
  mistakes: number;
  cleared: number;
  score: number;
  /** 0 to 3: the star scores reached. A win has at least one, and three if the level names no scores. */
  stars: number;
  goals: Progress[];
  legal: Move[];
  /** The next gems of a written queue, at most 32. */
  upcoming: Gem[];
  /** How many gems a written queue has left. */
  queue_left: number | null;
  /** Never on a hole. */
  cursor: number;
  selected: number | null;
  /** Why the last move was refused, until the next selection, move, undo or restart. */
  refusal: Refusal | null;
  /** Playing, but every legal move would be refused. */
  blocked: boolean;
  can_undo: boolean;
}

/** What an input did. Once the game is over, every input but undo and restart is `ignored`. */
export type Outcome =
  | { type: "ignored" }
  | { type: "cursor"; cell: number }
  | { type: "fixed"; cell: number }
  | { type: "selected"; cell: number }
  | { type: "released" }
  | { type: "played"; move: Move; events: GameEvent[] }
  | { type: "refused"; move: Move; cells: number[]; refusal: Refusal }
  | { type: "undone" }
  | { type: "restarted" };

export type Direction = "up" | "down" | "left" | "right";

/** What a tap would clear. */
export interface Group {
  cells: number[];
  makes: Special | null;
}

export interface SavedGame {
  version: number;
  level: string;
  seed: number;
  /** Every move tried and every `undo`, separated by spaces. */
  attempts: string;
}

export interface Solution {
  result: "solved" | "unsolvable" | "unknown";
  moves?: number;
  routes?: number;
  route?: Move[];
  at_least?: number;
  stopped_by?: "states" | "memory" | "caller";
  stored: number;
  states: number;
}

export interface SolveOptions {
  maxStates?: number;
  maxBytes?: number;
  seconds?: number;
}

export interface Problem {
  message: string;
  help: string | null;
  key: string | null;
  cells: number[];
  span: { start: number; end: number } | null;
  line: number | null;
  column: number | null;
}

export type Link =
  | { kind: "play"; level: string; seed: number | null }
  | { kind: "studio"; level: string }
  | { kind: "replay"; level: string; seed: number; moves: Move[] };
