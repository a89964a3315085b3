import { type BotKind, type Report, run } from "../../engine";
import { Playtest } from "../engine";

/** The bots, weakest first, and how many games each gets in its first batch. */
const FIRST_BATCH = { random: 100, casual: 25, greedy: 25, expert: 1 } satisfies Record<BotKind, number>;
export const BOTS = Object.keys(FIRST_BATCH) as BotKind[];

/** Batches are sized to take about this long. */
const BATCH_MS = 150;
/** An abandoned batch may finish within this time, which saves starting another worker. */
const GRACE_MS = 400;
/** One core is left to the page. */
export const WORKERS = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), 6);

/** One bot's share of a trial. */
interface Lane {
  bot: BotKind;
  playtest: Playtest;
  /** Games handed to workers, and games counted. */
  given: number;
  counted: number;
  /** Batches that came back before an earlier one, by their first game. */
  early: Map<number, { end: number; tally: string }>;
  batch: number;
  turns: number;
}

/**
 * Every bot's playtest of one level, played in workers. Games are counted in their order, so that at any
 * moment a report equals that of `gemfall playtest --games N`.
 */
export class Trial {
  readonly reports = new Map<BotKind, Report>();
  /** Why the trial could not go on. */
  failure: unknown;
  readonly #lanes: Lane[];
  readonly #abandon = new AbortController();
  #working = 0;
  #isPaused = true;
  #isStopped = false;

  constructor(
    private readonly level: string,
    private readonly games: (bot: BotKind) => number,
    private readonly onProgress: () => void,
  ) {
    this.#lanes = BOTS.map((bot) => {
      const playtest = new Playtest(level, bot);
      return { bot, playtest, given: 0, counted: 0, early: new Map(), batch: FIRST_BATCH[bot], turns: 0 };
    });
  }

  /** The share of all the games that are counted. */
  get progress(): number {
    return (
      this.#lanes.reduce((sum, lane) => sum + lane.counted, 0) /
      BOTS.reduce((sum, bot) => sum + this.games(bot), 0)
    );
  }

  resume(): void {
    this.#isPaused = false;
    for (let idle = WORKERS - this.#working; idle > 0; idle--) this.#work();
  }

  /** Lets the batches in hand finish, and starts no more. */
  pause(): void {
    this.#isPaused = true;
  }

  stop(): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    for (const lane of this.#lanes) lane.playtest.free();
    setTimeout(() => this.#abandon.abort(), GRACE_MS);
  }

  async #work(): Promise<void> {
    this.#working++;
    try {
      for (let lane = this.#nextLane(); lane; lane = this.#nextLane()) await this.#playBatch(lane);
    } catch (error) {
      if (this.#isStopped) return;
      this.failure = error;
      this.stop();
      this.onProgress();
    } finally {
      this.#working--;
    }
  }

  #nextLane(): Lane | undefined {
    if (this.#isPaused || this.#isStopped) return undefined;
    return this.#lanes
      .filter((lane) => lane.given < this.games(lane.bot))
      .sort((one, other) => one.turns - other.turns)[0];
  }

  async #playBatch(lane: Lane): Promise<void> {
    const [first, end] = [lane.given, Math.min(lane.given + lane.batch, this.games(lane.bot))];
    lane.given = end;
    lane.turns++;
    const started = performance.now();
    const tally = await run(
      "playGames",
      { level: this.level, bot: lane.bot, first, end },
      this.#abandon.signal,
    );
    if (this.#isStopped) return;
    const growth = Math.min(BATCH_MS / (performance.now() - started), 4);
    lane.batch = Math.ceil((end - first) * growth);

    lane.early.set(first, { end, tally });
    for (let next = lane.early.get(lane.counted); next; next = lane.early.get(lane.counted)) {
      lane.early.delete(lane.counted);
      lane.playtest.add(next.tally);
      lane.counted = next.end;
    }
    if (lane.counted < end) return;
    this.reports.set(lane.bot, lane.playtest.report());
    this.onProgress();
  }
}
