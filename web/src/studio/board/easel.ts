import { type BoardView, placeName } from "../../board";
import type { Heading } from "../../engine";
import { fill, h, setText } from "../../ui";
import type { Studio } from "../context";
import { percent } from "../difficulty/words";
import { HEADINGS } from "../flow/edits";
import { FlowOverlay } from "../flow/overlay";
import { FlowPen } from "../flow/pen";
import { flowTools } from "../flow/tools";
import { Painter } from "./painter";
import { positionOf, shifted } from "./painting";
import { toolbar } from "./toolbar";
import { studioBoard } from "./view";

const ARROWS: Record<string, Heading> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};

/** The board that is drawn on, with its tools: brushes for the pieces, or a pen for the flow. */
export class Easel {
  readonly element: HTMLElement;
  readonly #view: BoardView;
  readonly #pointedAt = h("span", { class: "soft" });
  readonly #painter: Painter;
  readonly #pen: FlowPen;
  readonly #overlay = new FlowOverlay();
  readonly #modes = new Map<boolean, HTMLInputElement>();
  readonly #tools = h("div");
  readonly #flowTools: HTMLElement;
  #isFlow = false;
  #cursor = 0;
  #heat: readonly number[] | null = null;

  /** `status` stands between the board and the brushes. */
  constructor(
    private readonly studio: Studio,
    status: HTMLElement,
  ) {
    const { editor } = studio;
    this.#painter = new Painter(studio);
    this.#pen = new FlowPen(studio);
    this.#flowTools = flowTools(studio, this.#pen);
    this.#view = studioBoard(
      {
        label: "Board to paint",
        editable: true,
        onChoose: (cell) => this.#canDraw() && (this.#isFlow ? this.#pen : this.#painter).choose(cell),
        onPaint: (cell, phase, event) => this.#onPointer(cell, phase, event),
        onFocus: (cell) => this.#onFocus(cell),
        onHover: (cell) => this.#pointAt(cell),
      },
      studio.signal,
    );
    this.#view.element.querySelector(".board-frame")?.append(this.#overlay.element);
    const frame = h(
      "div",
      { class: "studio-board", oncontextmenu: (event) => event.preventDefault() },
      this.#view.element,
      h("p", { class: "studio-awaited soft" }, "The board will show once the text is mended."),
    );
    frame.addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
    frame.addEventListener("keyup", (event) => event.key === "Shift" && this.#painter.endTrail());
    const modes = h(
      "div",
      { class: "segmented", role: "radiogroup", "aria-label": "Draw" },
      this.#mode("Paint", false),
      this.#mode("Flow", true),
    );
    const captions = h("p", { "aria-hidden": true }, this.#painter.palette.caption, this.#pointedAt);
    this.element = h(
      "section",
      { class: "studio-stage blank", "aria-label": "Drawing" },
      toolbar(studio, this.#painter.tools),
      frame,
      status,
      h(
        "div",
        { class: "studio-card studio-palette" },
        h("div", { class: "studio-captions" }, modes, captions),
        this.#tools,
      ),
    );
    this.#setMode(false);
    // A draft that cannot be read must not show another's board.
    editor.opened.listen(() => {
      this.element.classList.add("blank");
      this.#view.show({ width: 1, height: 1, cells: ["#"] });
    });
    editor.watchPart(
      () => [editor.setup && positionOf(editor.setup), editor.setup?.slide, editor.pictures, this.#flagged()],
      () => this.#show(),
    );
    editor.defined.listen(() => this.#setMode(false));
    this.#pen.changed.listen(() => this.#showFlow());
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

  #mode(label: string, isFlow: boolean): HTMLElement {
    const input = h("input", { type: "radio", name: "studio-mode", onchange: () => this.#setMode(isFlow) });
    this.#modes.set(isFlow, input);
    return h("label", null, label, input);
  }

  #setMode(isFlow: boolean): void {
    this.#isFlow = isFlow;
    for (const [each, input] of this.#modes) input.checked = each === isFlow;
    this.element.classList.toggle("flowing", isFlow);
    fill(this.#tools, isFlow ? this.#flowTools : this.#painter.palette.element);
    this.#pen.forget();
    this.#show();
  }

  /** While the text cannot be read, the last board that could stays, dimmed. */
  #show(): void {
    const { setup, trace } = this.studio.editor;
    this.element.classList.toggle("unreadable", !setup);
    if (!setup) return;
    this.element.style.setProperty("--aspect", String((setup.height + 0.5) / (setup.width + 0.5)));
    this.element.classList.remove("blank");
    const position = { ...positionOf(setup), ...trace };
    // A random gem's question mark would lie under the overlay's arrow.
    const cells = setup.board.map((cell) => (this.#isFlow && cell === "?" ? "." : cell));
    this.#view.show({ ...position, cells });
    if (this.#isFlow) this.#view.describe(position);
    this.#view.mark({ flagged: this.#flagged() });
    this.#showFlow();
  }

  #showFlow(): void {
    const { setup, trace } = this.studio.editor;
    if (setup && this.#isFlow) this.#overlay.show(setup, trace, this.#pen);
  }

  #flagged(): number[] {
    const { errors, warnings } = this.studio.editor;
    return [...errors, ...warnings].flatMap((problem) => problem.cells);
  }

  #onFocus(cell: number): void {
    const { editor, voice } = this.studio;
    this.#cursor = cell;
    this.#pointAt(cell);
    const heat = this.#heat?.[cell];
    if (heat) voice.announce(`Left in ${percent(heat, 0)} of losses`);
    else if (this.#isFlow && editor.trace?.unreached.includes(cell))
      voice.announce("No new piece can reach it");
  }

  /** Messages name cells by row and column, and a file's flow by number, so the designer is shown both. */
  #pointAt(cell: number | null): void {
    const { setup } = this.studio.editor;
    const number = this.#isFlow ? ` · cell ${cell}` : "";
    setText(this.#pointedAt, cell === null || !setup ? "" : placeName(cell, setup.width) + number);
  }

  #onPointer(cell: number, phase: "start" | "move" | "end", event: PointerEvent): void {
    const tool = this.#isFlow ? this.#pen : this.#painter;
    if (phase === "move") tool.move(cell);
    else if (phase === "end") tool.end();
    else if (!this.#canDraw()) return;
    else if (this.#isFlow) this.#pen.start(cell, this.#sideOf(cell, event));
    else this.#painter.start(cell, event);
  }

  /** The side of a cell that the pointer is nearest to. */
  #sideOf(cell: number, { clientX, clientY }: PointerEvent): Heading {
    const { x, y, width, height } = this.#view.boxOf(cell) ?? new DOMRect();
    const [across, down] = [clientX - x - width / 2, clientY - y - height / 2];
    if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
    return down < 0 ? "up" : "down";
  }

  #onKey(event: KeyboardEvent): void {
    const { editor } = this.studio;
    // AltGr, which some keyboards need for `#`, `@` and `|`, comes as Ctrl and Alt.
    const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const way = ARROWS[event.key];
    if (way && (isCommand || event.shiftKey)) {
      event.preventDefault();
      event.stopPropagation();
      if (!this.#canDraw() || !editor.setup) return;
      if (isCommand) editor.change(shifted(editor.setup, ...HEADINGS[way]));
      else this.#view.mark({ cursor: (this.#isFlow ? this.#pen : this.#painter).step(this.#cursor, way) });
    } else if (this.#isFlow) {
      if (event.key === "Escape") this.#pen.forget();
    } else if (!isCommand && this.#painter.takes(event.key)) {
      event.preventDefault();
      if (this.#canDraw()) this.#painter.type(this.#cursor, event.key);
    }
  }

  /** If the text cannot be read, the designer is told why nothing is drawn. */
  #canDraw(): boolean {
    const { editor, voice } = this.studio;
    if (!editor.setup) voice.toast("The text has an error. Mend it, or undo, to go on painting.");
    return editor.setup !== null;
  }
}
