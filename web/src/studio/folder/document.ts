import { go } from "../../app/router";
import { Topic } from "../../app/topic";
import { h } from "../../ui";
import type { Documents } from "../documents";
import { fileNameFor } from "../drafts/names";
import type { Editor } from "../editor";
import { inspectLevel } from "../engine";
import { History } from "../history";
import type { Voice } from "../messages";
import { ChangedOutside } from "./client";
import { type Folder, plain } from "./folder";

/** Opens `text` as a new level of the folder, which has no file until it is saved. */
export function startLevel(folder: Folder, text: string, file?: string): void {
  const path = folder.freePath(fileNameFor(file, inspectLevel(text).setup?.name));
  folder.keep(path, { text: plain(text) });
  go(folder.route(path));
}

/** The level of a folder that is in the editor. Each change is kept in the browser until it is saved. */
export class OpenLevel implements Documents {
  readonly current: { file: string };
  /** Told when the file has been saved, or has changed outside. */
  readonly saved = new Topic();
  /** The revision that the editor's text grew from, and what that said. */
  #base: { revision?: string; text?: string };
  #isSaving = false;

  constructor(
    private readonly folder: Folder,
    private readonly path: string,
    private readonly editor: Editor,
    private readonly voice: Voice,
    signal: AbortSignal,
  ) {
    const [file, edit] = [folder.file(path), folder.editOf(path)];
    const text = edit?.text ?? file?.text;
    if (text === undefined) throw new Error(`the folder has no level “${path}”`);
    this.current = { file: path };
    this.#base = edit && edit.base !== file?.revision ? { revision: edit.base } : { ...file };
    // From the file, so that Undo leads back to it.
    const history = new History(file?.text ?? text);
    if (history.text !== text) history.record(text);
    editor.load = folder.loader(path);
    editor.open(history);
    editor.changed.listen(() => this.#keep());
    folder.changed.listen(() => this.#follow(), signal);
    if (edit && file) voice.toast("Your unsaved edits are back. Undo leads to the file as it is.");
  }

  get isSaved(): boolean {
    return this.editor.text === this.folder.file(this.path)?.text;
  }

  add(text: string, file?: string): void {
    startLevel(this.folder, text, file);
  }

  async save(): Promise<void> {
    const { folder, path, editor, voice } = this;
    const { text } = editor;
    if (this.#isSaving) return;
    this.#isSaving = true;
    try {
      await folder.write(path, { text, base: this.#base.revision });
      const file = folder.file(path);
      if (file?.text === text) this.#base = { ...file };
      this.#keep();
      voice.toast(`Saved ${path}${editor.errors.length ? ", which still has errors" : ""}.`);
    } catch (error) {
      if (error instanceof ChangedOutside) this.#askWhich();
      else voice.fail(`${path} is not saved`, error, "Your edits are kept in this browser.");
    } finally {
      this.#isSaving = false;
      this.saved.tell();
    }
  }

  #keep(): void {
    if (this.isSaved) this.#base = { ...this.folder.file(this.path) };
    this.folder.keep(this.path, { text: this.editor.text, base: this.#base.revision });
  }

  /** With no edit of its own, the editor follows the file. A kit may have changed either way. */
  #follow(): void {
    const file = this.folder.file(this.path);
    const isUntouched = this.editor.text === this.#base.text;
    if (file && isUntouched && !this.isSaved && !this.#isSaving) {
      this.editor.setText(file.text);
      this.voice.toast(`${this.path} was changed outside the studio, and is shown as it is now.`);
    }
    this.editor.reread();
    this.saved.tell();
  }

  #askWhich(): void {
    const file = this.folder.file(this.path);
    const overwrite = () => {
      this.#base = { ...file };
      this.save();
    };
    const theirs = file && { label: "Take theirs", run: () => this.editor.setText(file.text) };
    this.voice.dialog(
      `${this.path} was changed outside`,
      file
        ? [
            h(
              "p",
              null,
              "Nothing is saved yet. If you take theirs, Undo brings yours back. The file now says:",
            ),
            h("pre", { class: "studio-theirs", tabindex: 0 }, file.text),
          ]
        : h("p", null, "Nothing is saved yet. The file is gone, or is no longer a level."),
      [
        { label: "Cancel", run() {} },
        ...(theirs ? [theirs] : []),
        { label: "Save mine over it", look: "danger", run: overwrite },
      ],
    );
  }
}
