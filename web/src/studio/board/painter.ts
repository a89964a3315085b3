import { pieceName } from "../../art";
import type { Heading } from "../../engine";
import type { Studio } from "../context";
import { neighbour } from "../flow/edits";
import type { Run } from "../history";
import { gathered, kindOf } from "../pieces/kinds";
import {
  type Brush,
  blankOf,
  brushOf,
  type Drawing,
  mirrored,
  painted,
  rectangle,
  region,
  tokenIn,
} from "./painting";
import { brushForKey, Palette } from "./palette";
import type { Tools } from "./toolbar";

interface Stroke {
  brush: Brush;
  blank: string;
  first: number;
  /** For a rectangle, which is drawn anew at each move: the drawing under it. */
  under: Drawing | null;
}

/** Paints cells with the palette's brush, by pointer or by key. */
export class Painter {
  readonly palette: Palette;
  readonly tools: Tools = { leftRight: false, topBottom: false, fill: false };
  #stroke: Stroke | undefined;
  /** The run of cells that Shift and the arrow keys are painting. */
  #trail: Run | undefined;

  constructor(private readonly studio: Studio) {
    this.palette = new Palette(studio);
  }

  start(cell: number, { altKey, shiftKey, button }: PointerEvent): void {
    const { setup } = this.studio.editor;
    if (!setup) return;
    const brush = button === 2 ? "erase" : this.palette.brush;
    if (altKey) this.palette.brush = brushOf(setup, cell);
    else if (this.tools.fill) this.#paint(cell, brush);
    else {
      this.#stroke = { brush, blank: blankOf(setup), first: cell, under: shiftKey ? setup : null };
      this.move(cell);
    }
  }

  move(cell: number): void {
    const [stroke, { setup }] = [this.#stroke, this.studio.editor];
    if (!stroke || !setup) return;
    const cells = stroke.under ? rectangle(stroke.under, stroke.first, cell) : [cell];
    this.#apply(stroke.under ?? setup, cells, stroke.brush, stroke.blank, stroke);
  }

  end(): void {
    this.#stroke = undefined;
  }

  /** Enter or Space on a cell. */
  choose(cell: number, brush = this.palette.brush): void {
    const { editor, voice } = this.studio;
    this.#paint(cell, brush);
    const { board, ice, covers } = editor.setup ?? {};
    const layers = [board?.[cell], covers?.[cell], ice?.[cell] && `ice${ice[cell]}`];
    voice.announce(layers.flatMap((token) => (token ? pieceName(token, editor.kinds) : [])).join(". "));
  }

  /** Shift and an arrow key. Returns where the cursor goes. */
  step(cell: number, way: Heading): number {
    const { setup } = this.studio.editor;
    const next = (setup && neighbour(setup, cell, way)) ?? cell;
    this.#trail ??= {};
    for (const each of [cell, next]) this.#paint(each, this.palette.brush, this.#trail);
    return next;
  }

  endTrail(): void {
    this.#trail = undefined;
  }

  /** Whether a key stands for a brush. */
  takes(key: string): boolean {
    return brushForKey(key, "") !== undefined;
  }

  type(cell: number, key: string): void {
    const brush = brushForKey(key, this.studio.editor.setup?.board[cell] ?? "");
    if (brush && brush !== "erase") this.palette.brush = brush;
    this.choose(cell, brush);
  }

  #paint(cell: number, brush: Brush, run?: Run): void {
    const { setup } = this.studio.editor;
    if (setup) this.#apply(setup, this.tools.fill ? region(setup, cell) : [cell], brush, blankOf(setup), run);
  }

  #apply(drawing: Drawing, cells: number[], brush: Brush, blank: string, run?: Run): void {
    const { editor, voice } = this.studio;
    const token = tokenIn(brush) ?? "";
    const kinds = gathered(drawing.kinds, [token], editor.kinds);
    const all = mirrored(drawing, cells, this.tools, kindOf(token, kinds)?.size);
    const problem = editor.change(painted({ ...drawing, kinds }, all, brush, blank), run);
    if (problem) voice.toast(`That cannot be painted: ${problem.message}.`);
  }
}
