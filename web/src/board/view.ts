import "./board.css";

import type { GameEvent } from "../engine";
import { h, setAttribute } from "../ui";
import { Atlas } from "./atlas";
import { Cells } from "./cells";
import { Effects } from "./effects";
import type { Appearance, BoardOptions, Marks, Position } from "./options";
import { followPointer } from "./pointer";
import { Renderer } from "./renderer";
import type { Context } from "./scenes/context";
import { appear, celebrate, pour, spend } from "./scenes/flourish";
import { cellsNamed, queueMove } from "./scenes/move";
import { PRAISE } from "./scenes/strike";
import { beckon, queueSwapBack, wobble } from "./scenes/swap";
import { Stage } from "./stage";
import { Strain } from "./strain";
import { Surface } from "./surface";
import { Timeline } from "./timeline";

/** After a stall the animation goes on from near where it was. */
const MAX_STEP_MS = 200;

/**
 * A board that fills the box it is put in. Its buttons always describe the latest position, while its
 * picture catches up by playing the engine's events. It asks for frames only while something moves.
 */
export class BoardView {
  readonly element: HTMLElement;
  private readonly stage = new Stage();
  private readonly timeline = new Timeline();
  private readonly effects = new Effects();
  private readonly strain = new Strain();
  private readonly surface = new Surface();
  private readonly renderer = new Renderer(this.surface, this.stage, this.effects);
  private readonly cells: Cells;
  private readonly context: Context;
  private readonly observer: ResizeObserver;
  private appearance: Appearance = { letters: false, reducedMotion: false, speed: 1 };
  private marks: Marks = {
    cursor: 0,
    selected: null,
    hint: [],
    group: null,
    flagged: [],
    heat: null,
    frozen: false,
  };
  private position: Position | undefined;
  private room = { width: 0, height: 0 };
  private frame: number | undefined;
  private lastFrameAt: number | undefined;
  /** For each move that is yet to be shown, the cells that it changes. */
  private readonly unshown: number[][] = [];

  constructor(private readonly options: BoardOptions) {
    const { stage, timeline, effects, surface } = this;
    this.context = { stage, timeline, effects, tell: (event) => options.onShown?.(event) };
    this.cells = new Cells({
      ...options,
      onFocus: (cell) => {
        if (options.editable) this.mark({ cursor: cell });
        options.onFocus?.(cell);
      },
    });
    this.element = h(
      "div",
      { class: "board" },
      h("div", { class: "board-frame" }, surface.element, this.cells.element),
    );
    followPointer(options, {
      cells: this.cells,
      stage,
      isFrozen: () => this.marks.frozen,
      hurry: () => this.hurry(),
      lean: (cell, dx, dy) => this.lean(cell, dx, dy),
    });
    this.observer = new ResizeObserver(([entry]) => {
      if (entry) this.room = entry.contentRect;
      this.layOut();
    });
    this.observer.observe(this.element);
  }

  /** Whether the device is falling behind the present animation. */
  get isStrained(): boolean {
    return this.strain.isFelt;
  }

  /** A move is about to be played. On a device that fell behind the last, it is strained from the start. */
  brace(): void {
    this.strain.brace();
  }

  /** Shows a position in place of whatever was there. Its pieces may pour in, or those that differ grow. */
  show(position: Position, entrance?: "pour" | "grow"): void {
    this.finish();
    const before = this.position?.cells;
    const changed = [...position.cells.keys()].filter((cell) => position.cells[cell] !== before?.[cell]);
    this.stage.set(position);
    this.describe(position);
    this.layOut();
    if (entrance)
      this.queue(() => (entrance === "pour" ? pour(this.context) : appear(this.context, changed)));
    this.draw();
  }

  /** Animates a move that led to `after`, hurrying any before it. Resolves once it has been shown. */
  play(events: readonly GameEvent[], after: Position): Promise<void> {
    this.describe(after);
    this.hurry();
    this.fallBehind(events.flatMap(cellsNamed), () => queueMove(this.context, events));
    return this.shown();
  }

  /** Shows that a move was refused: two pieces swap and go back, or else shake. */
  refuse(cells: readonly number[], swapsBack: boolean): Promise<void> {
    const [from, to] = cells;
    this.hurry();
    if (swapsBack && from !== undefined && to !== undefined) queueSwapBack(this.context, from, to);
    else this.timeline.queue(() => wobble(this.context, cells));
    return this.shown();
  }

  /** The pieces of a suggested move stir. */
  beckon(cells: readonly number[]): void {
    this.queue(() => beckon(this.context, cells));
  }

  /** Spends spare moves, which come from a point in the viewport, each for its points. */
  spend(from: DOMRect, points: readonly number[], onLand: (index: number) => void): void {
    const box = this.cells.element.getBoundingClientRect();
    const side = box.width / this.stage.width;
    const origin = [
      (from.x + from.width / 2 - box.x) / side - 0.5,
      (from.y + from.height / 2 - box.y) / side - 0.5,
    ] as const;
    this.queue(() => spend(this.context, origin, points, onLand));
  }

