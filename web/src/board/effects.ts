import { gemColor } from "../art/gems";
import { readPiece } from "../art/kinds";
import { between, type Point, polar, TURN } from "../art/shapes";
import { Atlas, type Strip } from "./atlas";
import { easeInOut, easeOut, hump } from "./easing";
import { tokensAhead, tokensOn } from "./foresight";
import { beam, bolt } from "./lights";
import type { Position } from "./options";
import { Particles } from "./particles";

/** In cells a second. */
export const ROCKET_SPEED = 15;
export const RAY_MS = 260;
const GRAVITY = 24;
const BLAST_CELLS = 4;
const SMALL_BLAST_CELLS = 2;
const DIGIT_HEIGHT = 0.78;
const WORD_HEIGHT = 1.15;
const HEADINGS: Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** The sparks, shards and lights of the game. Places are in cells. */
export class Effects {
  readonly particles = new Particles();
  atlas = new Atlas(1, false);

  /** Gets ready the pictures that the next move is likely to need, the likeliest first. */
  prepare(position: Position, words: readonly string[]): void {
    const { atlas } = this;
    const [present, ahead] = [tokensOn(position), tokensAhead(position)];
    const read = (token: string) => readPiece(token, position.kinds);
    const stripsOf = (token: string) => [
      atlas.squashed(token),
      atlas.shard(token),
      ...(read(token)?.kind.endless ? [] : [atlas.burst(token)]),
      ...(read(token)?.color ? [atlas.shrinking(token)] : []),
      ...(read(token)?.kind.seeks ? [atlas.spinning(token), atlas.sights()] : []),
    ];
    const fires = [...present, ...ahead].some((token) => read(token)?.kind.blast);
    const fireworks = () => [
      ...HEADINGS.map((heading) => atlas.missile(...heading)),
      atlas.smoke(),
      atlas.flash(),
      atlas.blast(SMALL_BLAST_CELLS),
      atlas.blast(BLAST_CELLS),
      atlas.rays(),
    ];
    atlas.warm([
      ...present,
      ...ahead,
      ...present.flatMap(stripsOf),
      atlas.sparkle(),
      ...[..."+0123456789"].map((digit) => atlas.lettering(digit, DIGIT_HEIGHT)),
      ...(fires ? fireworks() : []),
      ...words.map((word) => atlas.lettering(word, WORD_HEIGHT)),
    ]);
  }

  burst(name: string, place: Point): void {
    this.particles.emit(this.atlas.burst(name), place, 340);
  }

