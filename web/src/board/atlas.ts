import { type Kinds, readPiece, spanOf } from "../art/kinds";
import { wardrobe } from "../art/looks";
import type { Painter, Pen } from "../art/pen";
import { paintCentred, paintPiece, paintTag } from "../art/pieces";
import {
  debrisFrom,
  paintBlast,
  paintBurst,
  paintFlash,
  paintLettering,
  paintRays,
  paintShard,
  paintSights,
  paintSmoke,
  paintSparkle,
} from "../art/sparks";
import { paintMissile } from "../art/specials";
import { bitmap, halved, isDense, isReady } from "./bitmaps";
import { Chores } from "./chores";

/** A special reaches over its neighbours. */
const SPECIAL_CELLS = 1.24;

/** Paints a picture that is `pixels` high. */
function stamp(pixels: number, paint: Painter, aspect = 1): ImageBitmap {
  return bitmap(pixels * aspect, pixels, (pen) => paintCentred(pen, paint));
}

/** A piece's square picture, to be centred on the columns and rows that it takes up. */
interface Figure {
  picture: ImageBitmap;
  columns: number;
  rows: number;
  /** It is wider than one cell. */
  isLarge: boolean;
}

/** The frames of an animation, each painted when it is first needed. */
export class Strip {
  private readonly frames: ImageBitmap[] = [];

  constructor(
    readonly length: number,
    private readonly paint: (age: number) => ImageBitmap,
  ) {}

  /** The frame at an age from 0 to 1. */
  at(age: number): ImageBitmap {
    const index = this.indexAt(age);
    this.frames[index] ??= this.paint(index / this.length);
    return this.frames[index];
  }

  /** The same, unless it has yet to be painted. */
  readyAt(age: number): ImageBitmap | undefined {
    const frame = this.frames[this.indexAt(age)];
    return isReady(frame) ? frame : undefined;
  }

  private indexAt(age: number): number {
    return Math.min(Math.floor(age * this.length), this.length - 1);
  }
}

/**
 * Every picture at the very size at which it is drawn. A frame is then made of plain copies, with no
 * scaling or turning, which are cheap even without a graphics card.
 */
export class Atlas {
  private readonly figures = new Map<string, Figure>();
  private readonly strips = new Map<string, Strip>();
  private readonly warmed = new Set<Strip | string>();
  readonly chores = new Chores();
  private readonly version = wardrobe.version;

  /** `side` is a cell's, in the canvas's pixels. */
  constructor(
    readonly side: number,
    private readonly letters: boolean,
    private readonly kinds?: Kinds,
  ) {}

  /** Whether its pictures are right for such a board. */
  suits(side: number, letters: boolean, kinds: Kinds | undefined): boolean {
    const hasKinds = kinds === this.kinds || JSON.stringify(kinds) === JSON.stringify(this.kinds);
    return side === this.side && letters === this.letters && hasKinds && this.version === wardrobe.version;
  }

  figure(name: string): Figure {
    let figure = this.figures.get(name);
    if (!figure) {
      const [[columns, rows], cells] = [spanOf(name, this.kinds), this.extent(name)];
      const picture = stamp(this.side * cells, (pen) => paintPiece(pen, name, this.letters, this.kinds));
      figure = { picture, columns, rows, isLarge: cells > 1 };
      this.figures.set(name, figure);
    }
    return figure;
  }

  piece(name: string): ImageBitmap {
    return this.figure(name).picture;
  }

  tag(cover: string): ImageBitmap {
    return this.strip(`tag ${cover}`, 1, 1.2, (pen) => paintTag(pen, cover, this.kinds)).at(0);
  }

  /** A piece that hits the floor: from a little squashed to the most. */
  squashed(name: string): Strip {
    return this.strip(
      `squashed ${name}`,
      2,
      () => this.extent(name),
      (pen, age) => {
        const squash = (6 + 12 * age) / this.extent(name) ** 2;
        pen.drawImage(this.piece(name), -50 - squash / 3, -50 + squash, 100 + squash / 1.5, 100 - squash);
      },
    );
  }

