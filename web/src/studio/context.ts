import type { Editor } from "./editor";
import type { OpenLevel } from "./folder/document";
import type { Folder } from "./folder/folder";
import type { Voice } from "./messages";

/** Where the level in the editor is kept: among the browser's drafts, or in a folder. */
export interface Documents {
  readonly current: { file?: string };
  /** Opens a text as a new level, beside the others. */
  add(text: string, file?: string): void;
}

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
