import type { Direction, GameEvent } from "../engine";

export type { Position } from "../art/position";

export interface Appearance {
  letters: boolean;
  reducedMotion: boolean;
  /** 1 is the usual pace of animations, 2 twice as fast. */
  speed: number;
}

/** What is pointed out on the board. */
export interface Marks {
  /** The one cell in the tab order. If the board has the focus, the focus follows it. */
  cursor: number;
  selected: number | null;
  /** The cells of a suggested move: one for a tap, from and to for a swap. */
  hint: readonly number[];
  /** What a tap would clear, and the special that it would make at `cell`. */
  group: { cell: number; cells: readonly number[]; makes: string | null } | null;
  /** Cells with an error. */
  flagged: readonly number[];
  /** A heat map: 0 to 1 for each cell. */
  heat: readonly number[] | null;
  /** The cells take no input. */
  frozen: boolean;
}

export interface BoardOptions {
  /** The board's accessible name. */
  label: string;
  /** Holes have buttons and faint outlines too, and the arrow keys move the focus. */
  editable?: boolean;
  /** Cells can be selected, and say whether they are. */
  selectable?: boolean;
  /** The largest side of a cell, in CSS pixels. By default 88. */
  maxCell?: number;
  /** A cell was clicked, touched, or activated by Enter or Space. */
  onChoose?(cell: number): void;
  /** A piece was dragged or swiped towards a neighbour. */
  onSwipe?(from: number, direction: Direction): void;
  /** A stroke of the pointer reached a cell. With this, only keys call `onChoose`. */
  onPaint?(cell: number, phase: "start" | "move" | "end", event: PointerEvent): void;
  /** The mouse is over a cell, or over none. */
  onHover?(cell: number | null): void;
  onFocus?(cell: number): void;
  /** The animation has reached an event. */
  onShown?(event: GameEvent): void;
}
