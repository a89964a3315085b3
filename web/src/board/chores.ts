const SPELL_MS = 5;
const PAUSE_MS = 4;

/** Work that is done while the board rests, in spells so short that no press waits for one. */
export class Chores {
  private readonly waiting: (() => void)[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  add(chore: () => void): void {
    this.waiting.push(chore);
  }

  resume(): void {
    if (this.timer !== undefined || this.waiting.length === 0) return;
    this.timer = setTimeout(() => {
      const until = performance.now() + SPELL_MS;
      while (this.waiting.length > 0 && performance.now() < until) this.waiting.shift()?.();
      this.timer = undefined;
      this.resume();
    }, PAUSE_MS);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
