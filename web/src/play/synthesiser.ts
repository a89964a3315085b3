/** The game's sounds, all synthesised. */

import { type Kinds, readPiece } from "../art";
import type { GameEvent } from "../engine";

/** A major pentatonic scale, in semitones: any of its notes sound well together. */
const SCALE = [0, 2, 4, 7, 9];
const C5 = 523.25;
/** A sound is not started again this soon, or a wide blast would be a roar. */
const GAP_SECONDS = 0.06;

function pitch(step: number): number {
  return C5 * 2 ** (Math.floor(step / SCALE.length) + (SCALE.at(step % SCALE.length) ?? 0) / 12);
}

/** The instruments. Times are seconds from now. */
class Band {
  private readonly out: AudioNode;
  private readonly hiss: AudioBuffer;

  constructor(private readonly audio: AudioContext) {
    this.out = new DynamicsCompressorNode(audio);
    this.out.connect(audio.destination);
    this.hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    const samples = this.hiss.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
  }

  /** A struck glass: a note, and a brief overtone that is out of tune with it. */
  bell(step: number, delay = 0, length = 0.5, volume = 0.16): void {
    this.glide(pitch(step), pitch(step), length, volume, delay);
    this.glide(2.76 * pitch(step), 2.76 * pitch(step), length / 3, volume / 4, delay);
  }

  glide(from: number, to: number, length: number, volume: number, delay = 0): void {
    const source = new OscillatorNode(this.audio);
    this.sweep(source.frequency, from, to, delay, length);
    this.sound(source, source, delay, length, volume);
  }

  noise(from: number, to: number, length: number, volume: number): void {
    const source = new AudioBufferSourceNode(this.audio, { buffer: this.hiss });
    const filter = new BiquadFilterNode(this.audio, { type: "bandpass", Q: 1.2 });
    this.sweep(filter.frequency, from, to, 0, length);
    this.sound(source, source.connect(filter), 0, length, volume);
  }

  stop(): void {
    this.out.disconnect();
  }

  private sweep(value: AudioParam, from: number, to: number, delay: number, length: number): void {
    const start = this.audio.currentTime + delay;
    value.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  }

  private sound(
    source: AudioScheduledSourceNode,
    last: AudioNode,
    delay: number,
    length: number,
    volume: number,
  ) {
    const start = this.audio.currentTime + delay;
    const envelope = new GainNode(this.audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.006)
      .exponentialRampToValueAtTime(0.0005, start + length);
    last.connect(envelope).connect(this.out);
    source.start(start);
    source.stop(start + length);
  }
}

function run(band: Band, steps: number[], gap: number, length?: number): void {
  for (const [index, step] of steps.entries()) band.bell(step, index * gap, length);
}

const SOUNDS = {
  select: (band) => band.bell(5, 0, 0.12, 0.08),
  swap: (band) => band.noise(700, 1800, 0.13, 0.16),
  refuse: (band) => run(band, [-4, -6], 0.11, 0.2),
  // Each wave of a cascade rings a step higher.
  match: (band, wave) => run(band, [Math.min(wave, 9) - 1, Math.min(wave, 9) + 1], 0.045),
  make: (band) => run(band, [5, 7, 8, 10], 0.04, 0.3),
  rocket: (band) => band.noise(500, 5000, 0.42, 0.5),
  bomb(band) {
    band.glide(150, 38, 0.5, 0.6);
    band.noise(900, 90, 0.5, 0.7);
  },
  prism: (band) => run(band, [3, 4, 5, 6, 7, 8, 9, 10, 11], 0.045, 0.35),
  crack(band) {
    band.glide(230, 120, 0.1, 0.3);
    band.noise(1100, 500, 0.09, 0.35);
  },
  melt: (band) => band.noise(7000, 3500, 0.16, 0.25),
  unchain: (band) => run(band, [11, 9], 0.035, 0.1),
  coin: (band) => run(band, [8, 10], 0.08),
  fall: (band) => band.glide(170, 100, 0.07, 0.12),
  shuffle: (band) => run(band, [0, 3, 1, 4, 2, 5, 3, 6], 0.14, 0.25),
  seek: (band) => band.glide(220, 880, 0.7, 0.12),
  tick: (band) => band.glide(1200, 1100, 0.04, 0.12),
  spread: (band) => band.glide(90, 210, 0.3, 0.25),
  convey: (band) => band.noise(200, 320, 0.35, 0.25),
  spare(band) {
    band.noise(1400, 200, 0.16, 0.3);
    band.bell(5 + Math.floor(5 * Math.random()), 0, 0.25);
  },
  won: (band) => run(band, [0, 2, 3, 5, 3, 5, 7, 10], 0.1, 0.9),
  lost: (band) => run(band, [2, 0, -1, 0], 0.2, 0.8),
} satisfies Record<string, (band: Band, wave: number) => void>;

export type Name = keyof typeof SOUNDS;

function soundOf(event: GameEvent, kinds: Kinds): Name | undefined {
  switch (event.type) {
    case "fire":
    case "blast": {
      const piece = readPiece(event.type === "fire" ? event.special : event.piece, kinds);
      return piece?.direction ? "rocket" : event.targets.length > 0 ? "prism" : "bomb";
    }
    case "remove":
    case "leave": {
      const kind = readPiece(event.piece, kinds)?.kind;
      return kind?.exits ? "coin" : kind?.role === "piece" && !kind.colored ? "crack" : undefined;
    }
    case "chip":
    case "breach":
      return "crack";
    case "peel":
      return "unchain";
    case "travel":
      return "fall";
    case "cover":
      return "spread";
    case "place":
      return event.cause === "spreads" ? "spread" : "make";
    case "end":
      return event.status === "won" ? "won" : event.status === "exploded" ? "bomb" : "lost";
    default:
      return event.type in SOUNDS ? (event.type as Name) : undefined;
  }
}

export class Synthesiser {
  private readonly band: Band;
  private wave = 1;
  private readonly started = new Map<Name, number>();

  constructor(private readonly audio: AudioContext) {
    this.band = new Band(audio);
  }

  follow(event: GameEvent, kinds: Kinds): void {
    if (event.type === "wave") this.wave = event.number;
    const name = soundOf(event, kinds);
    if (name) this.play(name);
  }

  play(name: Name): void {
    const now = this.audio.currentTime;
    if (now < (this.started.get(name) ?? -1) + GAP_SECONDS) return;
    this.started.set(name, now);
    SOUNDS[name](this.band, this.wave);
  }

  /** Cuts short all that is ringing, for good. */
  stop(): void {
    this.band.stop();
  }
}
