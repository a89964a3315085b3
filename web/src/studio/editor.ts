import { Topic } from "../app/topic";
import type { Inspection, Problem, Setup } from "../engine";
import { inspectLevel, rewriteLevel } from "./engine";
import { History, type Run } from "./history";

/** The level in hand. Its text is the only truth: the board and the form read it, and rewrite it. */
export class Editor {
  readonly changed = new Topic();
  /** Told before `changed` when another draft takes this one's place. */
  readonly opened = new Topic();
  #history = new History("");
  #inspection: Inspection = { setup: null, errors: [], warnings: [] };
  /** The last setup that could be read. */
  #readable: Setup | null = null;

  get text(): string {
    return this.#history.text;
  }

  /** What the text says, or `null` while some of it cannot be read. */
  get setup(): Setup | null {
    return this.#inspection.setup;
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
  watch(show: () => void): void {
    show();
    this.changed.listen(show);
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
    this.#readable = null;
    this.opened.tell();
    this.#refresh();
  }

  setText(text: string, run?: Run): void {
    if (text !== this.text) this.#record(text, inspectLevel(text), run);
  }

  /** Changes some settings. A value that no file could hold changes nothing, and its problem is returned. */
  change(settings: Partial<Setup>, run?: Run): Problem | undefined {
    if (!this.setup) return this.errors[0];
    // From the start of the run, so that a value emptied on the way to another keeps its comment.
    const text = rewriteLevel(this.#history.before(run), { ...this.setup, ...settings });
    if (text === this.text) return undefined;
    const inspection = inspectLevel(text);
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
    this.#history.record(setup ? rewriteLevel(text, setup) : text, run);
    this.#refresh(setup ? undefined : inspection);
  }

  #refresh(inspection = inspectLevel(this.text)): void {
    this.#inspection = inspection;
    this.#readable = inspection.setup ?? this.#readable;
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
  return JSON.stringify({ ...setup, name: null, meta: null, score_stars: null });
}

export function hasGoal(setup: Setup): boolean {
  const { goal_clear, goal_score, goal_collect, goal_remove } = setup;
  return goal_clear !== null || goal_score !== null || goal_collect.length + goal_remove.length > 0;
}
