import { setPictures } from "../../art";
import type { Kind } from "../../engine";
import type { Client } from "./client";
import { freePath } from "./paths";

/** The folder's pictures. Each is fetched when a kind first needs it, and then handed to the art. */
export class Pictures {
  paths: string[] = [];
  /** Why a `look` that is meant as a picture shows none. */
  readonly troubles = new Map<string, string>();
  readonly #decoded = new Map<string, ImageBitmap>();
  readonly #fetched = new Map<string, Promise<void>>();

  constructor(private readonly client: Client) {}

  /** How many have arrived. */
  get count(): number {
    return this.#decoded.size;
  }

  /** Resolves when the pictures of these kinds have arrived or failed. */
  async need(kinds: readonly Kind[]): Promise<void> {
    const looks = kinds.flatMap(({ look }) => (look && /[./:]/.test(look) ? look : []));
    await Promise.all(
      looks.map((look) => this.load(look).catch((error) => this.troubles.set(look, error.message))),
    );
  }

  load(path: string): Promise<void> {
    if (!this.paths.includes(path))
      return Promise.reject(new Error("it is no PNG or WebP file in the folder"));
    const loading =
      this.#fetched.get(path) ??
      this.client.picture(path).then(async (blob) => {
        setPictures(this.#decoded.set(path, await createImageBitmap(blob)));
        this.troubles.delete(path);
      });
    this.#fetched.set(path, loading);
    return loading;
  }

  /** Copies a picture into the folder, and returns its path there. */
  async add(file: File): Promise<string> {
    const path = freePath(file.name.replace(/^\.+|[\\/:]/g, ""), this.paths);
    await this.client.write(path, file, undefined);
    this.paths.push(path);
    return path;
  }
}
