/** When each cell of a wave is struck. A cell that nothing travels to is struck at once. */
export class HitTimes {
  private readonly times = new Map<number, number>();

  /** Cells whose special is firing, and must stay until it has. */
  private readonly held = new Set<number>();

  get last(): number {
    return Math.max(0, ...this.times.values());
  }

  has(cell: number): boolean {
    return this.times.has(cell);
  }

  of(cell: number): number {
    return this.times.get(cell) ?? 0;
  }

  /** The first hit counts. */
  hit(cell: number, time: number): void {
    if (this.held.has(cell)) return;
    this.times.set(cell, Math.min(time, this.times.get(cell) ?? time));
  }

  /** Keeps a special on the board while it winds up. */
  postpone(cell: number, time: number): void {
    this.held.add(cell);
    this.times.set(cell, time);
  }
}
