import * as v from "valibot";
import { type BotKind, run } from "../../engine";
import { Shelf } from "../../store/shelf";
import { WORKERS } from "../difficulty/trial";

/** Enough to place a level within seven points or so. */
export const GAMES = 200;
/** Bots get stronger, so what an earlier build measured is forgotten. A build's files are named by their hash. */
const BUILD = import.meta.url.replace(/^.*\//, "");
const MOST_KEPT = 4000;

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const MeasureSchema = v.tuple([share, share, share]);

export type Measure = [rate: number, low: number, high: number];

const shelf = new Shelf(
  "measures",
  v.object({ build: v.string(), measures: v.array(v.tuple([v.string(), MeasureSchema])) }),
  (_, given) => given,
);

/** A level to measure. `play` is all that its games depend on. */
export interface Subject {
  level: string;
  play: string;
  show(measure: Measure | Error): void;
}

/** Win rates, measured in workers and remembered by what was measured. */
export class Measures {
  readonly #known: Map<string, Measure>;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly id: string) {
    const stored = shelf.get(id);
    this.#known = new Map(stored?.build === BUILD ? stored.measures : []);
  }

  /** Shows what is known at once, and the rest in order as it is measured, until `signal` aborts. */
  async take(subjects: readonly Subject[], bot: BotKind, signal: AbortSignal): Promise<void> {
    const keyed = await Promise.all(
      subjects.map(async (subject) => ({ ...subject, key: await keyOf(subject, bot) })),
    );
    if (signal.aborted) return;
    const waiting = keyed.filter(({ key, show }) => {
      const known = this.#known.get(key);
      if (known) show(known);
      return !known;
    });
    const work = async () => {
      for (let next = waiting.shift(); next && !signal.aborted; next = waiting.shift()) {
        const { key, level, show } = next;
        const measure =
          this.#known.get(key) ??
          (await run("measure", { level, bot, games: GAMES }, signal).catch((error) => error));
        if (signal.aborted) return;
        if (!(measure instanceof Error)) this.#remember(key, measure);
        show(measure);
      }
    };
    await Promise.all(Array.from({ length: WORKERS }, work));
    this.#store();
  }

  #remember(key: string, measure: Measure): void {
    this.#known.set(key, measure);
    this.#timer ??= setTimeout(() => this.#store(), 1000);
  }

  #store(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    shelf.put(this.id, { build: BUILD, measures: [...this.#known].slice(-MOST_KEPT) });
  }
}

async function keyOf({ play }: Subject, bot: BotKind): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`${bot} ${play}`));
  return new DataView(digest).getBigUint64(0).toString(36);
}