  /** A piece that spins as it flies. */
  spinning(name: string): Strip {
    return this.strip(`spinning ${name}`, 8, 1.5, (pen, age) => {
      pen.rotate(2 * Math.PI * age);
      pen.drawImage(this.piece(name), -50, -50, 100, 100);
    });
  }

  /** A piece that shrinks as it is drawn into a new special. */
  shrinking(name: string): Strip {
    return this.strip(`shrinking ${name}`, 4, 1, (pen, age) => {
      const size = 96 - 45 * age;
      pen.drawImage(this.piece(name), -size / 2, -size / 2, size, size);
    });
  }

  burst(name: string): Strip {
    const cells = () => 1.5 * Math.min(this.extent(name), 2);
    return this.strip(`burst ${name}`, 14, cells, (pen, age) =>
      paintBurst(pen, this.piece(name), readPiece(name, this.kinds)?.color ?? "", age),
    );
  }

  /** The debris of a piece, a cover or a "wall". */
  shard(name: string): Strip {
    const debris = debrisFrom(name, this.kinds);
    const cells = debris.shape === "shard" ? 0.42 : 0.5;
    return this.strip(`shard ${debris.shape} ${debris.dark}`, 14, cells, (pen, age) =>
      paintShard(pen, debris, age),
    );
  }

  smoke(): Strip {
    return this.strip("smoke", 8, 0.95, paintSmoke);
  }

  flash(): Strip {
    return this.strip("flash", 5, 1, paintFlash);
  }

  rays(): Strip {
    return this.strip("rays", 6, 5, paintRays);
  }

  sights(): Strip {
    return this.strip("sights", 12, 1.35, paintSights);
  }

  sparkle(): Strip {
    return this.strip("sparkle", 10, 0.62, paintSparkle);
  }

  /** A blast that is `cells` wide. */
  blast(cells: number): Strip {
    return this.strip(`blast ${cells}`, 12, cells, paintBlast);
  }

  missile(dx: number, dy: number): Strip {
    return this.strip(`missile ${dx} ${dy}`, 1, 2.3, (pen) => {
      pen.rotate(Math.atan2(dy, dx));
      paintMissile(pen);
    });
  }

  /** Text that is `height` cells high. */
  lettering(text: string, height: number): Strip {
    const aspect = 0.4 + 0.5 * text.length;
    return this.strip(`text ${text} ${height}`, 1, height, (pen) => paintLettering(pen, text), aspect);
  }

  /** Paints pieces and strips ahead of need, so that no frame has to. */
  warm(wanted: readonly (Strip | string)[]): void {
    for (const each of wanted) {
      if (this.warmed.has(each)) continue;
      this.warmed.add(each);
      if (typeof each === "string") this.warmPicture(() => this.piece(each));
      else {
        for (let index = 0.5; index < each.length; index++)
          this.warmPicture(() => each.at(index / each.length));
      }
    }
  }

  warmPicture(paint: () => ImageBitmap): void {
    this.chores.add(() => (isDense() ? halved(paint()) : paint()));
  }

  /** The side of a piece's picture, in cells. */
  private extent(name: string): number {
    return readPiece(name, this.kinds)?.kind.role === "special"
      ? SPECIAL_CELLS
      : Math.max(...spanOf(name, this.kinds));
  }

  private strip(
    key: string,
    length: number,
    cells: number | (() => number),
    paint: (pen: Pen, age: number) => void,
    aspect = 1,
  ): Strip {
    let strip = this.strips.get(key);
    if (!strip) {
      const pixels = this.side * (typeof cells === "number" ? cells : cells());
      strip = new Strip(length, (age) => stamp(pixels, (pen) => paint(pen, age), aspect));
      this.strips.set(key, strip);
    }
    return strip;
  }
}
