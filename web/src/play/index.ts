import type { PlayOptions, PlayScreen } from "./options";
import { Screen } from "./screen";

export type { Ending, Outcome, PlayOptions, PlayScreen, PlaySettings } from "./options";

/** Puts a game, or a replay of one, on the screen. */
export function mountPlay(parent: Element, options: PlayOptions): PlayScreen {
  return new Screen(parent, options);
}
