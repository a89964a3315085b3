import type { BotKind, Report } from "../../engine";
import { BOTS, Trial } from "./trial";

/** The expert is slow, and the level in hand has the first claim on its time. */
const EXPERT_GAMES = 100;

/** The win rates of a level as it was last saved, to compare the edited one with. */
export class Baseline {
  /** What the saved level's games depend on. */
  #subject: string | undefined;
  #level = "";
  /** From when the level in hand was the saved one. */
  #inherited: ReadonlyMap<BotKind, Report> = new Map();
  #trial: Trial | undefined;

  constructor(private readonly onProgress: () => void) {}

  get reports(): ReadonlyMap<BotKind, Report> {
    return new Map([...this.#inherited, ...(this.#trial?.reports ?? [])]);
  }

  /** Names the saved level. One that bots cannot play has no `subject`. */
  set(subject: string | undefined, level: string): void {
    if (subject === this.#subject) return;
    this.stop();
    [this.#subject, this.#level, this.#inherited] = [subject, level, new Map()];
  }

  /** Keeps in step with the level in hand. Once that differs, it plays the games that the saved one lacks. */
  follow(subject: string, own: Trial | undefined, games: number, mayPlay: boolean): void {
    if (subject === this.#subject) {
      this.stop();
      this.#inherited = own?.reports ?? this.#inherited;
    } else if (own && this.#subject !== undefined && !this.#trial) {
      const wanted = (bot: BotKind) => (bot === "expert" ? Math.min(games, EXPERT_GAMES) : games);
      const lacking = BOTS.filter((bot) => (this.#inherited.get(bot)?.games ?? 0) < wanted(bot));
      this.#trial = new Trial(
        this.#level,
        (bot) => (lacking.includes(bot) ? wanted(bot) : 0),
        this.onProgress,
      );
    }
    if (mayPlay) this.#trial?.resume();
    else this.#trial?.pause();
  }

  stop(): void {
    this.#trial?.stop();
    this.#trial = undefined;
  }
}
