import type { Move } from "../engine";

/** Time to see where a move will be made. */
const PAUSE_MS = 650;

interface Host {
  /** Plays a move, and resolves once it has been shown. */
  play(move: Move): Promise<void>;
  /** It started, paused or went on; `next` is the move about to be played. */
  onTurn(next: Move | undefined): void;
  speed(): number;
}

/** Plays a list of moves one after another: a replay, or a solution. */
export class Autoplay {
  isRunning = false;
  private moves: readonly Move[] = [];
  private played = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: Host) {}

  get hasMore(): boolean {
    return this.played < this.moves.length;
  }

  /** Takes a new list, and pauses. */
  load(moves: readonly Move[]): void {
    this.moves = moves;
    this.played = 0;
    this.run(false);
  }

  run(running: boolean): void {
    clearTimeout(this.timer);
    this.isRunning = running && this.hasMore;
    if (this.isRunning) this.timer = setTimeout(() => this.step(), PAUSE_MS / this.host.speed());
    this.host.onTurn(this.isRunning ? this.moves[this.played] : undefined);
  }

  async step(): Promise<void> {
    const { moves, played } = this;
    const move = moves[played];
    if (!move) return;
    clearTimeout(this.timer);
    this.played++;
    await this.host.play(move);
    if (this.moves === moves && this.played === played + 1) this.run(this.isRunning);
  }
}
