import type { Direction } from "../engine";
import { shieldSpot } from "../ui";
import type { Cells } from "./cells";
import type { BoardOptions } from "./options";
import type { Stage } from "./stage";

/** A drag becomes a swipe after this share of a cell, but not within the wander of a fingertip. */
const SWIPE_CELLS = 0.4;
const SWIPE_MIN_PIXELS = 12;
/** Its direction is clear once it has gone this many times as far along one axis as along the other. */
const CLEAR_RATIO = 1.8;

interface Press {
  pointer: number;
  cell: number;
  x: number;
  y: number;
}

interface Host {
  cells: Cells;
  stage: Stage;
  isFrozen(): boolean;
  /** The player pressed a cell that the picture has yet to reach. */
  hurry(): void;
  /** A dragged piece follows the pointer by so many cells. */
  lean(cell: number, dx: number, dy: number): void;
}

/** Turns the mouse, a pen or a finger into clicks, swipes, strokes and hovering. */
export function followPointer(options: BoardOptions, { cells, stage, isFrozen, hurry, lean }: Host): void {
  const { element } = cells;
  let press: Press | undefined;
  /** Whether the latest press is no click: it became a drag, or began on nothing. */
  let isSpent = false;
  element.classList.toggle("draggable", Boolean(options.onSwipe ?? options.onPaint));

  function drag({ cell, x, y }: Press, event: PointerEvent): void {
    const side = element.clientWidth / stage.width;
    const [dx, dy] = [event.clientX - x, event.clientY - y];
    const isAcross = Math.abs(dx) > Math.abs(dy);
    const [along, aside] = isAcross ? [Math.abs(dx), Math.abs(dy)] : [Math.abs(dy), Math.abs(dx)];
    const isFar = along >= Math.max(SWIPE_CELLS * side, SWIPE_MIN_PIXELS);
    isSpent ||= isFar;
    if (!isFar || along < CLEAR_RATIO * aside) {
      const share = Math.min(1, (SWIPE_CELLS * side) / along) / side;
      lean(cell, dx * share, dy * share);
      return;
    }
    const direction: Direction = isAcross ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
    press = undefined;
    options.onSwipe?.(cell, direction);
    lean(cell, 0, 0);
  }

  /** By place, since a browser may turn a touch aside to the nearest button that takes one. */
  function isOnCellBehind({ clientX, clientY }: PointerEvent): boolean {
    const box = element.getBoundingClientRect();
    const column = Math.floor(((clientX - box.left) / box.width) * stage.width);
    return cells.isBehind(
      Math.floor(((clientY - box.top) / box.height) * stage.height) * stage.width + column,
    );
  }

  function paint(stroke: Press, event: PointerEvent): void {
    const box = element.getBoundingClientRect();
    // A quick stroke skips cells between two events, so the line between them is walked.
    const steps = Math.ceil(
      (2 * stage.width * Math.hypot(event.clientX - stroke.x, event.clientY - stroke.y)) / box.width,
    );
    for (let step = 1; step <= steps; step++) {
      const x = (stroke.x + ((event.clientX - stroke.x) * step) / steps - box.left) / box.width;
      const y = (stroke.y + ((event.clientY - stroke.y) * step) / steps - box.top) / box.height;
      const cell = Math.floor(y * stage.height) * stage.width + Math.floor(x * stage.width);
      if (x < 0 || x >= 1 || y < 0 || y >= 1 || cell === stroke.cell) continue;
      stroke.cell = cell;
      options.onPaint?.(cell, "move", event);
    }
    stroke.x = event.clientX;
    stroke.y = event.clientY;
  }

  function release(event: PointerEvent): void {
    if (press?.pointer !== event.pointerId) return;
    const { cell } = press;
    press = undefined;
    if (options.onPaint) options.onPaint(cell, "end", event);
    else lean(cell, 0, 0);
  }

  element.addEventListener("pointerdown", (event) => {
    const cell = cells.cellOf(event);
    if (!event.isPrimary) return;
    isSpent = isOnCellBehind(event);
    if (isSpent) hurry();
    if (isSpent || cell === null || isFrozen()) return;
    if (event.button !== 0 && !options.onPaint) return;
    press = { pointer: event.pointerId, cell, x: event.clientX, y: event.clientY };
    if (options.onSwipe ?? options.onPaint) cells.button(cell)?.setPointerCapture(event.pointerId);
    options.onPaint?.(cell, "start", event);
  });
  element.addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId) return;
    if (options.onPaint) paint(press, event);
    else if (options.onSwipe) drag(press, event);
  });
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);
  element.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "touch") options.onHover?.(cells.cellOf(event));
  });
  element.addEventListener("pointerleave", () => options.onHover?.(null));
  // A click must not move the focus of a frozen board, since the cursor cannot follow.
  element.addEventListener("mousedown", (event) => isFrozen() && event.preventDefault());
  element.addEventListener("click", (event) => {
    const cell = cells.cellOf(event);
    // A click with no count comes from assistive technology, and has had no press.
    if (cell === null || (event.detail > 0 && (isSpent || options.onPaint))) return;
    const moves = cells.changes;
    options.onChoose?.(cell);
    if (cells.changes !== moves) shieldSpot(event);
  });
}
