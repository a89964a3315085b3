import { Topic } from "../app/topic";
import { resumeSession, type SavedGame, type Session } from "../engine";
import { type GameRecord, games } from "./progress";
import { VERSION } from "./shelf";
import { remove } from "./storage";

const FROM_LINK = "link/";
const KEEP_LINKS_MS = 7 * 24 * 60 * 60 * 1000;

/** Told each time that a game in hand is saved. */
export const handSaved = new Topic<Hand>();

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

  /** A new game, which takes the place of the stored one. */
  static begin(id: string, session: Session): Hand {
    const earlier = games.get(id);
    const record = {
      ...withoutVersion(session.save()),
      retries: earlier ? earlier.retries + 1 : 0,
      begun: earlier?.begun ?? Date.now(),
      saved: earlier?.saved ?? 0,
      over: false,
      advised: earlier?.advised,
    };
    const hand = new Hand(id, session, record);
    hand.save();
    return hand;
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

  save(help?: Pick<GameRecord, "advised" | "autoplayed">): void {
    const { moves, status } = this.session.snapshot();
    // Going back is one retry, however many steps it takes.
    const isRetry = moves < this.#moves && !this.record.attempts.endsWith("undo");
    this.record = {
      ...this.record,
      ...withoutVersion(this.session.save()),
      retries: this.record.retries + Number(isRetry),
      // Later than the last save even if the clock was set back.
      saved: Math.max(Date.now(), this.record.saved + 1),
      over: status !== "playing",
      autoplayed: moves > 0 ? this.record.autoplayed : undefined,
      ...help,
    };
    this.#moves = moves;
    games.put(this.id, this.record);
    handSaved.tell(this);
  }
}

function withoutVersion({ level, seed, attempts }: SavedGame) {
  return { level, seed, attempts };
}

export function dailyId(date: string): string {
  return `daily/${date}`;
}

/** A level from a link is known by a hash (FNV-1a) of its seed and text. */
export function linkId(level: string, seed: number | null): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(`${seed} ${level}`)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return `${FROM_LINK}${hash.toString(16)}`;
}

/** Of these games, the one in which a move was last tried. */
export function lastPlayed(ids: string[]): string | undefined {
  const played = ids.flatMap((id) => {
    const record = games.get(id);
    return record?.attempts ? [{ id, saved: record.saved }] : [];
  });
  return played.sort((a, b) => b.saved - a.saved)[0]?.id;
}

/** Makes room: there is no end to levels from links, and a designer makes a new one with every edit. */
export function forgetOldLinks(): void {
  for (const id of games.ids().filter((id) => id.startsWith(FROM_LINK))) {
    const record = games.get(id);
    const isInHand = record?.attempts && !record.over;
    if (record && !isInHand && record.saved < Date.now() - KEEP_LINKS_MS) remove(games.key(id));
  }
}
