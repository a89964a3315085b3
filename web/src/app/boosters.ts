import type { Move } from "../engine";

export type BoosterName = "hit" | "row" | "shuffle" | "moves";

export interface Booster {
  label: string;
  /** What the player is to do once it is in hand. */
  prompt: string;
  moveAt(cell: number): Move;
}

export const BOOSTERS: Record<BoosterName, Booster> = {
  hit: { label: "Mallet", prompt: "Choose a cell to hit.", moveAt: (cell) => `hit:${cell}` },
  row: { label: "Comet", prompt: "Choose a row to sweep.", moveAt: (cell) => `row:${cell}` },
  shuffle: { label: "Shuffle", prompt: "Choose any cell to shuffle the gems.", moveAt: () => "shuffle" },
  moves: { label: "Five moves", prompt: "Choose any cell to add five moves.", moveAt: () => "+5" },
};

export const BOOSTER_NAMES = Object.keys(BOOSTERS) as BoosterName[];

/** The boosters that a player holds. */
export interface Stock {
  /** Takes note of any that were earned since. */
  recount(): void;
  count(name: BoosterName): number;
  /** Calls `use` if there is one to spend, and spends it if that returns `true`. Says whether there was one. */
  spend(name: BoosterName, use: () => boolean): Promise<boolean>;
}
