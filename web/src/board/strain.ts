/** A frame this long has missed a screen that refreshes 60 times a second. */
const LATE_MS = 25;
/** One late frame may be chance. A second within this many frames is not. */
const PATIENCE = 20;

/** Notices when a device cannot keep up with an animation, so that the rest of it can be made cheaper. */
export class Strain {
  isFelt = false;
  private sinceLate = Infinity;

  /** Notes how long a frame took. */
  note(frameMs: number): void {
    this.sinceLate++;
    if (frameMs < LATE_MS) return;
    this.isFelt ||= this.sinceLate <= PATIENCE;
    this.sinceLate = 0;
  }

  /** The animation is over, and the next gets a fresh chance. */
  rest(): void {
    this.isFelt = false;
    this.sinceLate = Infinity;
  }
}
