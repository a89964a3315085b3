import type { Kinds } from "../art";
import type { GameEvent } from "../engine";
import type { Name, Synthesiser } from "./synthesiser";

/** Browsers allow few of these, so every game shares one. */
let context: AudioContext | undefined;

/** The switch for a game's sounds. While they are off, nothing is fetched or touches the audio device. */
export class Sounds {
  private isOn = false;
  private synthesiser: Promise<Synthesiser | undefined> | undefined;

  /** Turning them off also cuts short those that are ringing. */
  turn(on: boolean): void {
    this.isOn = on && "AudioContext" in window;
    if (on || !this.synthesiser) return;
    this.synthesiser.then((synthesiser) => synthesiser?.stop());
    this.synthesiser = undefined;
    context?.suspend();
  }

  follow(event: GameEvent, kinds: Kinds): void {
    this.wake()?.then((synthesiser) => synthesiser?.follow(event, kinds));
  }

  play(name: Name): void {
    this.wake()?.then((synthesiser) => synthesiser?.play(name));
  }

  private wake(): Promise<Synthesiser | undefined> | undefined {
    // Before the first click a browser would hold sounds back, and then play them all at once.
    if (!this.isOn || navigator.userActivation?.hasBeenActive === false) return undefined;
    context ??= new AudioContext();
    const audio = context;
    if (!this.synthesiser || audio.state !== "running") audio.resume();
    // A game that cannot fetch its sounds is played in silence.
    this.synthesiser ??= import("./synthesiser").then(
      ({ Synthesiser }) => new Synthesiser(audio),
      () => undefined,
    );
    return this.synthesiser;
  }
}
