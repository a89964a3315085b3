import * as v from "valibot";
import { Topic } from "../app/topic";
import { Shelf } from "./shelf";

const SettingsSchema = v.object({
  theme: v.optional(v.picklist(["system", "light", "dark"]), "system"),
  motion: v.optional(v.picklist(["system", "reduced", "full"]), "system"),
  /** Animation speed: 2 is twice as fast. */
  speed: v.optional(v.pipe(v.number(), v.minValue(0.25), v.maxValue(4)), 1),
  sound: v.optional(v.boolean(), false),
  /** Letters on gems. `puzzles` shows them on levels that leave nothing to chance. */
  letters: v.optional(v.picklist(["puzzles", "always", "never"]), "puzzles"),
  autoHint: v.optional(v.boolean(), true),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

const ID = "player";
export const settingsShelf = new Shelf("settings", SettingsSchema, (_, given) => given);
export const settingsChanged = new Topic();

export function settings(): Settings {
  return settingsShelf.get(ID) ?? v.parse(SettingsSchema, {});
}

export function changeSettings(change: Partial<Settings>): void {
  settingsShelf.put(ID, { ...settings(), ...change });
  settingsChanged.tell();
}
