import { Topic } from "../../app/topic";
import { type StoredDraft, draftShelf as shelf } from "../../store/drafts";
import { changedElsewhere, remove } from "../../store/storage";
import type { Editor } from "../editor";
import { bursts, History } from "../history";
import { SWAP_LEVEL } from "./starters";

export type Draft = StoredDraft & { id: string };

/** The stored drafts. The one in the editor is saved at each change, and follows changes in other tabs. */
export class Drafts {
  /** Told when two tabs changed one draft at once, and this tab's version became a draft of its own. */
  readonly forked = new Topic();
  readonly #histories = new Map<string, History>();
  /** The open draft, as this tab last saw it stored. */
  #current: Draft = { id: "", text: "", changed: 0 };

  constructor(
    private readonly editor: Editor,
    signal: AbortSignal,
  ) {
    editor.changed.listen(() => this.#save());
    const run = bursts();
    changedElsewhere.listen(() => {
      const stored = shelf.get(this.#current.id);
      if (!stored) return;
      this.#current = { ...stored, id: this.#current.id };
      editor.setText(stored.text, run());
    }, signal);
  }

  get current(): Draft {
    return this.#current;
  }

  /** The newest first. */
  all(): Draft[] {
    const drafts = shelf.ids().flatMap((id) => {
      const stored = shelf.get(id);
      return stored ? [{ ...stored, id }] : [];
    });
    return drafts.sort((one, other) => other.changed - one.changed);
  }

  /** Opens the draft that this tab had before a reload, else the newest, else a new level. */
  resume(): void {
    const all = this.all();
    const draft = all.find(({ id }) => id === history.state?.draft) ?? all[0];
    if (draft) this.open(draft.id);
    else this.add(SWAP_LEVEL.text);
  }

  open(id: string): void {
    const stored = shelf.get(id);
    if (!stored) return;
    const steps = this.#histories.get(id) ?? new History(stored.text);
    if (steps.text !== stored.text) steps.record(stored.text);
    this.#histories.set(id, steps);
    this.#adopt({ ...stored, id });
    this.editor.open(steps);
  }

  /** Opens `text` as a new draft, unless there is one that says exactly this. */
  add(text: string, file?: string): void {
    // A text field knows no other line break.
    const plain = text.replace(/\r\n?/g, "\n");
    const same = this.all().find((draft) => draft.text === plain && (!file || draft.file === file));
    this.open((same ?? store({ id: newId(), text: plain, file })).id);
  }

  duplicate({ text }: Draft): void {
    this.open(store({ id: newId(), text }).id);
  }

  delete(id: string): void {
    remove(shelf.key(id));
    this.#histories.delete(id);
    if (id === this.#current.id) this.resume();
  }

  #save(): void {
    const { text } = this.editor;
    const { id, text: known } = this.#current;
    if (text === known) return;
    const stored = shelf.get(id);
    if (!stored || stored.text === known) {
      this.#current = store({ ...this.#current, text });
      return;
    }
    const fork = store({ ...this.#current, id: newId(), text });
    this.#histories.set(fork.id, this.#histories.get(id) ?? new History(text));
    this.#histories.delete(id);
    this.#adopt(fork);
    this.forked.tell();
  }

  /** The tab's history entry remembers the draft, so that each tab reloads to its own. */
  #adopt(draft: Draft): void {
    this.#current = draft;
    history.replaceState({ draft: draft.id }, "", "#/studio");
  }
}

function store({ id, text, file }: Omit<Draft, "changed">): Draft {
  // An edit is the latest version even if the clock was put back.
  const record = { text, file, changed: Math.max(Date.now(), shelf.get(id)?.changed ?? 0) };
  shelf.put(id, record);
  return { ...record, id };
}

function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";
}

/** What a draft is called: by its level's name, else after its file. */
export function titleOf(draft: Draft, name: string | undefined): string {
  return name?.trim() || draft.file?.replace(/\.toml$/i, "") || "Untitled";
}
