import { readLink } from "../../engine";
import { download, h } from "../../ui";
import type { Studio } from "../context";
import { decodeLevel, inspectLevel, maxLevelBytes } from "../engine";
import { problemList } from "../messages";
import { titleOf } from "./drafts";
import { fileNameFor } from "./names";

const UNTOUCHED = "Your drafts are as they were.";

export function chooseFile(studio: Studio): void {
  const input = h("input", { type: "file", accept: ".toml,text/plain" });
  input.addEventListener("change", () => input.files?.[0] && openFile(studio, input.files[0]));
  input.click();
}

export async function openFile(studio: Studio, file: File): Promise<void> {
  try {
    // One byte past the limit is enough for the engine to refuse it.
    const bytes = await file.slice(0, maxLevelBytes() + 1).arrayBuffer();
    if (!studio.signal.aborted) openText(studio, decodeLevel(new Uint8Array(bytes)), file.name);
  } catch (error) {
    studio.voice.fail(`“${file.name}” cannot be opened`, error, UNTOUCHED);
  }
}

export function openLink(studio: Studio, fragment: string): void {
  try {
    openText(studio, readLink(fragment).level);
  } catch (error) {
    studio.voice.fail("This link cannot be opened", error, UNTOUCHED);
  }
}

/** Opens a level from outside as a draft. One that cannot be read becomes a draft only on request. */
export function openText({ drafts, voice }: Studio, text: string, file?: string): void {
  const { setup, errors } = inspectLevel(text);
  if (setup) {
    drafts.add(text, file);
    voice.toast(`Opened “${titleOf(drafts.current, setup.name)}”.`);
    return;
  }
  const repair = { label: "Open it to repair", run: () => drafts.add(text, file) };
  voice.dialog(
    `${file ? `“${file}”` : "This level"} cannot be read`,
    [problemList(errors), h("p", null, UNTOUCHED)],
    isTooLarge(text) ? undefined : [{ label: "Cancel", run() {} }, repair],
  );
}

export function isTooLarge(text: string): boolean {
  return new Blob([text]).size > maxLevelBytes();
}

export function fileName({ drafts, editor }: Studio): string {
  return fileNameFor(drafts.current.file, editor.setup?.name);
}

export function saveFile(studio: Studio): void {
  const { editor, voice, level } = studio;
  if (level) {
    level.save();
    return;
  }
  download(fileName(studio), editor.text, "application/toml");
  voice.toast(`Downloading ${fileName(studio)}${editor.errors.length ? ", which still has errors" : ""}.`);
}
