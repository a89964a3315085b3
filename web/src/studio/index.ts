import "./styles/index.css";
import "../art/kit";
import type { Visit } from "../app/router";
import { Desk } from "./desk";
import { Drafts } from "./drafts/drafts";
import { openText } from "./drafts/files";
import { Editor } from "./editor";
import { inspectLevel, loadStudioEngine } from "./engine";
import { openFolder, showFolder } from "./folder";
import { Voice } from "./messages";

/** Shows the studio. `level` is a level's text from a link, which becomes a draft. */
export async function mountStudio({ root, signal }: Visit, level?: string): Promise<void> {
  // `gemfall studio LEVEL` names the file beside the level.
  const file = new URLSearchParams(location.hash).get("file") ?? undefined;
  await loadStudioEngine();
  if (signal.aborted) return;
  const editor = new Editor();
  const studio = { editor, drafts: new Drafts(editor, signal), voice: new Voice(root), signal };
  studio.drafts.forked.listen(() =>
    studio.voice.toast("Another tab changed this draft too. Both versions are kept, as two drafts."),
  );
  // Someone who comes by a link needs no new level beside it.
  if (level === undefined || !inspectLevel(level).setup) studio.drafts.resume();
  if (level !== undefined) openText(studio, level, file);
  root.prepend(new Desk(studio).element);
}

/** Shows the folder that `gemfall studio FOLDER` serves. `place` is the run's token, and then a level's path. */
export async function mountFolder(visit: Visit, place: string): Promise<void> {
  const [token = "", path] = place.split("/");
  const [folder] = await Promise.all([openFolder(token), loadStudioEngine()]);
  if (!visit.signal.aborted) showFolder(visit, folder, path && decodeURIComponent(path));
}
