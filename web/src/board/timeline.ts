interface Tween {
  start: number;
  duration: number;
  update(share: number): void;
}

/** A part of an animation. When its turn comes, `begin` adds its tweens; it lasts until they all end. */
interface Scene {
  begin(): void;
  pace: number;
}

/** The pace of hurried scenes, for each one that waits: so they all end in about the same short time. */
const HURRY = 3;

/** Plays scenes one after another. Times are milliseconds from the start of the present scene. */
export class Timeline {
  private scenes: Scene[] = [];
  private tweens: Tween[] = [];
  private now = 0;
  private end = 0;
  /** How much faster than usual the present scene runs. */
  pace = 1;

  get isBusy(): boolean {
    return this.tweens.length > 0 || this.scenes.length > 0;
  }

  queue(begin: () => void, pace = 1): void {
    this.scenes.push({ begin, pace });
  }

  /** Calls `update` with shares from 0 to 1. However time jumps, the last call has exactly 1. */
  tween(start: number, duration: number, update: (share: number) => void): void {
    this.tweens.push({ start, duration, update });
    this.end = Math.max(this.end, start + duration);
  }

  at(time: number, run: () => void): void {
    this.tween(time, 0, run);
  }

  /** Keeps the scene going until then. */
  hold(time: number): void {
    this.at(time, () => {});
  }

  /** Speeds up all that is queued now, but not what is queued later. */
  hurry(): void {
    const pace = HURRY * (this.scenes.length + 1);
    this.pace = Math.max(this.pace, pace);
    for (const scene of this.scenes) scene.pace = Math.max(scene.pace, pace);
  }

  /** `Infinity` plays everything to its end. */
  advance(elapsed: number): void {
    let left = elapsed;
    while (this.tweens.length > 0 || this.beginNext()) {
      const needed = (this.end - this.now) / this.pace;
      this.now = left >= needed ? this.end : this.now + left * this.pace;
      this.tweens = this.tweens.filter((tween) => this.run(tween));
      if (left < needed) return;
      left -= needed;
    }
    this.pace = 1;
  }

  private beginNext(): boolean {
    const scene = this.scenes.shift();
    if (!scene) return false;
    this.now = this.end = 0;
    this.pace = scene.pace;
    scene.begin();
    this.tweens.sort((a, b) => a.start - b.start);
    return true;
  }

  /** Returns whether the tween goes on. */
  private run({ start, duration, update }: Tween): boolean {
    if (this.now < start) return true;
    const isOver = this.now >= start + duration;
    update(isOver ? 1 : (this.now - start) / duration);
    return !isOver;
  }
}
