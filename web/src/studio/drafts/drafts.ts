import { Topic } from "../../app/topic";
import { type StoredDraft, draftShelf as shelf } from "../../store/drafts";
import { changedElsewhere, remove } from "../../store/storage";
import type { Editor } from "../editor";
import { inspectLevel, rewriteLevel } from "../engine";
import { bursts, History } from "../history";
import { prefer, preferences } from "../preferences";
import { SWAP_LEVEL } from "./starters";

export type Draft = StoredDraft & { id: string };

/** This tab's name in a draft's `edits`, which remember so many tabs. */
const TAB = `tab-${newId()}`;
const MOST_TABS = 8;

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
      // Storage is not shared at once between tabs, so one can write over an edit that it has not yet seen.
      const isOverwritten = (stored.edits?.[TAB] ?? 0) < (this.#current.edits?.[TAB] ?? 0);
      if (isOverwritten && stored.text !== editor.text) return this.#fork();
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

  /** Opens the draft that this tab had before a reload, else the one last opened, else a new level. */
  resume(): void {
    const all = this.all();
    const find = (wanted: unknown) => all.find(({ id }) => id === wanted);
    const draft = find(history.state?.draft) ?? find(preferences().draft) ?? all[0];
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

  duplicate(draft: Draft): void {
    const titles = this.all().map((each) => titleOf(each, inspectLevel(each.text).setup?.name));
    const { setup } = inspectLevel(draft.text);
    const name = copyName(titleOf(draft, setup?.name), (name) => titles.includes(name));
    const copy = setup
      ? { text: rewriteLevel(draft.text, { ...setup, name }) }
      : { text: draft.text, file: name };
    this.open(store({ id: newId(), ...copy }).id);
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
    if (stored && stored.text !== known) {
      this.#fork();
      return;
    }
    const { [TAB]: own = 0, ...others } = this.#current.edits ?? {};
    const edits = Object.fromEntries([...Object.entries(others).slice(1 - MOST_TABS), [TAB, own + 1]]);
    this.#current = store({ ...this.#current, text, edits });
  }

  #fork(): void {
    const { text } = this.editor;
    const { id } = this.#current;
    const fork = store({ ...this.#current, id: newId(), text });
    this.#histories.set(fork.id, this.#histories.get(id) ?? new History(text));
    this.#histories.delete(id);
    this.#adopt(fork);
    this.forked.tell();
  }

  /** The tab's history entry remembers the draft, so that each tab reloads to its own. */
  #adopt(draft: Draft): void {
    this.#current = draft;
    prefer({ draft: draft.id });
    history.replaceState({ draft: draft.id }, "", "#/studio");
  }
}

function store({ id, text, file, edits }: Omit<Draft, "changed">): Draft {
  // An edit is the latest version even if the clock was put back.
  const record = { text, file, edits, changed: Math.max(Date.now(), shelf.get(id)?.changed ?? 0) };
  shelf.put(id, record);
  return { ...record, id };
}

function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";
}

/** "Lake copy", or "Lake copy 2" if that is taken. */
export function copyName(original: string, isTaken: (name: string) => boolean): string {
  const stem = `${original.replace(/ copy( \d+)?$/, "")} copy`;
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem} ${number}`;
  return name;
}

/** What a draft is called: by its level's name, else after its file. */
export function titleOf(draft: { file?: string }, name: string | undefined): string {
  return name?.trim() || draft.file?.replace(/^.*\/|\.toml$/gi, "") || "Untitled";
}
