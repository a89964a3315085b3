import type { Documents } from "./documents";
import type { Editor } from "./editor";
import type { OpenLevel } from "./folder/document";
import type { Folder } from "./folder/folder";
import type { Voice } from "./messages";

/** What the parts of the studio share. */
export interface Studio {
  editor: Editor;
  drafts: Documents;
  /** With `gemfall studio FOLDER`: the folder, and its level that is open. */
  folder?: Folder;
  level?: OpenLevel;
  voice: Voice;
  /** Aborts when the designer leaves the studio. */
  signal: AbortSignal;
}
