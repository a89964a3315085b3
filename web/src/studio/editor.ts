import { Topic } from "../app/topic";
import type { Inspection, Kind, Problem, Setup, Trace } from "../engine";
import { inspectLevel, type Load, rewriteLevel, traceFlow } from "./engine";
import { History, type Run } from "./history";
import { gathered, namesUsed } from "./pieces/kinds";

/** The level in hand. Its text is the only truth: the board and the form read it, and rewrite it. */
export class Editor {
  readonly changed = new Topic();
  /** Told before `changed` when another draft takes this one's place. */
  readonly opened = new Topic();
  /** Told when the designer has added or changed a kind. */
  readonly defined = new Topic<Kind>();
  /** Gives the level the files that it includes. A draft has none. */
  load: Load | undefined;
  /** How many of the folder's pictures have arrived, so that what shows one can be drawn again. */
  pictures = 0;
  #trace: Trace | null | undefined;
  #history = new History("");
  #inspection: Inspection = inspectLevel("");
  /** The last setup that could be read. */
  #readable: Setup | null = null;
  /** Its kinds, so that the brushes stay while a word is half typed. */
  #kinds: Kind[] = [];

  get text(): string {
    return this.#history.text;
  }

  /** What the text says, or `null` while some of it cannot be read. */
  get setup(): Setup | null {
    return this.#inspection.setup;
  }

  /** A text that says the same and includes no file, for a worker, a game or a link. */
  get whole(): string {
    return this.#inspection.whole ?? this.text;
  }

  /** Every kind that the level can use, the unused ones of its kits too. */
  get kinds(): readonly Kind[] {
    return this.#kinds;
  }

  /** The file or the built-in kit that a kind comes from, unless the level defines it itself. */
  sourceOf(name: string): string | undefined {
    return new Map(this.#inspection.included).get(name);
  }

  get includes(): readonly string[] {
    return this.#inspection.includes;
  }

  /** The win rate that `meta.target` asks for. */
  get target(): Inspection["target"] {
    return this.#inspection.target;
  }

  /** Where pieces will go, unless the flow has an error. */
  get trace(): Trace | null {
    this.#trace ??= this.setup && traceFlow(this.setup);
    return this.#trace;
  }

  get errors(): readonly Problem[] {
    return this.#inspection.errors;
  }

  get warnings(): readonly Problem[] {
    return this.#inspection.warnings;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Shows the level now, and after each change. */
  watch(show: () => void, signal?: AbortSignal): void {
    show();
    this.changed.listen(show, signal);
  }

  /** Like `watch`, but only when what `part` gives has changed, so that a key press redraws little. */
  watchPart(part: () => unknown, show: () => void): void {
    let shown: string | undefined;
    this.opened.listen(() => {
      shown = undefined;
    });
    this.watch(() => {
      const now = JSON.stringify([part()]);
      if (now === shown) return;
      shown = now;
      show();
    });
  }

  open(history: History): void {
    this.#history = history;
    [this.#readable, this.#kinds] = [null, []];
    this.opened.tell();
    this.#refresh();
  }

  setText(text: string, run?: Run): void {
    if (text !== this.text) this.#record(text, inspectLevel(text, this.load), run);
  }

  /** Changes some settings. A value that no file could hold changes nothing, and its problem is returned. */
  change(settings: Partial<Setup>, run?: Run): Problem | undefined {
    if (!this.setup) return this.errors[0];
    const setup = { ...this.setup, ...settings };
    setup.kinds = gathered(setup.kinds, namesUsed(setup), this.kinds);
    // From the start of the run, so that a value emptied on the way to another keeps its comment.
    const text = rewriteLevel(this.#history.before(run), setup, this.load);
    if (text === this.text) return undefined;
    const inspection = inspectLevel(text, this.load);
    if (!inspection.setup) return inspection.errors[0];
    this.#record(text, inspection, run);
    return undefined;
  }

  /** Takes back all that `run` has changed. */
  revert(run: Run): void {
    const text = this.#history.before(run);
    if (text === this.text) return;
    this.#history.record(text, run);
    this.#refresh();
  }

  /** Reads the text again, since a file that it includes may have changed. */
  reread(): void {
    this.#refresh();
  }

  showPictures(count: number): void {
    if (count === this.pictures) return;
    this.pictures = count;
    this.changed.tell();
  }

  undo(): void {
    this.#history.undo();
    this.#refresh();
  }

  redo(): void {
    this.#history.redo();
    this.#refresh();
  }

  #record(text: string, inspection: Inspection, run?: Run): void {
    const setup = inspection.setup && this.#readable && withoutStaleProof(this.#readable, inspection.setup);
    this.#history.record(setup ? rewriteLevel(text, setup, this.load) : text, run);
    this.#refresh(setup ? undefined : inspection);
  }

  #refresh(inspection = inspectLevel(this.text, this.load)): void {
    this.#inspection = inspection;
    this.#trace = undefined;
    if (inspection.setup) [this.#readable, this.#kinds] = [inspection.setup, inspection.kinds];
    this.changed.tell();
  }
}

/** What the generator notes of a puzzle, which holds only for the puzzle as it was made. */
const PROOF = ["par", "difficulty", "command"];

/** `after` without the generator's notes, if it kept them through a change to the puzzle. */
function withoutStaleProof(before: Setup, after: Setup): Setup | undefined {
  const [was, is] = [before, after].map((setup) => new Map(setup.meta).get("command"));
  if (was !== is || !is?.startsWith("gemfall generate") || playOf(before) === playOf(after)) return undefined;
  return { ...after, meta: after.meta.filter(([key]) => !PROOF.includes(key)) };
}

/** All that a game depends on, as text to compare. */
export function playOf(setup: Setup): string {
  const kinds = setup.kinds.map((kind) => ({ ...kind, label: null, look: null }));
  return JSON.stringify({ ...setup, kinds, name: null, meta: null, score_stars: null });
}

export function hasGoal(setup: Setup): boolean {
  const lists = [setup.goal_collect, setup.goal_remove, setup.goal_collect_kinds, setup.goal_remove_kinds];
  return setup.goal_clear !== null || setup.goal_score !== null || lists.some((parts) => parts.length > 0);
}
