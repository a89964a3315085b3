import * as v from "valibot";
import { Shelf, whole } from "./shelf";

const DraftSchema = v.object({
  text: v.string(),
  /** When it was last changed, in milliseconds since 1970. */
  changed: v.pipe(whole, v.maxValue(8.64e15)),
  /** The name of the file that it came from. */
  file: v.optional(v.string()),
  /** The latest edit of each tab that this version grew from, by the tab's random name. */
  edits: v.optional(v.record(v.string(), whole)),
});

export type StoredDraft = v.InferOutput<typeof DraftSchema>;

/** The studio's drafts. An imported one never replaces a later version. */
export const draftShelf = new Shelf("draft", DraftSchema, (stored, given) =>
  stored.changed > given.changed ? stored : given,
);
