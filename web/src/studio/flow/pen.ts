import { Topic } from "../../app/topic";
import { placeName } from "../../board";
import type { Flow, Heading, Setup } from "../../engine";
import type { Studio } from "../context";
import type { Run } from "../history";
import {
  erased,
  gravityAt,
  HEADINGS,
  headingBetween,
  neighbour,
  toggled,
  wallBetween,
  withBelt,
  withGravity,
  withPortal,
  withWall,
} from "./edits";

export type FlowTool = "gravity" | "portal" | "belt" | "wall" | "entry" | "exit" | "spawn" | "erase";

interface Stroke {
  /** The cells that it has passed, in order. */
  path: number[];
  /** The side of the first cell that it began nearest to. */
  side: Heading;
  /** Whether it marks cells or unmarks them, as it did the first. */
  adds?: boolean;
}

/** Draws a level's flow. A key press is a stroke too: of one cell, or with Shift of two. */
export class FlowPen {
  /** Told when `pending` or `selected` changes. */
  readonly changed = new Topic();
  /** The layers of a new wall; with 0 it stands for good. */
  layers = 0;
  /** The cells of a portal or a belt that is not yet finished. */
  pending: number[] = [];
  /** The entries for the next spawn rule. */
  selected: number[] = [];
  #tool: FlowTool = "gravity";
  #stroke: Stroke | undefined;

  constructor(private readonly studio: Studio) {
    studio.editor.watchPart(
      () => [studio.editor.setup?.width, studio.editor.setup?.height],
      () => this.forget(),
    );
  }

  get tool(): FlowTool {
    return this.#tool;
  }

  set tool(tool: FlowTool) {
    this.#tool = tool;
    this.forget();
  }

  forget(): void {
    [this.pending, this.selected] = [[], []];
    this.changed.tell();
  }

  start(cell: number, side: Heading): void {
    this.#stroke = { path: [], side };
    this.move(cell);
  }

  move(cell: number): void {
    const [stroke, { setup }] = [this.#stroke, this.studio.editor];
    if (!stroke || !setup || setup.board[cell] === "#") return;
    const from = stroke.path.at(-1);
    stroke.path.push(cell);
    if (this.#tool === "belt") this.#extendBelt(cell, from !== undefined);
    else if (this.#tool === "portal") this.pending = [...new Set([this.pending[0] ?? cell, cell])];
    else this.#mark(setup, stroke, cell, from);
    this.changed.tell();
  }

  /** A drag finishes a portal or a belt. Clicks build one up, unless `goesOn`, which only extends it. */
  end(goesOn = false): void {
    const [stroke, { setup }] = [this.#stroke, this.studio.editor];
    this.#stroke = undefined;
    const [cell, second] = stroke?.path ?? [];
    if (!stroke || !setup || cell === undefined || goesOn) return;
    const [from, to] = this.pending;
    if (this.#tool === "gravity" && second === undefined) {
      const ways = Object.keys(HEADINGS) as Heading[];
      const way = ways[ways.indexOf(gravityAt(setup.flow, cell)) + 1] ?? "down";
      this.#write(withGravity(setup, [cell], way), `Gravity ${way}`, stroke);
    } else if (this.#tool === "portal" && from !== undefined && to !== undefined) {
      this.#finish(withPortal(setup.flow, from, to), `Portal to ${placeName(to, setup.width)}`);
    } else if (this.#tool === "belt" && to !== undefined && (second !== undefined || stroke.adds === false)) {
      this.#finish(withBelt(setup.flow, this.pending), `Belt of ${this.pending.length} cells`);
    } else if (from !== undefined) this.studio.voice.announce("Now choose the next cell");
  }

  /** Enter or Space on a cell. */
  choose(cell: number): void {
    this.start(cell, "down");
    this.end();
  }

  /** Shift and an arrow key. Returns where the cursor goes. */
  step(cell: number, way: Heading): number {
    const next = this.studio.editor.setup ? neighbour(this.studio.editor.setup, cell, way) : undefined;
    if (next === undefined) return cell;
    this.start(cell, way);
    if (this.#tool !== "wall") this.move(next);
    this.end(true);
    return this.#tool === "wall" ? cell : next;
  }

  /** A drag that turns back takes the belt back. A click on a cell that it has already is its end. */
  #extendBelt(cell: number, isDragged: boolean): void {
    if (isDragged && this.pending.at(-2) === cell) this.pending.pop();
    else if (!this.pending.includes(cell)) this.pending.push(cell);
    else if (this.#stroke) this.#stroke.adds = false;
  }

  #mark(setup: Setup, stroke: Stroke, cell: number, from: number | undefined): void {
    const { flow } = setup;
    const { trace } = this.studio.editor;
    const toggle = (cells: readonly number[]) => {
      stroke.adds ??= !cells.includes(cell);
      return toggled(cells, cell, stroke.adds);
    };
    const write = (flow: Flow, what: string) =>
      this.#write(flow, stroke.adds ? what : `${what} removed`, stroke);
    const entries = flow.entries ?? trace?.entries ?? [];
    const way = from === undefined ? undefined : headingBetween(from, cell, setup.width);
    const beyond = neighbour(setup, cell, stroke.side);
    if (this.#tool === "gravity" && from !== undefined && way) {
      this.#write(withGravity(setup, [from, cell], way), `Gravity ${way}`, stroke);
    } else if (this.#tool === "wall" && beyond !== undefined && setup.board[beyond] !== "#") {
      const wall = wallBetween(cell, beyond, this.layers);
      stroke.adds ??= !flow.walls.includes(wall);
      write(withWall(flow, wall, stroke.adds), "Wall");
    } else if (this.#tool === "entry") write({ ...flow, entries: toggle(entries) }, "Entry");
    else if (this.#tool === "exit")
      write({ ...flow, exits: toggle(flow.exits ?? trace?.exits ?? []) }, "Exit");
    else if (this.#tool === "erase") write(erased(flow, cell), "Portals, belts and walls");
    else if (this.#tool === "spawn") {
      if (entries.includes(cell)) this.selected = toggle(this.selected);
      else if (from === undefined)
        this.studio.voice.toast("That cell is no entry. Choose one with an arrow into it.");
    }
  }

  #finish(flow: Flow, words: string): void {
    this.#write(flow, words);
    this.forget();
  }

  #write(flow: Flow, words: string, run?: Run): void {
    const { editor, voice } = this.studio;
    const problem = editor.change({ flow }, run);
    if (problem) voice.toast(`That cannot be drawn: ${problem.message}.`);
    else voice.announce(words);
  }
}
