import type { Pen } from "../art/pen";
import type { Point } from "../art/shapes";
import type { Strip } from "./atlas";
import { Pool } from "./pool";
import type { Surface } from "./surface";

/** A picture in free flight. Places are in cells, and times in seconds. */
interface Particle {
  strip: Strip | undefined;
  x: number;
  y: number;
  dx: number;
  dy: number;
  gravity: number;
  age: number;
  life: number;
  fades: boolean;
  above: boolean;
}

export interface Flight {
  /** In cells a second. */
  velocity?: Point;
  gravity?: number;
  fades?: boolean;
  /** Drawn over the lights and the debris. */
  above?: boolean;
  delayMs?: number;
}

/** Light that is drawn afresh in each frame, with a pen whose unit is one cell. */
interface Light {
  age: number;
  life: number;
  draw(pen: Pen, age: number): void;
}

const CAPACITY = 400;
/** Past this many particles no more trimmings are added: they would hide the board and slow the frame. */
const CROWD = 100;
const SPARING_CROWD = 20;

/** All that is drawn over the pieces. Nothing waits for it. */
export class Particles {
  readonly pool = new Pool<Particle>(() => ({
    strip: undefined,
    x: 0,
    y: 0,
    dx: 0,
    dy: 0,
    gravity: 0,
    age: 0,
    life: 0,
    fades: false,
    above: false,
  }));
  /** Whether to make do with fewer trimmings. */
  isSparing = false;
  private readonly flying: Particle[] = [];
  private lights: Light[] = [];

  constructor() {
    this.pool.reserve(CAPACITY);
  }

  get isBusy(): boolean {
    return this.flying.length > 0 || this.lights.length > 0;
  }

  get isCrowded(): boolean {
    return this.flying.length >= (this.isSparing ? SPARING_CROWD : CROWD);
  }

  emit(strip: Strip, [x, y]: Point, lifeMs: number, flight: Flight = {}): void {
    if (this.flying.length === CAPACITY) return;
    const particle = this.pool.take();
    particle.strip = strip;
    particle.x = x;
    particle.y = y;
    [particle.dx, particle.dy] = flight.velocity ?? [0, 0];
    particle.gravity = flight.gravity ?? 0;
    particle.age = -(flight.delayMs ?? 0) / 1000;
    particle.life = lifeMs / 1000;
    particle.fades = flight.fades ?? false;
    particle.above = flight.above ?? false;
    this.flying.push(particle);
  }

  shine(lifeMs: number, draw: Light["draw"]): void {
    this.lights.push({ age: 0, life: lifeMs, draw });
  }

  advance(elapsedMs: number): void {
    let kept = 0;
    for (const particle of this.flying) {
      particle.age += elapsedMs / 1000;
      if (particle.age < particle.life) this.flying[kept++] = particle;
      else this.pool.give(particle);
    }
    this.flying.length = kept;
    for (const light of this.lights) light.age += elapsedMs;
    this.lights = this.lights.filter(({ age, life }) => age < life);
  }

  draw(surface: Surface): void {
    this.drawLayer(surface, false);
    for (const { age, life, draw } of this.lights) {
      surface.sketch((pen) => {
        pen.translate(0.5, 0.5);
        draw(pen, age / life);
      });
    }
    this.drawLayer(surface, true);
  }

  private drawLayer(surface: Surface, isUpper: boolean): void {
    for (const { strip, x, y, dx, dy, gravity, age, life, fades, above } of this.flying) {
      if (above !== isUpper || age < 0 || !strip) continue;
      // A sparing frame has no time to paint a trimming.
      const picture = this.isSparing && !above ? strip.readyAt(age / life) : strip.at(age / life);
      if (!picture) continue;
      if (fades) surface.fade(Math.min(1, (10 * age) / life, 4 * (1 - age / life)));
      surface.put(picture, x + 0.5 + dx * age, y + 0.5 + (dy + (gravity * age) / 2) * age);
      if (fades) surface.fade(1);
    }
  }
}
