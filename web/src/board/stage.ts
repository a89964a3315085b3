import { type Piece, readPiece } from "../art/kinds";
import { coverAt, type Position, piecesOn, placeOf, type Wall, wallsOf } from "../art/position";
import type { Point } from "../art/shapes";
import { Pool } from "./pool";

/** A step between two cells that do not touch: a piece sinks out of one as it rises into the other. */
export interface Passage {
  /** None, for a piece that comes onto the board. */
  from: { place: Point; step: Point } | undefined;
  to: { place: Point; step: Point };
  share: number;
}

/** A piece or a cover as it is drawn. Its place is in cells from the top left. */
export interface Sprite {
  name: string;
  x: number;
  y: number;
  /** At 0 it is not drawn. */
  scale: number;
  /** When it last landed, by the stage's clock. */
  landed: number;
  /** If it is in one, this says where it is. */
  passage: Passage | undefined;
}

/** A blast's wave, which pushes the pieces aside as it passes. */
interface Ripple {
  centre: Point;
  start: number;
  radius: number;
}

/** A great special has the stage to itself: rays stand behind it, and the pieces that it leaves alone grow dim. */
interface Spotlight {
  centre: Point;
  lit: ReadonlySet<Sprite | undefined>;
  start: number;
  /** Unknown while it is on. */
  end: number;
}

/** How long a piece takes to squash and spring back. */
export const LANDING_MS = 190;
const FADE_MS = 140;
const QUAKE_MS = 340;
const RIPPLE_MS_PER_CELL = 45;
const PUSH_MS = 220;
const STILL: Point = [0, 0];

/** The board as the animation has it so far. Only events change it between one `set` and the next. */
export class Stage {
  readonly pool = new Pool<Sprite>(() => ({ name: "", x: 0, y: 0, scale: 1, landed: 0, passage: undefined }));
  /** The position that it was set to, for what no move changes: its kinds and its flow. */
  setting: Position = { width: 0, height: 0, cells: [] };
  width = 0;
  height = 0;
  holes: boolean[] = [];
  ice: number[] = [];
  /** A large piece has one sprite, in its top left cell. */
  sprites: (Sprite | undefined)[] = [];
  covers: (Sprite | undefined)[] = [];
  walls: Wall[] = [];
  /** The piece that passes over the others. */
  lifted: Sprite | undefined;
  clock = 0;
  spotlight: Spotlight | undefined;
  private restsAt = 0;
  private quake = { start: -Infinity, strength: 0 };
  private ripple: Ripple | undefined;

  get isBusy(): boolean {
    return this.clock < this.restsAt;
  }

  /** How far the board is shaken, in cells. */
  get tremor(): Point {
    const age = (this.clock - this.quake.start) / QUAKE_MS;
    const reach = this.quake.strength * (1 - age);
    return age < 1 ? [reach * Math.sin(age * 26), reach * Math.cos(age * 19)] : STILL;
  }

  /** How far the spotlight is on, from 0 to 1. */
  get glare(): number {
    if (!this.spotlight) return 0;
    const { start, end } = this.spotlight;
    return Math.max(0, Math.min(1, (this.clock - start) / FADE_MS, 1 - (this.clock - end) / FADE_MS));
  }

  set(position: Position): void {
    const { width, height, cells, ice } = position;
    for (const layer of [this.sprites, this.covers])
      for (const cell of layer.keys()) this.remove(cell, layer);
    this.setting = position;
    this.width = width;
    this.height = height;
    this.holes = cells.map((name) => name === "#");
    this.ice = cells.map((_, cell) => ice?.[cell] ?? 0);
    this.sprites = cells.map(() => undefined);
    this.covers = cells.map(() => undefined);
    this.walls = wallsOf(position);
    this.pool.reserve(cells.length);
    for (const [cell, name] of piecesOn(position)) this.add(cell, name);
    for (const cell of cells.keys()) {
      const cover = coverAt(position, cell);
      if (cover) this.add(cell, cover, this.covers);
    }
  }

  read(token: string | undefined): Piece | undefined {
    return readPiece(token ?? "", this.setting.kinds);
  }

  /** The cell's piece, if it is one that can move. */
  loose(cell: number): Sprite | undefined {
    const sprite = this.sprites[cell];
    return this.covers[cell] || this.read(sprite?.name)?.kind.loose === false ? undefined : sprite;
  }

  place(cell: number): Point {
    return placeOf(cell, this.width);
  }

  /** The straight distance between two cells. */
  distance(from: number, to: number): number {
    const [[x0, y0], [x1, y1]] = [this.place(from), this.place(to)];
    return Math.hypot(x1 - x0, y1 - y0);
  }

  /** Puts a sprite in a cell, in place of any that is there. */
  add(cell: number, name: string, layer = this.sprites): Sprite {
    this.remove(cell, layer);
    const sprite = this.pool.take();
    [sprite.x, sprite.y] = this.place(cell);
    sprite.name = name;
    sprite.scale = 1;
    sprite.landed = -Infinity;
    sprite.passage = undefined;
    layer[cell] = sprite;
    return sprite;
  }

  remove(cell: number, layer = this.sprites): void {
    const sprite = layer[cell];
    if (!sprite) return;
    if (this.lifted === sprite) this.lifted = undefined;
    layer[cell] = undefined;
    this.pool.give(sprite);
  }

  /** Changes what a sprite is, with a jolt. */
  rename(cell: number, name: string, layer = this.sprites): void {
    const sprite = layer[cell];
    if (!sprite) return;
    sprite.name = name;
    this.land(sprite);
  }

  /** Exchanges what two cells hold, and leaves it to the caller to move the sprites. */
  exchange(from: number, to: number): void {
    [this.sprites[from], this.sprites[to]] = [this.sprites[to], this.sprites[from]];
  }

  land(sprite: Sprite): void {
    sprite.landed = this.clock;
    this.keepBusy(LANDING_MS);
  }

  /** Turns the spotlight on a cell, and on some others. */
  spot(cell: number, others: readonly number[]): void {
    const lit = new Set([cell, ...others].map((each) => this.sprites[each]));
    const start = this.clock - FADE_MS * this.glare;
    this.spotlight = { centre: this.place(cell), lit, start, end: Infinity };
  }

  unspot(): void {
    if (this.spotlight) this.spotlight.end = this.clock;
    this.keepBusy(FADE_MS);
  }

  shake(strength: number): void {
    this.quake = { start: this.clock, strength };
    this.keepBusy(QUAKE_MS);
  }

  sendRipple(centre: Point, radius: number): void {
    this.ripple = { centre, radius, start: this.clock };
    this.keepBusy(RIPPLE_MS_PER_CELL * radius + PUSH_MS);
  }

  /** How far the ripple has pushed a sprite, in cells. */
  pushOf({ x, y }: Sprite): Point {
    if (!this.ripple) return STILL;
    const { centre, radius, start } = this.ripple;
    const [dx, dy] = [x - centre[0], y - centre[1]];
    const distance = Math.hypot(dx, dy);
    const age = (this.clock - start - RIPPLE_MS_PER_CELL * distance) / PUSH_MS;
    if (age <= 0 || age >= 1 || distance === 0 || distance >= radius) return STILL;
    const push = (0.45 * Math.sin(Math.PI * age) * (1 - distance / radius)) / distance;
    return [dx * push, dy * push];
  }

  /** Ends every landing and shake. */
  rest(): void {
    this.clock = Math.max(this.clock, this.restsAt) + 1;
  }

  private keepBusy(ms: number): void {
    this.restsAt = Math.max(this.restsAt, this.clock + ms);
  }
}
