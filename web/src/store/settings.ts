export interface Settings {
  theme: "system" | "light" | "dark";
  motion: "system" | "reduced" | "full";
  /** Animation speed: 2 is twice as fast. */
  speed: number;
  sound: boolean;
  /** Letters on gems. `puzzles` shows them on levels that leave nothing to chance. */
  letters: "puzzles" | "always" | "never";
  /** Whether a move is suggested after a pause. */
  idleHint: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: "system",
  motion: "system",
  speed: 1,
  sound: false,
  letters: "puzzles",
  idleHint: true,
};
