import { kindName, pieceIcon, pieceName } from "../../art";
import type { Kind } from "../../engine";
import { type Child, fill, h, icon, iconButton, setText } from "../../ui";
import type { Studio } from "../context";
import { numberInput, select } from "../form/controls";
import { GEMS } from "../form/formats";
import { openAdding } from "../pieces/adding";
import { kindOf, nameOf, tokenOf } from "../pieces/kinds";
import { type Brush, tokenIn } from "./painting";

const ICON_PX = 32;
const NO_COVER = "cover ";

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

/** The brush that a key stands for, on a cell that holds `cell`. */
export function brushForKey(key: string, cell: string): Brush | undefined {
  if (key === "Delete" || key === "Backspace") return "erase";
  const brush = GROUPS.flat().find((each) => keyOf(each) === key.toUpperCase());
  return brush === "X" ? (NEXT_CRATE[cell] ?? brush) : brush;
}

function brushFor(kind: Kind, token = tokenOf(kind)): Brush {
  return `${kind.role === "cover" ? "cover" : "piece"} ${token}`;
}

/** The brushes, as one group of radio buttons: the base ones, then one for each of the level's kinds. */
export class Palette {
  readonly element: HTMLElement;
  /** The name of the brush in hand. */
  readonly caption = h("b");
  readonly #inputs = new Map<Brush, HTMLInputElement>();
  readonly #own = h("div", { class: "own" });
  readonly #options = h("div", { class: "studio-options" });
  #brush: Brush = "";

  constructor(private readonly studio: Studio) {
    const { editor } = studio;
    const base = (brush: Brush) => {
      const name = { ice0: "No ice", erase: "Eraser" }[brush] ?? pieceName(brush);
      const picture =
        brush === "erase" ? icon("eraser") : pieceIcon(brush === "ice0" ? "ice1" : brush, ICON_PX);
      return this.#swatch(
        brush,
        name,
        [picture, brush === "ice0" && icon("close")],
        `${name} (${keyOf(brush)})`,
      );
    };
    const groups = GROUPS.map((brushes) => h("div", null, brushes.map(base)));
    this.element = h(
      "div",
      { class: "studio-paints" },
      h("div", { class: "studio-brushes", role: "radiogroup", "aria-label": "Brush" }, groups, this.#own),
      this.#options,
    );
    this.brush = "ice1";
    editor.watchPart(
      () => [editor.kinds, editor.pictures],
      () => this.#showKinds(),
    );
    editor.defined.listen((kind) => {
      this.brush = brushFor(kind);
    });
  }

  get brush(): Brush {
    return this.#brush;
  }

  set brush(brush: Brush) {
    const kind = kindOf(tokenIn(brush) ?? "", this.studio.editor.kinds);
    const input = this.#inputs.get(kind ? brushFor(kind) : brush);
    if (!input) return;
    this.#brush = brush;
    input.checked = true;
    setText(this.caption, input.ariaLabel ?? "");
    fill(this.#options, kind && this.#optionsOf(kind));
  }

  #showKinds(): void {
    const { kinds } = this.studio.editor;
    for (const brush of this.#inputs.keys()) if (tokenIn(brush) !== undefined) this.#inputs.delete(brush);
    const cover = kinds.find((kind) => kind.role === "cover");
    const picture = (kind: Kind) => pieceIcon(tokenOf(kind), ICON_PX, false, kinds);
    fill(
      this.#own,
      kinds.map((kind) => this.#swatch(brushFor(kind), kindName(kind), picture(kind))),
      cover && this.#swatch(NO_COVER, "No cover", [picture(cover), icon("close")]),
      iconButton("plus", "Add a piece", () => openAdding(this.studio)),
    );
    const held = this.#brush;
    this.brush = "?";
    this.brush = held;
  }

  /** The parts of a token that may differ from cell to cell: its direction, its count and its colour. */
  #optionsOf(kind: Kind): Child {
    const token = tokenIn(this.#brush) ?? "";
    const parts = [/[-|]/, /\d+/, /:./].map((part) => part.exec(token)?.[0] ?? "");
    const set = (index: number) => (part: string | number | null) => {
      parts[index] = String(part ?? "");
      this.#brush = brushFor(kind, nameOf(token) + parts.join(""));
    };
    const ways = [
      ["-", "Its row"],
      ["|", "Its column"],
    ] as const;
    const colours = [["", "Dealt"] as const, ...GEMS.map((gem) => [`:${gem}`, pieceName(gem)] as const)];
    const limits = { min: 1, max: 99, placeholder: kind.fuse ?? kind.layers };
    return [
      kind.blast === "line" && select<string>("Hits", ways, parts[0] ?? "", set(0)),
      kind.role !== "special" &&
        !kind.endless &&
        numberInput(kind.fuse ? "Fuse" : "Layers", Number(parts[1]) || null, limits, set(1)),
      kind.colored && select<string>("Colour", colours, parts[2] ?? "", set(2)),
    ];
  }

  #swatch(brush: Brush, name: string, picture: Child, title = name): HTMLElement {
    const onchange = () => {
      this.brush = brush;
    };
    const input = h("input", { type: "radio", name: "studio-brush", "aria-label": name, title, onchange });
    this.#inputs.set(brush, input);
    return h("label", { class: "studio-brush" }, picture, input);
  }
}
