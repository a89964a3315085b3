import type { Painter, Pen } from "../art/pen";
import { paintCentred, paintPiece } from "../art/pieces";
import { paintBlast, paintBurst, paintLettering, paintShard, paintSparkle } from "../art/sparks";
import { paintMissile } from "../art/specials";

let easel: OffscreenCanvas | undefined;

/** Paints a picture that is `pixels` high. A bitmap is cheaper to draw from than a canvas. */
function stamp(pixels: number, paint: Painter, aspect = 1): ImageBitmap {
  easel ??= new OffscreenCanvas(1, 1);
  easel.width = Math.max(1, Math.round(pixels * aspect));
  easel.height = Math.max(1, Math.round(pixels));
  paintCentred(easel, paint);
  return easel.transferToImageBitmap();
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
    const index = Math.min(Math.floor(age * this.length), this.length - 1);
    this.frames[index] ??= this.paint(index / this.length);
    return this.frames[index];
  }
}

/**
 * Every picture at the very size at which it is drawn. A frame is then made of plain copies, with no
 * scaling or turning, which are cheap even without a graphics card.
 */
export class Atlas {
  private readonly pieces = new Map<string, ImageBitmap>();
  private readonly strips = new Map<string, Strip>();
  private readonly warmed = new Set<Strip>();
  private readonly chores: (() => ImageBitmap)[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `side` is a cell's, in the canvas's pixels. */
  constructor(
    readonly side: number,
    readonly letters: boolean,
  ) {}

  piece(name: string): ImageBitmap {
    let picture = this.pieces.get(name);
    if (!picture) {
      picture = stamp(this.side, (pen) => paintPiece(pen, name, this.letters));
      this.pieces.set(name, picture);
    }
    return picture;
  }

  /** A piece that hits the floor: from a little squashed to the most. */
  squashed(name: string): Strip {
    return this.strip(`squashed ${name}`, 2, 1, (pen, age) => {
      const squash = 6 + 12 * age;
      pen.drawImage(this.piece(name), -50 - squash / 3, -50 + squash, 100 + squash / 1.5, 100 - squash);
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
    return this.strip(`burst ${name}`, 14, 1.5, (pen, age) => paintBurst(pen, this.piece(name), name, age));
  }

  shard(material: string): Strip {
    return this.strip(`shard ${material}`, 14, 0.32, (pen, age) => paintShard(pen, material, age));
  }

  sparkle(): Strip {
    return this.strip("sparkle", 10, 0.62, paintSparkle);
  }

  /** A blast that is `cells` wide. */
  blast(cells: number): Strip {
    return this.strip(`blast ${cells}`, 10, cells, paintBlast);
  }

  missile(dx: number, dy: number): Strip {
    return this.strip(`missile ${dx} ${dy}`, 1, 1.35, (pen) => {
      pen.rotate(Math.atan2(dy, dx));
      paintMissile(pen);
    });
  }

  /** Text that is `height` cells high. */
  lettering(text: string, height: number): Strip {
    const aspect = 0.4 + 0.5 * text.length;
    return this.strip(`text ${text} ${height}`, 1, height, (pen) => paintLettering(pen, text), aspect);
  }

  /** Paints strips ahead of need, a little at a time, so that no frame has to. */
  warm(strips: Strip[]): void {
    for (const strip of strips) {
      if (this.warmed.has(strip)) continue;
      this.warmed.add(strip);
      for (let index = 0; index < strip.length; index++) {
        this.chores.push(() => strip.at((index + 0.5) / strip.length));
      }
    }
    if (this.timer === undefined && this.chores.length > 0) this.workThrough();
  }

  stopWarming(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private workThrough(): void {
    this.timer = setTimeout(() => {
      const until = performance.now() + 3;
      do this.chores.shift()?.();
      while (this.chores.length > 0 && performance.now() < until);
      this.timer = undefined;
      if (this.chores.length > 0) this.workThrough();
    }, 8);
  }

  private strip(
    key: string,
    length: number,
    cells: number,
    paint: (pen: Pen, age: number) => void,
    aspect = 1,
  ): Strip {
    let strip = this.strips.get(key);
    if (!strip) {
      strip = new Strip(length, (age) => stamp(this.side * cells, (pen) => paint(pen, age), aspect));
      this.strips.set(key, strip);
    }
    return strip;
  }
}
