import { pieceIcon, pieceName } from "../../art";
import { h, icon, setText } from "../../ui";
import type { Brush } from "./painting";

const ICON_PX = 32;

/** The brushes in their groups: gems, specials, the board's shape, blockers and ice. */
const GROUPS: Brush[][] = [
  [..."?RSETAPOD"],
  [..."-|*@C"],
  ["#", ".", "erase"],
  ["X", "X2", "X3", "chain"],
  ["ice1", "ice2", "ice3", "ice0"],
];
const NEXT_CRATE: Record<string, Brush> = { X: "X2", X2: "X3" };

function keyOf(brush: Brush): string {
  return { chain: "!", erase: "Delete" }[brush] ?? brush.replace("ice", "").charAt(0);
}

function brushName(brush: Brush): string {
  return { ice0: "No ice", erase: "Eraser" }[brush] ?? pieceName(brush);
}

/** The brush that a key stands for, on a cell that holds `cell`. */
export function brushForKey(key: string, cell: string): Brush | undefined {
  if (key === "Delete" || key === "Backspace") return "erase";
  const brush = GROUPS.flat().find((each) => keyOf(each) === key.toUpperCase());
  return brush === "X" ? (NEXT_CRATE[cell] ?? brush) : brush;
}

/** The brushes, as one group of radio buttons. */
export class Palette {
  readonly element: HTMLElement;
  readonly #inputs = new Map<Brush, HTMLInputElement>();
  readonly #caption = h("b");
  #brush: Brush = "";

  /** `aside` stands opposite the name of the brush in hand. */
  constructor(aside: HTMLElement) {
    const groups = GROUPS.map((brushes) =>
      h(
        "div",
        null,
        brushes.map((brush) => this.#swatch(brush)),
      ),
    );
    this.element = h(
      "div",
      { class: "studio-card studio-palette" },
      h(
        "p",
        { class: "studio-captions", "aria-hidden": true },
        h("span", null, "Brush: ", this.#caption),
        aside,
      ),
      h("div", { class: "studio-brushes", role: "radiogroup", "aria-label": "Brush" }, groups),
    );
    this.brush = "ice1";
  }

  get brush(): Brush {
    return this.#brush;
  }

  set brush(brush: Brush) {
    const input = this.#inputs.get(brush);
    if (!input) return;
    this.#brush = brush;
    input.checked = true;
    setText(this.#caption, brushName(brush));
  }

  #swatch(brush: Brush): HTMLElement {
    const onchange = () => {
      this.brush = brush;
    };
    const input = h("input", {
      type: "radio",
      name: "studio-brush",
      "aria-label": brushName(brush),
      title: `${brushName(brush)} (${keyOf(brush)})`,
      onchange,
    });
    this.#inputs.set(brush, input);
    const picture =
      brush === "erase" ? icon("eraser") : pieceIcon(brush === "ice0" ? "ice1" : brush, ICON_PX);
    return h("label", { class: "studio-brush" }, picture, brush === "ice0" && icon("close"), input);
  }
}
