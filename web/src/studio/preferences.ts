import * as v from "valibot";
import { Shelf, whole } from "../store/shelf";

const PreferencesSchema = v.object({
  /** How many games each bot plays. */
  games: v.optional(whole, 1000),
  /** Whose win rates the overview of a folder shows, if the designer has chosen. */
  bot: v.optional(v.picklist(["random", "casual", "greedy", "expert"])),
  /** The draft that was opened last. */
  draft: v.optional(v.string()),
});

type Preferences = v.InferOutput<typeof PreferencesSchema>;

const ID = "designer";
const shelf = new Shelf("studio", PreferencesSchema, (_, given) => given);

export function preferences(): Preferences {
  return shelf.get(ID) ?? v.parse(PreferencesSchema, {});
}

export function prefer(change: Partial<Preferences>): void {
  shelf.put(ID, { ...preferences(), ...change });
}
