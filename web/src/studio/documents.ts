/** Where the level in the editor is kept: among the browser's drafts, or in a folder. */
export interface Documents {
  readonly current: { file?: string };
  /** Opens a text as a new level, beside the others. */
  add(text: string, file?: string): void;
}
