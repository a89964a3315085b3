import { gemColor } from "../art/gems";
import { between, type Pen, type Point, polar, TURN } from "../art/pen";
import { Atlas, type Strip } from "./atlas";
import { easeOut, hump } from "./easing";
import { Particles } from "./particles";

/** In cells a second. */
export const ROCKET_SPEED = 19;
export const RAY_MS = 260;
const GRAVITY = 24;
const BLAST_CELLS = 3.2;
const SMALL_BLAST_CELLS = 1.7;
const DIGIT_HEIGHT = 0.78;
const WORD_HEIGHT = 1.15;
const HEADINGS: Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** A shaft of light with a white core. It is pointed at both ends, and widest at `belly` of its length. */
function beam(pen: Pen, from: Point, to: Point, halfWidth: number, ink: string, belly: number): void {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
  const [x, y] = between(from, to, belly);
  const layer = (color: string, opacity: number, share: number) => {
    const reach = (halfWidth * share) / length;
    const [dx, dy] = [(to[1] - from[1]) * reach, (from[0] - to[0]) * reach];
    pen.globalAlpha = opacity;
    pen.fillStyle = color;
    pen.beginPath();
    pen.moveTo(...from);
    pen.lineTo(x + dx, y + dy);
    pen.lineTo(...to);
    pen.lineTo(x - dx, y - dy);
    pen.fill();
  };
  layer(ink, 0.6, 1);
  layer("#fffbe8", 1, 0.35);
}

/** The sparks, shards and lights of the game. Places are in cells. */
export class Effects {
  readonly particles = new Particles();
  atlas = new Atlas(1, false);

  /** Gets ready the pictures that a board with these cells is likely to need. */
  prepare(cells: readonly string[], words: readonly string[]): void {
    const { atlas } = this;
    const loose = [...new Set(cells)].filter((name) => /^[^X.#]$/.test(name));
    const has = (...names: string[]) => names.some((name) => loose.includes(name));
    atlas.warm([
      ...loose.flatMap((name) => [
        atlas.burst(name),
        atlas.squashed(name),
        atlas.shard(name),
        atlas.shrinking(name),
      ]),
      atlas.sparkle(),
      ...[..."+0123456789"].map((digit) => atlas.lettering(digit, DIGIT_HEIGHT)),
      ...(has("-", "|") ? HEADINGS.map((heading) => atlas.missile(...heading)) : []),
      ...(has("*") ? [atlas.blast(BLAST_CELLS), atlas.blast(SMALL_BLAST_CELLS)] : []),
      ...words.map((word) => atlas.lettering(word, WORD_HEIGHT)),
    ]);
  }

  burst(name: string, place: Point): void {
    this.particles.emit(this.atlas.burst(name), place, 340);
  }

  shatter(material: string, place: Point, count: number, force = 1): void {
    this.scatter(this.atlas.shard(material), place, count, 3.4 * force, GRAVITY);
  }

  sparkle(place: Point, count: number, force = 1): void {
    this.scatter(this.atlas.sparkle(), place, count, 2.2 * force, 0);
  }

  /** A gem is drawn into the special that its match makes. */
  gather(name: string, from: Point, to: Point, lifeMs: number): void {
    const velocity: Point = [((to[0] - from[0]) * 1000) / lifeMs, ((to[1] - from[1]) * 1000) / lifeMs];
    this.particles.emit(this.atlas.shrinking(name), from, lifeMs, { velocity });
  }

  /** A rocket flies `reach` cells and leaves a trail. */
  rocket(from: Point, [dx, dy]: Point, reach: number): void {
    const flightMs = (reach / ROCKET_SPEED) * 1000;
    const velocity: Point = [dx * ROCKET_SPEED, dy * ROCKET_SPEED];
    this.particles.emit(this.atlas.missile(dx, dy), from, flightMs, { velocity, above: true });
    const lifeMs = flightMs + 260;
    this.particles.shine(lifeMs, (pen, age) => {
      const length = Math.min(reach, (reach * age * lifeMs) / flightMs);
      const strength = Math.min(1, ((1 - age) * lifeMs) / 300);
      const head: Point = [from[0] + dx * length, from[1] + dy * length];
      beam(pen, from, head, 0.3 * strength, "#ff8a2a", 0.9);
    });
  }

  /** One of many blasts, which together must not hide the board. */
  smallBlast(place: Point): void {
    this.particles.emit(this.atlas.blast(SMALL_BLAST_CELLS), place, 260, { above: true });
  }

  blast(place: Point): void {
    if (this.particles.isCrowded) {
      this.smallBlast(place);
      return;
    }
    this.particles.emit(this.atlas.blast(BLAST_CELLS), place, 380, { above: true });
  }

  /** A ring that spreads to `radius`. */
  shockwave([x, y]: Point, radius: number, lifeMs: number, ink = "#ffe9b0"): void {
    this.particles.shine(lifeMs, (pen, age) => {
      pen.globalAlpha = 1 - age ** 2;
      pen.strokeStyle = ink;
      pen.lineWidth = 0.02 + 0.16 * (1 - age);
      pen.beginPath();
      pen.arc(x, y, 0.3 + (radius - 0.3) * easeOut(age), 0, TURN);
      pen.stroke();
    });
  }

  /** A prism's ray reaches a gem, and holds it until `lifeMs` is over. */
  ray(from: Point, to: Point, gem: string, lifeMs: number): void {
    const glow = gemColor(gem, 0.6);
    this.particles.shine(lifeMs, (pen, age) => {
      const tip = between(from, to, easeOut(Math.min(1, (age * lifeMs) / RAY_MS)));
      beam(pen, from, tip, 0.05 + 0.07 * hump(age), glow, 0.75);
    });
    this.particles.emit(this.atlas.sparkle(), to, Math.max(lifeMs - RAY_MS / 2, 200), {
      delayMs: RAY_MS / 2,
      above: true,
    });
  }

  /** Points float up from where they were scored, inside a board `width` cells wide. */
  points(points: number, [x, y]: Point, width: number): void {
    const text = `+${points}`;
    const pitch = DIGIT_HEIGHT * 0.45;
    const span = pitch * (text.length - 1);
    const left = Math.max(-0.2, Math.min(x - span / 2, width - 0.8 - span));
    for (const [index, glyph] of [...text].entries()) {
      const place: Point = [left + index * pitch, Math.max(y, 0.4)];
      const flight = {
        velocity: [0, -1.4],
        gravity: 1.6,
        fades: true,
        above: true,
        delayMs: 60 + 16 * index,
      } as const;
      this.particles.emit(this.atlas.lettering(glyph, DIGIT_HEIGHT), place, 720, flight);
    }
  }

  word(text: string, place: Point): void {
    const flight = { velocity: [0, -1.1], gravity: 1.6, fades: true, above: true } as const;
    this.particles.emit(this.atlas.lettering(text, WORD_HEIGHT), place, 900, flight);
  }

  private scatter(strip: Strip, place: Point, count: number, speed: number, gravity: number): void {
    const start = Math.random();
    for (let index = 0; index < count && !this.particles.isCrowded; index++) {
      const [dx, dy] = polar(speed * (0.5 + 0.6 * Math.random()), start + index / count);
      const velocity: Point = [dx, dy - gravity / 8];
      this.particles.emit(strip, place, 420 + 240 * Math.random(), { velocity, gravity, delayMs: 70 });
    }
  }
}
