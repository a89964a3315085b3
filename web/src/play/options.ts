import type { Stock } from "../app/boosters";
import type { Session } from "../engine";
import type { Action, Child } from "../ui";

/** The player's settings that bear on a game. */
export interface PlaySettings {
  sound: boolean;
  letters: boolean;
  /** Nothing moves or flashes. */
  reducedMotion: boolean;
  /** 1 is the usual pace of animations, 2 twice as fast. */
  speed: number;
  /** Shows a hint after a pause. */
  autoHint: boolean;
}

/** Whose moves are on the board. */
export type Player = "you" | "solver" | "replay";

/** How a game ended. */
export interface Outcome {
  won: boolean;
  score: number;
  moves: number;
  /** 0 to 3, by the level's `stars` or else its par; `null` if it has neither. */
  stars: number | null;
}

/** What the host adds to the panel that closes a game. */
export interface Ending {
  /** Such as "A new best score". */
  note?: Child;
  /** Such as "Next level". The screen adds its own button to play again. */
  actions?: Action[];
}

export interface PlayOptions {
  session: Session;
  /** By default, the level's name. */
  title?: string;
  /** A few words above the title, such as "Level 12". */
  eyebrow?: string;
  /** The title's rank. By default 1. */
  headingLevel?: 1 | 2;
  /** The chapter whose scenery is behind the board, counted from 0. By default the night sky. */
  chapter?: number;
  /** Without it there are no boosters. */
  stock?: Stock;
  /** Points out a move at the start. */
  isFirstGame?: boolean;
  /** Called at the first choice while the sound is off. Returns whether to offer it. */
  offersSound?(): boolean;
  settings: PlaySettings;
  /** The best score so far, to show beside the score. */
  best?: number;
  /** Moves to watch, from the session's position, in place of playing. */
  replay?: readonly string[];
  /** The solver has already moved in this try. */
  isSolvers?: boolean;
  /** The way out, at the top left. */
  back?: { label: string; run(): void };
  /** Called after each attempt, undo and restart, before it is animated: the moment to save. */
  onChange?(): void;
  /** Called when the player is given a hint or a solution that they asked for. */
  onAdvice?(): void;
  /** Called before `onChange` when the solver has made the move. */
  onSolverMove?(): void;
  /** Called when the panel that closes a game is built, also for a game that was already over. */
  ending?(outcome: Outcome): Ending;
  /** The seed for a restart. By default the same one again. */
  nextSeed?(): number;
  /** Called when the player changes a setting from this screen. */
  onSettings?(change: Partial<PlaySettings>): void;
  /** Opens all the settings. Without it there is no button for them. */
  openSettings?(): void;
}

export interface PlayScreen {
  configure(settings: PlaySettings): void;
  /** The stock of boosters may have changed. */
  refresh(): void;
  /** While suspended the screen is silent, still and deaf to keys. */
  suspend(suspended: boolean): void;
  destroy(): void;
}