  celebrate(): Promise<void> {
    this.timeline.queue(() => celebrate(this.context));
    return this.shown();
  }

  mark(change: Partial<Marks>): void {
    const before = this.marks;
    this.marks = { ...before, ...change };
    const { cursor, selected, group } = this.marks;
    this.cells.mark(this.marks);
    if (cursor !== before.cursor && this.cells.hasFocus) this.focus();
    if (selected !== before.selected || group !== before.group) this.wake();
  }

  configure(appearance: Appearance): void {
    this.appearance = appearance;
    if (appearance.reducedMotion) this.finish();
    this.layOut();
  }

  /** Puts the focus on the cursor's cell. */
  focus(): void {
    this.cells.focus(this.marks.cursor);
  }

  /** Where a cell is in the viewport. */
  boxOf(cell: number): DOMRect | undefined {
    return this.cells.button(cell)?.getBoundingClientRect();
  }

  /** Runs what is being animated quickly to its end. */
  hurry(): void {
    if (this.timeline.isBusy) this.timeline.hurry();
  }

  /** Jumps to the end of all that is being animated. */
  finish(): void {
    this.timeline.advance(Infinity);
    this.effects.particles.advance(Infinity);
    this.stage.rest();
  }

  destroy(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.effects.atlas.chores.pause();
    this.observer.disconnect();
    this.element.remove();
  }

  /** Queues scenes, until the end of which these cells take no press. */
  private fallBehind(cells: number[], queueScenes: () => void): void {
    const mark = () => this.cells.markBehind(new Set(this.unshown.flat()));
    this.unshown.push(cells);
    mark();
    queueScenes();
    this.timeline.queue(() => {
      this.unshown.shift();
      this.stage.lifted = undefined;
      mark();
    });
  }

  /** Tells a screen reader what the cells hold, and draws nothing. */
  describe(position: Position): void {
    const hadFocus = this.cells.hasFocus;
    this.position = position;
    this.cells.label(position);
    this.cells.mark(this.marks);
    if (hadFocus && !this.cells.hasFocus) this.focus();
  }

  private layOut(): void {
    const { room, stage, surface, effects, position } = this;
    if (!position || room.width === 0 || room.height === 0) return;
    const side = surface.fit(stage.setting, room, this.options.maxCell ?? 88);
    this.element.style.setProperty("--cell", `${side}px`);
    this.element.style.setProperty("--columns", String(stage.width));
    this.element.style.setProperty("--rows", String(stage.height));
    const { letters } = this.appearance;
    if (!effects.atlas.suits(surface.side, letters, position.kinds)) {
      effects.atlas.chores.pause();
      effects.atlas = new Atlas(surface.side, letters, position.kinds);
    }
    if (this.frame === undefined) this.prepare();
    this.draw();
  }

  /** Uses a pause to paint the effects that the next move may need. */
  private prepare(): void {
    const { position, surface, effects } = this;
    if (!position || surface.side === 0 || this.options.editable || this.appearance.reducedMotion) return;
    for (const picture of surface.furniture) effects.atlas.warmPicture(() => picture);
    effects.prepare(position, PRAISE);
    effects.atlas.chores.resume();
  }

  private lean(cell: number, dx: number, dy: number): void {
    const sprite = this.stage.loose(cell);
    if (!sprite || this.timeline.isBusy || this.appearance.reducedMotion) return;
    const [x, y] = this.stage.place(cell);
    if (sprite.x === x + dx && sprite.y === y + dy) return;
    sprite.x = x + dx;
    sprite.y = y + dy;
    this.stage.lifted = sprite;
    this.wake();
  }

  private shown(): Promise<void> {
    return new Promise((resolve) => this.queue(resolve));
  }

  private queue(scene: () => void): void {
    this.timeline.queue(scene);
    if (this.appearance.reducedMotion) this.finish();
    else this.timeline.advance(0);
    this.wake();
  }

  private wake(): void {
    setAttribute(this.element, "data-moving", true);
    this.effects.atlas.chores.pause();
    this.frame ??= requestAnimationFrame((time) => this.onFrame(time));
  }

  private onFrame(time: number): void {
    const { timeline, stage } = this;
    const { particles } = this.effects;
    const frameMs = time - (this.lastFrameAt ?? time - 16);
    const elapsed = Math.min(frameMs, MAX_STEP_MS) * this.appearance.speed;
    stage.clock += elapsed;
    particles.advance(elapsed * timeline.pace);
    timeline.advance(elapsed);
    const isMoving = timeline.isBusy || particles.isBusy || stage.isBusy;
    if (isMoving) this.strain.note(frameMs);
    else this.strain.rest();
    particles.isSparing = this.isStrained;
    this.draw();
    this.frame = undefined;
    this.lastFrameAt = isMoving ? time : undefined;
    if (isMoving) {
      this.wake();
      return;
    }
    this.prepare();
    setAttribute(this.element, "data-moving", false);
    setAttribute(this.element, "data-sprites", stage.pool.made + particles.pool.made);
  }

  private draw(): void {
    this.renderer.draw(this.unshown.length > 0 ? {} : this.marks, this.isStrained);
  }
}
