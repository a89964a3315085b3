import * as v from "valibot";
import { Topic } from "../../app/topic";
import type { Inspection, Setup } from "../../engine";
import { Shelf } from "../../store/shelf";
import { remove } from "../../store/storage";
import { inspectLevel, type Load, rewriteLevel } from "../engine";
import { Client, type FolderFile, type Listing } from "./client";
import { freePath, relative, resolved } from "./paths";
import { Pictures } from "./pictures";

const EditSchema = v.object({
  text: v.string(),
  /** The revision that it was made from. A new level has none. */
  base: v.optional(v.string()),
});

export type Edit = v.InferOutput<typeof EditSchema>;

/** Edits that are not yet saved, by folder and path. They outlast the tab and the server. */
const edits = new Shelf("unsaved", EditSchema, (_, given) => given);

/** A designer's folder, as the server last listed it, with the edits that are not yet in it. */
export class Folder {
  /** Told when a file is no longer as it was. */
  readonly changed = new Topic();
  readonly pictures: Pictures;
  readonly #client: Client;
  readonly #inspections = new Map<string, { basis: string; found: Inspection }>();
  #listing: Listing = { id: "", name: "", files: [], pictures: [], left_out: [] };
  #files = new Map<string, FolderFile>();
  #refreshes = 0;

  constructor(readonly token: string) {
    this.#client = new Client(token);
    this.pictures = new Pictures(this.#client);
  }

  get listing(): Listing {
    return this.#listing;
  }

  get levels(): FolderFile[] {
    return this.#listing.files.filter((file) => !file.is_kit);
  }

  get kits(): FolderFile[] {
    return this.#listing.files.filter((file) => file.is_kit);
  }

  /** The paths that have an edit and no file: new levels, and those whose file was taken away. */
  get unborn(): string[] {
    const start = this.#editId("");
    const paths = edits.ids().flatMap((id) => (id.startsWith(start) ? id.slice(start.length) : []));
    return paths.filter((path) => !this.#files.has(path));
  }

  /** The studio's address for the overview, or for a level. */
  route(path?: string): string {
    return `/studio/${this.token}${path === undefined ? "" : `/${encodeURIComponent(path)}`}`;
  }

  file(path: string): FolderFile | undefined {
    return this.#files.get(path);
  }

  async refresh(): Promise<void> {
    const turn = ++this.#refreshes;
    const listing = await this.#client.list();
    if (turn !== this.#refreshes) return;
    const state = ({ files, left_out }: Listing) =>
      JSON.stringify([files.map((file) => [file.path, file.revision]), left_out]);
    const differs = state(listing) !== state(this.#listing);
    this.#listing = listing;
    this.#files = new Map(listing.files.map((file) => [file.path, { ...file, text: plain(file.text) }]));
    this.pictures.paths = listing.pictures;
    if (differs) this.changed.tell();
  }

  /** Gives the file at `path` what it includes, from inside the folder alone. */
  loader(path: string): Load {
    return (included) => this.#files.get(resolved(path, included) ?? "")?.text;
  }

  /** The kits, by the paths with which the level at `path` would include them. */
  kitsFor(path: string): string[] {
    return this.kits.map((kit) => relative(path, kit.path));
  }

  /** What the engine says of the saved file, remembered until it or a file that it includes changes. */
  inspect(path: string): Inspection {
    const [text, load] = [this.file(path)?.text ?? "", this.loader(path)];
    const basisOf = ({ includes }: Inspection) => JSON.stringify([text, ...includes.map(load)]);
    const known = this.#inspections.get(path);
    if (known && known.basis === basisOf(known.found)) return known.found;
    const found = inspectLevel(text, load);
    this.#inspections.set(path, { basis: basisOf(found), found });
    return found;
  }

  editOf(path: string): Edit | undefined {
    return edits.get(this.#editId(path));
  }

  /** Keeps an edit, unless it says what the file does. */
  keep(path: string, edit: Edit | undefined): void {
    if (edit && edit.text !== this.file(path)?.text) edits.put(this.#editId(path), edit);
    else remove(edits.key(this.#editId(path)));
  }

  freePath(wanted: string): string {
    return freePath(wanted, [...this.#files.keys(), ...this.unborn]);
  }

  /** Throws `ChangedOutside` if the file is not at the edit's `base`. */
  async write(path: string, { text, base }: Edit): Promise<void> {
    try {
      await this.#client.write(path, text, base);
    } finally {
      await this.refresh().catch(() => undefined);
    }
  }

  /** Changes some settings in a file, and in its unsaved edit too, which stays unsaved. */
  async amend(path: string, settings: (setup: Setup) => Partial<Setup>): Promise<void> {
    const [file, edit, load] = [this.file(path), this.editOf(path), this.loader(path)];
    const amended = (text: string) => {
      const { setup } = inspectLevel(text, load);
      return setup ? rewriteLevel(text, { ...setup, ...settings(setup) }, load) : undefined;
    };
    const text = file && amended(file.text);
    if (!file || text === undefined) throw new Error("its text has an error; open it, and mend that first");
    await this.write(path, { text, base: file.revision });
    const own = edit?.base === file.revision ? amended(edit.text) : undefined;
    if (own !== undefined) this.keep(path, { text: own, base: this.file(path)?.revision });
  }

  #editId(path: string): string {
    return `${this.#listing.id}/${path}`;
  }
}

/** A text field knows no other line break. The server puts the file's own back. */
export function plain(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
