import { setTitle } from "../../app/boss";
import type { Visit } from "../../app/router";
import { Desk } from "../desk";
import { Editor } from "../editor";
import { Voice } from "../messages";
import { OpenLevel } from "./document";
import { Folder } from "./folder";
import { Overview } from "./overview";

/** Kept from screen to screen, with all that has been read of its levels. */
let kept: { folder: Folder; lastOpened?: string } | undefined;

/** Opens the folder of the run with this token. One that was open stays so if the server has stopped. */
export async function openFolder(token: string): Promise<Folder> {
  const known = kept?.folder.token === token ? kept.folder : undefined;
  const folder = known ?? new Folder(token);
  await folder.refresh().catch((error) => known ?? Promise.reject(error));
  if (!known) kept = { folder };
  return folder;
}

/** Shows the level at `path`, or without one the overview. */
export function showFolder({ root, signal }: Visit, folder: Folder, path?: string): void {
  const voice = new Voice(root);
  // The designer may have been in a text editor meanwhile.
  addEventListener("focus", () => folder.refresh().catch(() => undefined), { signal });
  if (path === undefined) {
    const overview = new Overview(folder, voice, signal);
    setTitle(`${folder.listing.name} · Studio`);
    root.prepend(overview.element);
    overview.reveal(kept?.lastOpened ?? "");
    return;
  }
  kept = { folder, lastOpened: path };
  const editor = new Editor();
  const level = new OpenLevel(folder, path, editor, voice, signal);
  editor.watchPart(
    () => editor.kinds.map((kind) => kind.look),
    async () => {
      await folder.pictures.need(editor.kinds);
      editor.showPictures(folder.pictures.count);
      const look = editor.kinds.find(({ look }) => look && folder.pictures.troubles.has(look))?.look;
      if (look) voice.toast(`The picture “${look}” cannot be shown: ${folder.pictures.troubles.get(look)}.`);
    },
  );
  root.prepend(new Desk({ editor, drafts: level, level, folder, voice, signal }).element);
}
