import { pieceName } from "../../art";
import { type BoardView, placeName } from "../../board";
import type { Setup } from "../../engine";
import { h, setText } from "../../ui";
import type { Studio } from "../context";
import { percent } from "../difficulty/words";
import type { Run } from "../history";
import {
  type Brush,
  blankOf,
  brushOf,
  type Drawing,
  mirrored,
  painted,
  positionOf,
  rectangle,
  region,
  shifted,
} from "./painting";
import { brushForKey, Palette } from "./palette";
import { type Tools, toolbar } from "./toolbar";
import { studioBoard } from "./view";

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Stroke {
  brush: Brush;
  blank: string;
  first: number;
  /** For a rectangle, which is drawn anew at each move: the drawing under it. */
  under: Drawing | null;
}

/** The board that is painted on, with its tools and brushes. */
export class Easel {
  readonly element: HTMLElement;
  readonly #view: BoardView;
  readonly #pointedAt = h("span", { class: "soft" });
  readonly #palette = new Palette(this.#pointedAt);
  readonly #tools: Tools = { leftRight: false, topBottom: false, fill: false };
  #stroke: Stroke | undefined;
  /** The run of cells that Shift and the arrow keys are painting. */
  #trail: Run | undefined;
  #cursor = 0;
  #heat: readonly number[] | null = null;

  /** `status` stands between the board and the brushes. */
  constructor(
    private readonly studio: Studio,
    status: HTMLElement,
  ) {
    const { editor } = studio;
    this.#view = studioBoard(
      {
        label: "Board to paint",
        editable: true,
        onChoose: (cell) => this.#paintAndSay(cell, this.#palette.brush),
        onPaint: (cell, phase, event) => this.#onPointer(cell, phase, event),
        onFocus: (cell) => {
          this.#cursor = cell;
          this.#pointAt(cell);
          const heat = this.#heat?.[cell];
          if (heat) studio.voice.announce(`Left in ${percent(heat, 0)} of losses`);
        },
        onHover: (cell) => this.#pointAt(cell),
      },
      studio.signal,
    );
    const frame = h(
      "div",
      { class: "studio-board", oncontextmenu: (event) => event.preventDefault() },
      this.#view.element,
    );
    frame.addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
    frame.addEventListener("keyup", (event) => {
      if (event.key === "Shift") this.#trail = undefined;
    });
    this.element = h(
      "section",
      { class: "studio-stage", "aria-label": "Drawing" },
      toolbar(studio, this.#tools),
      frame,
      status,
      this.#palette.element,
    );
    // A draft that cannot be read must not show another's board.
    editor.opened.listen(() => this.#view.show({ width: 1, height: 1, cells: ["#"] }));
    editor.watchPart(
      () => [editor.setup && positionOf(editor.setup), this.#flagged()],
      () => this.#show(),
    );
  }

  showHeat(heat: readonly number[] | null): void {
    if (heat === this.#heat) return;
    this.#heat = heat;
    this.element.style.setProperty("--hottest", String(Math.max(0, ...(heat ?? []))));
    this.#view.mark({ heat });
  }

  focus(): void {
    this.#view.focus();
  }

  /** While the text cannot be read, the last board that could stays, dimmed. */
  #show(): void {
    const { setup } = this.studio.editor;
    this.element.classList.toggle("unreadable", !setup);
    if (!setup) return;
    this.element.style.setProperty("--aspect", String((setup.height + 0.5) / (setup.width + 0.5)));
    this.#view.show(positionOf(setup));
    this.#view.mark({ flagged: this.#flagged() });
  }

  #flagged(): number[] {
    const { errors, warnings } = this.studio.editor;
    return [...errors, ...warnings].flatMap((problem) => problem.cells);
  }

  /** Messages name cells by row and column, so the designer is shown those of the cell pointed at. */
  #pointAt(cell: number | null): void {
    const { setup } = this.studio.editor;
    setText(this.#pointedAt, cell === null || !setup ? "" : placeName(cell, setup.width));
  }

  #onPointer(cell: number, phase: "start" | "move" | "end", event: PointerEvent): void {
    if (phase === "start") this.#startStroke(cell, event);
    else if (phase === "move") this.#continueStroke(cell);
    else this.#stroke = undefined;
  }

  #startStroke(cell: number, { altKey, shiftKey, button }: PointerEvent): void {
    const setup = this.#paintable();
    if (!setup) return;
    const brush = button === 2 ? "erase" : this.#palette.brush;
    if (altKey) this.#palette.brush = brushOf(setup, cell);
    else if (this.#tools.fill) this.#paint(cell, brush);
    else {
      this.#stroke = { brush, blank: blankOf(setup), first: cell, under: shiftKey ? setup : null };
      this.#continueStroke(cell);
    }
  }

  #continueStroke(cell: number): void {
    const { editor } = this.studio;
    const stroke = this.#stroke;
    if (!stroke || !editor.setup) return;
    const drawing = stroke.under ?? editor.setup;
    const cells = stroke.under ? rectangle(drawing, stroke.first, cell) : [cell];
    editor.change(
      painted(drawing, mirrored(drawing, cells, this.#tools), stroke.brush, stroke.blank),
      stroke,
    );
  }

  #onKey(event: KeyboardEvent): void {
    // AltGr, which some keyboards need for `#`, `@` and `|`, comes as Ctrl and Alt.
    const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const arrow = ARROWS[event.key];
    if (arrow && (isCommand || event.shiftKey)) {
      event.preventDefault();
      event.stopPropagation();
      if (isCommand) this.#shift(...arrow);
      else this.#extendTrail(...arrow);
    }
    if (isCommand) return;
    const brush = brushForKey(event.key, this.studio.editor.setup?.board[this.#cursor] ?? "");
    if (!brush) return;
    event.preventDefault();
    if (brush !== "erase") this.#palette.brush = brush;
    this.#paintAndSay(this.#cursor, brush);
  }

  #shift(across: number, down: number): void {
    const setup = this.#paintable();
    if (setup) this.studio.editor.change(shifted(setup, across, down));
  }

  #extendTrail(across: number, down: number): void {
    const setup = this.#paintable();
    if (!setup) return;
    const { width, board } = setup;
    const from = this.#cursor;
    const [column, next] = [(from % width) + across, from + across + down * width];
    const to = column >= 0 && column < width && next in board ? next : from;
    this.#trail ??= {};
    this.#paint(from, this.#palette.brush, this.#trail);
    this.#paint(to, this.#palette.brush, this.#trail);
    this.#view.mark({ cursor: to });
  }

  #paint(cell: number, brush: Brush, run?: Run): void {
    const { editor } = this.studio;
    const setup = this.#paintable();
    if (!setup) return;
    const cells = mirrored(setup, this.#tools.fill ? region(setup, cell) : [cell], this.#tools);
    editor.change(painted(setup, cells, brush, blankOf(setup)), run);
  }

  #paintAndSay(cell: number, brush: Brush): void {
    const { editor, voice } = this.studio;
    this.#paint(cell, brush);
    const [name, layers] = [editor.setup?.board[cell], editor.setup?.ice[cell]];
    if (name) voice.announce(pieceName(name) + (layers ? `. ${pieceName(`ice${layers}`)}` : ""));
  }

  /** What the text says. If that cannot be read, the designer is told why nothing is painted. */
  #paintable(): Setup | null {
    const { editor, voice } = this.studio;
    if (!editor.setup) voice.toast("The text has an error. Mend it, or undo, to go on painting.");
    return editor.setup;
  }
}
