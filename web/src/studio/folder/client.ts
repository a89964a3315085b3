/** A level or a kit as it stands in the folder. */
export interface FolderFile {
  path: string;
  text: string;
  is_kit: boolean;
  /** Changes with the file. A write must name the one that it replaces. */
  revision: string;
  /** In the game's order, it stands so far after the file of this name. */
  place: { beside: string; offset: number };
}

export interface Listing {
  id: string;
  name: string;
  /** The levels in the game's order, with the kits among them. */
  files: FolderFile[];
  pictures: string[];
  /** What the server passed over, and why. */
  left_out: string[];
}

/** A write was refused, since the file is not as it was last seen. */
export class ChangedOutside extends Error {}

/** The folder that `gemfall studio FOLDER` serves. */
export class Client {
  constructor(readonly token: string) {}

  async list(): Promise<Listing> {
    return (await this.#ask("")).json();
  }

  async picture(path: string): Promise<Blob> {
    return (await this.#ask(path)).blob();
  }

  /** Replaces the file at the revision `replaces`, or with none makes a new one. */
  async write(path: string, body: string | Blob, replaces: string | undefined): Promise<void> {
    const condition = replaces ? { "If-Match": `"${replaces}"` } : { "If-None-Match": "*" };
    await this.#ask(path, { method: "PUT", body }, condition);
  }

  async #ask(path: string, request: RequestInit = {}, more: object = {}): Promise<Response> {
    const address = `folder/${encodeURIComponent(path)}`;
    const headers = { Authorization: `Bearer ${this.token}`, ...more };
    const answer = await fetch(address, {
      ...request,
      headers,
      cache: "no-store",
      referrerPolicy: "same-origin",
    }).catch((cause) => {
      throw new Error(
        "`gemfall studio` is no longer running; start it again, and open the address that it prints",
        { cause },
      );
    });
    if (answer.ok) return answer;
    if (path === "" && answer.status === 404)
      throw new Error("no folder is open here; run `gemfall studio FOLDER`");
    throw new (answer.status === 412 ? ChangedOutside : Error)(await answer.text());
  }
}
