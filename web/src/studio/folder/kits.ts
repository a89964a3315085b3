import { count } from "../../app/words";
import type { Inspection, Kind } from "../../engine";
import { button, fill, h } from "../../ui";
import type { Studio } from "../context";
import { inspectKit, rewriteLevel } from "../engine";
import { problemList } from "../messages";
import { withKind } from "../pieces/kinds";
import { openMaker } from "../pieces/maker";
import { kindRow } from "../pieces/rows";
import type { Folder } from "./folder";
import { resolved } from "./paths";

function readKit(folder: Folder, path: string): Inspection {
  return inspectKit(folder.file(path)?.text ?? "", folder.loader(path));
}

/** Writes a kind into a kit, and so changes every level that includes it. */
export async function saveKind(folder: Folder, path: string, kind: Kind): Promise<void> {
  const [file, { setup }, load] = [folder.file(path), readKit(folder, path), folder.loader(path)];
  if (!file || !setup) throw new Error("the kit has an error; mend its text first");
  const text = rewriteLevel(file.text, { ...setup, kinds: withKind(setup.kinds, kind) }, load);
  const [error] = inspectKit(text, load).errors;
  if (error) throw new Error(error.message);
  await folder.write(path, { text, base: file.revision });
}

/** The dialog that lists a kit's kinds, to change them or add one. */
export function openKit(studio: Pick<Studio, "voice" | "signal"> & { folder: Folder }, path: string): void {
  const { folder, voice } = studio;
  const uses = (level: string) =>
    folder.inspect(level).includes.some((included) => resolved(level, included) === path);
  const users = count(folder.levels.filter((level) => uses(level.path)).length, "level");
  const body = h("div", { class: "studio-generate" });

  async function show() {
    const { kinds, errors } = readKit(folder, path);
    await folder.pictures.need(kinds);
    const keep = [
      { label: `Save the kit, for ${users}`, run: (kind: Kind) => saveKind(folder, path, kind).then(show) },
    ];
    fill(
      body,
      h("p", { class: "soft" }, `Included by ${users}. A change here reaches every level that includes it.`),
      errors.length > 0 && h("div", { class: "studio-trouble" }, problemList(errors)),
      h(
        "ul",
        { class: "studio-list" },
        kinds.map((kind) => kindRow(kind, () => openMaker(studio, { kind, kinds, keep }))),
      ),
      button({ label: "Make a piece…", icon: "wand", run: () => openMaker(studio, { kinds, keep }) }),
    );
  }

  show().then(() => voice.dialog(path, body));
}
