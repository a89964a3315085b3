import type { Drafts } from "./drafts/drafts";
import type { Editor } from "./editor";
import type { Voice } from "./messages";

/** What the parts of the studio share. */
export interface Studio {
  editor: Editor;
  drafts: Drafts;
  voice: Voice;
  /** Aborts when the designer leaves the studio. */
  signal: AbortSignal;
}
