/** A frame this long has missed a screen that refreshes 60 times a second. */
const LATE_MS = 25;
/** One late frame may be chance. A second within this many frames is not. */
const PATIENCE = 20;
/** After so many moves with no sign of strain, a device gets a fresh chance. */
const WARY_MOVES = 5;

/** Notices when a device cannot keep up with an animation, so that it can be made cheaper. */
export class Strain {
  isFelt = false;
  private sinceLate = Infinity;
  private waryMoves = 0;
  /** Only a move says how moves will go: a screen that has just opened is slow anywhere. */
  private isMove = false;

  /** A move is about to be shown. Soon after a strained one, it is cheap from the start. */
  brace(): void {
    this.isMove = true;
    if (this.waryMoves === 0) return;
    this.waryMoves--;
    this.isFelt = true;
  }

  /** Notes how long a frame took. */
  note(frameMs: number): void {
    this.sinceLate++;
    if (frameMs < LATE_MS) return;
    if (this.sinceLate <= PATIENCE) {
      this.isFelt = true;
      if (this.isMove) this.waryMoves = WARY_MOVES;
    }
    this.sinceLate = 0;
  }

  /** The animation is over, and a board at rest is never cheap. */
  rest(): void {
    this.isFelt = this.isMove = false;
    this.sinceLate = Infinity;
  }
}
