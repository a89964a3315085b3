import type { Point } from "../art/pen";
import type { Position } from "./options";
import { Pool } from "./pool";

/** A piece as it is drawn. Its place is in cells from the top left. */
export interface Sprite {
  name: string;
  x: number;
  y: number;
  scale: number;
  /** When it last landed, by the stage's clock. */
  landed: number;
}

/** How long a piece takes to squash and spring back. */
export const LANDING_MS = 190;
const QUAKE_MS = 260;

/** The board as the animation has it so far. Only events change it between one `set` and the next. */
export class Stage {
  readonly pool = new Pool<Sprite>(() => ({ name: "", x: 0, y: 0, scale: 1, landed: 0 }));
  width = 0;
  height = 0;
  holes: boolean[] = [];
  ice: number[] = [];
  sprites: (Sprite | undefined)[] = [];
  /** The piece that passes over the others. */
  lifted: Sprite | undefined;
  clock = 0;
  private restsAt = 0;
  private quake = { start: 0, strength: 0 };

  get isBusy(): boolean {
    return this.clock < this.restsAt;
  }

  /** How far the pieces are shaken, in cells. */
  get tremor(): number {
    const age = (this.clock - this.quake.start) / QUAKE_MS;
    return age < 1 ? this.quake.strength * (1 - age) * Math.sin(age * 20) : 0;
  }

  set({ width, height, cells, ice }: Position): void {
    for (const cell of this.sprites.keys()) this.remove(cell);
    this.width = width;
    this.height = height;
    this.holes = cells.map((name) => name === "#");
    this.ice = cells.map((_, cell) => ice?.[cell] ?? 0);
    this.sprites = cells.map(() => undefined);
    this.pool.reserve(cells.length);
    for (const [cell, name] of cells.entries()) if (name !== "#" && name !== ".") this.add(cell, name);
  }

  place(cell: number): Point {
    return [cell % this.width, Math.floor(cell / this.width)];
  }

  /** The straight distance between two cells. */
  distance(from: number, to: number): number {
    const [[x0, y0], [x1, y1]] = [this.place(from), this.place(to)];
    return Math.hypot(x1 - x0, y1 - y0);
  }

  exists(x: number, y: number): boolean {
    return x >= 0 && x < this.width && this.holes[y * this.width + x] === false;
  }

  add(cell: number, name: string): Sprite {
    const sprite = this.pool.take();
    [sprite.x, sprite.y] = this.place(cell);
    sprite.name = name;
    sprite.scale = 1;
    sprite.landed = -Infinity;
    this.sprites[cell] = sprite;
    return sprite;
  }

  remove(cell: number): void {
    const sprite = this.sprites[cell];
    if (!sprite) return;
    if (this.lifted === sprite) this.lifted = undefined;
    this.sprites[cell] = undefined;
    this.pool.give(sprite);
  }

  rename(cell: number, name: string): void {
    const sprite = this.sprites[cell];
    if (sprite) sprite.name = name;
  }

  /** Exchanges what two cells hold, and leaves it to the caller to move the sprites. */
  exchange(from: number, to: number): void {
    [this.sprites[from], this.sprites[to]] = [this.sprites[to], this.sprites[from]];
  }

  land(sprite: Sprite): void {
    sprite.landed = this.clock;
    this.restsAt = Math.max(this.restsAt, this.clock + LANDING_MS);
  }

  shake(strength: number): void {
    this.quake = { start: this.clock, strength };
    this.restsAt = Math.max(this.restsAt, this.clock + QUAKE_MS);
  }

  /** Ends every landing and shake. */
  rest(): void {
    this.clock = Math.max(this.clock, this.restsAt) + 1;
  }
}
