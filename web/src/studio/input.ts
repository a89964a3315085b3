import { pasteGrid } from "./board/paste";
import type { Studio } from "./context";
import { chooseFile, openFile, openLink, openText, saveFile } from "./drafts/files";

/** A share link, whose fragment holds a level. */
const LINK = /^\s*\S*(#\/\w+\?v=\S*)\s*$/;

/** Keys, pastes and drops that work anywhere on the desk. `text` is the field that holds the level's text. */
export function listenEverywhere(
  studio: Studio,
  desk: HTMLElement,
  text: HTMLTextAreaElement,
  play: () => void,
): void {
  const { editor, signal } = studio;
  const isAtDesk = () => !desk.hidden && !document.querySelector("dialog[open]");
  const commands: Record<string, () => void> = {
    z: () => editor.undo(),
    "shift z": () => editor.redo(),
    y: () => editor.redo(),
    s: () => saveFile(studio),
    o: () => chooseFile(studio),
    enter: play,
  };

  function onKey(event: KeyboardEvent) {
    const command = commands[(event.shiftKey ? "shift " : "") + event.key?.toLowerCase()];
    if (!command || !(event.ctrlKey || event.metaKey) || event.altKey || !isAtDesk()) return;
    event.preventDefault();
    event.stopPropagation();
    command();
  }

  /** Undo from a menu, or by shaking a phone. */
  function onBeforeInput(event: InputEvent) {
    const command = { historyUndo: commands.z, historyRedo: commands.y }[event.inputType];
    if (!command) return;
    event.preventDefault();
    command();
  }

  function onPaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const isLevel = pasted.includes("=");
    const link = LINK.exec(pasted)?.[1];
    const isForText = () => !link && (isLevel || !isStrayGrid(pasted, text));
    const isForField = event.target === text ? isForText() : isTextField(event.target);
    if (!pasted.trim() || isForField || !isAtDesk()) return;
    event.preventDefault();
    if (link) openLink(studio, link);
    else if (isLevel) openText(studio, pasted);
    else pasteGrid(studio, pasted);
  }

  function onDrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // The browser would leave the studio to show the file.
    event.preventDefault();
    if (event.type === "drop" && isAtDesk())
      for (const file of event.dataTransfer.files) openFile(studio, file);
  }

  addEventListener("keydown", onKey, { signal, capture: true });
  desk.addEventListener("beforeinput", onBeforeInput);
  addEventListener("paste", onPaste, { signal });
  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });
}

function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type=radio], [type=checkbox])");
}

/** Whether a spreadsheet's rows are about to land outside the quotes of any grid, where they would be no TOML. */
function isStrayGrid(pasted: string, { value, selectionStart }: HTMLTextAreaElement): boolean {
  const quotes = value.slice(0, selectionStart).match(/"""|'''/g)?.length ?? 0;
  return /\S\t/.test(pasted) && quotes % 2 === 0;
}
