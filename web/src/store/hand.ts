import { resumeSession, type SavedGame, type Session } from "../engine";
import { type GameRecord, games } from "./progress";
import { VERSION } from "./shelf";
import { remove } from "./storage";

const KEEP_FINISHED_MS = 7 * 24 * 60 * 60 * 1000;

/** A game in hand, and its place in the store. */
export class Hand {
  #moves: number;

  private constructor(
    readonly id: string,
    readonly session: Session,
    public record: GameRecord,
  ) {
    this.#moves = session.snapshot().moves;
  }

  /** A new game. It takes the place of the stored one at its first change. */
  static begin(id: string, session: Session): Hand {
    const earlier = games.get(id);
    const record = {
      ...withoutVersion(session.save()),
      retries: earlier ? earlier.retries + 1 : 0,
      begun: earlier?.begun ?? Date.now(),
      saved: earlier?.saved ?? 0,
      over: false,
    };
    return new Hand(id, session, record);
  }

  /** The stored game, if there is one and it can be played again. */
  static resume(id: string): Hand | undefined {
    const record = games.get(id);
    if (!record) return undefined;
    try {
      return new Hand(id, resumeSession({ ...record, version: VERSION }), record);
    } catch {
      games.setAside(id, "damaged");
      return undefined;
    }
  }

  /** Whether another tab has played on since this one last saved. */
  get isBehind(): boolean {
    return (games.get(this.id)?.saved ?? 0) > this.record.saved;
  }

  save(): void {
    const { moves, status } = this.session.snapshot();
    this.record = {
      ...this.record,
      ...withoutVersion(this.session.save()),
      retries: this.record.retries + Number(moves < this.#moves),
      // Later than the last save even if the clock was set back.
      saved: Math.max(Date.now(), this.record.saved + 1),
      over: status !== "playing",
    };
    this.#moves = moves;
    games.put(this.id, this.record);
  }
}

function withoutVersion({ level, seed, attempts }: SavedGame) {
  return { level, seed, attempts };
}

/** The game that was played last, of those that are begun and not over. */
export function latestGame(isWanted: (id: string) => boolean): string | undefined {
  const open = games.ids().flatMap((id) => {
    const record = games.get(id);
    return record?.attempts && !record.over && isWanted(id) ? [{ id, saved: record.saved }] : [];
  });
  return open.sort((a, b) => b.saved - a.saved)[0]?.id;
}

/** Makes room. What a finished game earned is stored apart from it. */
export function forgetFinishedGames(): void {
  for (const id of games.ids()) {
    const record = games.get(id);
    if (record?.over && record.saved < Date.now() - KEEP_FINISHED_MS) remove(games.key(id));
  }
}