  /** Throws the debris of a piece, a cover or a "wall". */
  shatter(name: string, place: Point, count: number, force = 1): void {
    this.scatter(this.atlas.shard(name), place, count, 3.4 * force, GRAVITY);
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
      beam(pen, from, head, 0.42 * strength, "#ff8a2a", 0.85);
    });
    for (let along = 0.4; along < reach && !this.particles.isCrowded; along += 0.7) {
      const drift = Math.random() - 0.5;
      const flight = {
        velocity: [dy * drift, dx * drift],
        delayMs: (along / ROCKET_SPEED) * 1000 + 60,
      } as const;
      this.particles.emit(this.atlas.smoke(), [from[0] + dx * along, from[1] + dy * along], 420, flight);
    }
  }

  /** A coloured special's light shoots `reach` cells. */
  lance(from: Point, [dx, dy]: Point, reach: number, color: string): void {
    const flightMs = (reach / ROCKET_SPEED) * 1000;
    const lifeMs = flightMs + 300;
    const velocity: Point = [dx * ROCKET_SPEED, dy * ROCKET_SPEED];
    this.particles.emit(this.atlas.sparkle(), from, flightMs, { velocity, above: true });
    this.particles.shine(lifeMs, (pen, age) => {
      const length = Math.min(reach, (reach * age * lifeMs) / flightMs) + 0.5;
      const head: Point = [from[0] + dx * length, from[1] + dy * length];
      const tail: Point = [from[0] - dx, from[1] - dy];
      beam(pen, tail, head, 0.55 * Math.min(1, ((1 - age) * lifeMs) / 300), gemColor(color, 0.6), 0.75);
    });
  }

  /** A cell lights up as a blast reaches it. */
  flash(place: Point): void {
    if (!this.particles.isCrowded) this.particles.emit(this.atlas.flash(), place, 240);
  }

  /** A seeker lifts off, swings wide and dives on its target, with anything that it carries hung below. */
  seeker(name: string, cargo: string | null, from: Point, to: Point, bend: Point, lifeMs: number): void {
    const { atlas, particles } = this;
    const at = (share: number) => between(between(from, bend, share), between(bend, to, share), share);
    particles.emit(atlas.sights(), to, lifeMs, { above: true });
    for (let share = 0.15; share < 1 && !particles.isCrowded; share += 0.1) {
      particles.emit(atlas.sparkle(), at(easeInOut(share)), 380, { delayMs: share * lifeMs });
    }
    particles.shine(lifeMs, (pen, age) => {
      const [x, y] = at(easeInOut(age));
      const size = 1.15 + 0.6 * hump(age);
      if (cargo) pen.drawImage(atlas.piece(cargo), x - 0.55, y, 1.1, 1.1);
      pen.drawImage(
        atlas.spinning(name).at(((age * lifeMs) / 260) % 1),
        x - size / 2,
        y - size / 2,
        size,
        size,
      );
    });
  }

  /** A picture swoops on a cell from above and strikes it. */
  swing(name: string, [x, y]: Point, lifeMs: number): void {
    this.particles.shine(lifeMs, (pen, age) => {
      pen.translate(x + 0.9, y + 0.5);
      pen.rotate(age < 0.7 ? easeOut(age / 0.7) : 1 - 1.7 * ((age - 0.7) / 0.3) ** 2);
      pen.drawImage(this.atlas.piece(name), -1.5, -1.9, 2, 2);
    });
  }

  /** A picture flies straight from one place to another. */
  send(name: string, from: Point, to: Point, lifeMs: number, size = 1.6): void {
    this.particles.shine(lifeMs, (pen, age) => {
      const [x, y] = between(from, to, age);
      beam(pen, between(from, to, Math.max(0, age - 0.5)), [x, y], size / 5, "#6fe3ff", 0.9);
      pen.drawImage(this.atlas.piece(name), x - size / 2, y - size / 2, size, size);
    });
  }

  /** Sparks fly in to a combo that is about to go off. */
  charge([x, y]: Point, lifeMs: number): void {
    for (let index = 0; index < 14 && !this.particles.isCrowded; index++) {
      const [dx, dy] = polar(2.6, index * 0.382);
      const flight = { velocity: [-dx / 0.3, -dy / 0.3], delayMs: ((lifeMs - 300) * index) / 14 } as const;
      this.particles.emit(this.atlas.sparkle(), [x + dx, y + dy], 300, flight);
    }
  }

  /** One of many blasts, which together must not hide the board. */
  smallBlast(place: Point): void {
    this.particles.emit(this.atlas.blast(SMALL_BLAST_CELLS), place, 320, { above: true });
  }

  blast(place: Point): void {
    if (this.particles.isCrowded) {
      this.smallBlast(place);
      return;
    }
    this.particles.emit(this.atlas.blast(BLAST_CELLS), place, 480, { above: true });
  }

  /** A ring that spreads to `radius`. Unless it glows, it is a trimming. */
  shockwave([x, y]: Point, radius: number, lifeMs: number, ink = "#fff6d0", glows = false): void {
    if (this.particles.isSparing && !glows) return;
    this.particles.shine(lifeMs, (pen, age) => {
      if (glows) pen.globalCompositeOperation = "lighter";
      pen.strokeStyle = ink;
      pen.lineWidth = 0.001 + (0.18 + 0.02 * radius) * (1 - age) ** 2;
      pen.beginPath();
      pen.arc(x, y, 0.3 + (radius - 0.3) * easeOut(age), 0, TURN);
      pen.stroke();
    });
  }

  /** A prism's ray reaches a gem, and holds it until `lifeMs` is over. A sparing one lets go at once. */
  ray(from: Point, to: Point, gem: string, lifeMs: number): void {
    const { isSparing } = this.particles;
    const glow = gemColor(gem, isSparing ? 0.85 : 0.6);
    const shownMs = isSparing ? RAY_MS : lifeMs;
    this.particles.shine(shownMs, (pen, age) => {
      const tip = between(from, to, easeOut(Math.min(1, (age * shownMs) / RAY_MS)));
      bolt(pen, from, tip, glow, Math.floor((age * shownMs) / 60), isSparing);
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
