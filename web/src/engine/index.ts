import type { Direction, Group, LevelInfo, Move, Outcome, SavedGame, Snapshot, Solution } from "./types";

export type * from "./types";

/** A game in hand. Every input takes effect at once; the view catches up from the outcome. */
export interface Session {
  readonly level: LevelInfo;
  readonly seed: number;
  snapshot(): Snapshot;
  /** A click, a tap or Enter on a cell. It also puts the cursor there. */
  choose(cell: number): Outcome;
  /** A swipe from a cell. Ignored in tap mode, from a cell that cannot move, and towards an edge or a hole. */
  drag(cell: number, direction: Direction): Outcome;
  /** Wraps at the edges and steps over holes. */
  moveCursor(direction: Direction): Outcome;
  /** Puts the cursor on a cell that took the focus. */
  placeCursor(cell: number): Outcome;
  /** Escape: lets go of the selection. */
  release(): Outcome;
  /** Plays a move as it stands, such as a step of a solution. */
  play(move: Move): Outcome;
  undo(): Outcome;
  /** With the same seed, unless another is given. */
  restart(seed?: number): Outcome;
  /** What a tap on this cell would clear, in tap mode. */
  group(cell: number): Group | null;
  /** The moves that stand: none refused, none undone. */
  route(): Move[];
  save(): SavedGame;
}

/** Searches in a worker for a shortest route from the present position, within a budget. */
export declare function findSolution(session: Session, signal?: AbortSignal): Promise<Solution>;

/** A move that aims at the goal without seeing future refills; `null` if there is none. */
export declare function findHint(session: Session, signal?: AbortSignal): Promise<Move | null>;

/** Starts a game from a level's text. Throws an `Error` that says what is wrong with it. */
export declare function startSession(level: string, seed?: number): Session;
