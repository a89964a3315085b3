const MOST_STEPS = 500;
const BURST_MS = 1000;

/** Edits made with the same run, one after another, are undone as one: a stroke, or a burst of typing. */
export type Run = object;

/** A source of runs, which starts a new one after each pause. */
export function bursts(): () => Run {
  let run: Run = {};
  let last = 0;
  return () => {
    if (performance.now() - last > BURST_MS) run = {};
    last = performance.now();
    return run;
  };
}

/** The texts that a draft has had. */
export class History {
  #past: string[] = [];
  #future: string[] = [];
  #run: Run | undefined;
  #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  get text(): string {
    return this.#text;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The text as it was when `run` began. */
  before(run?: Run): string {
    return (this.#continues(run) ? this.#past.at(-1) : undefined) ?? this.#text;
  }

  record(text: string, run?: Run): void {
    if (!this.#continues(run)) this.#past = [...this.#past.slice(1 - MOST_STEPS), this.#text];
    this.#future = [];
    this.#run = run;
    this.#text = text;
    // A run that ends where it began leaves nothing to undo.
    if (text === this.#past.at(-1)) {
      this.#past.pop();
      this.#run = undefined;
    }
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #continues(run?: Run): boolean {
    return run !== undefined && run === this.#run;
  }

  #step(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.#text);
    this.#text = text;
    this.#run = undefined;
  }
}
