import { kindName, pieceIcon } from "../../art";
import type { Kind } from "../../engine";
import { button, h, setAttribute } from "../../ui";
import type { Studio } from "../context";
import { gathered, standardKinds, tokenOf, withKind } from "./kinds";
import { openMaker } from "./maker";
import { traitsOf } from "./rows";

const ICON_PX = 40;
const SECTIONS = { piece: "Pieces", special: "Specials", cover: "Covers" };

/** Writes a kind into the level, with those of `store` that it needs. Throws if the level cannot have it. */
export function defineKind({ editor }: Studio, kind: Kind, store: readonly Kind[] = []): void {
  const lacking = store.filter(({ name }) => !editor.kinds.some((each) => each.name === name));
  const problem = editor.change({ kinds: gathered(withKind(editor.setup?.kinds ?? [], kind), [], lacking) });
  if (problem) throw new Error(problem.message);
  editor.defined.tell(kind);
}

export function makeKind(studio: Studio): void {
  openMaker(studio, {
    kinds: studio.editor.kinds,
    keep: [{ label: "Add it", run: (kind) => defineKind(studio, kind) }],
  });
}

/** The dialog that offers the standard kit, the folder's kits, and the way to make a kind. */
export function openAdding(studio: Studio): void {
  const { editor, voice, folder, drafts } = studio;
  const thenClose = (run: () => void) => () => {
    dialog.close();
    try {
      run();
    } catch (error) {
      voice.fail("It cannot be added", error);
    }
  };

  function offer(kind: Kind) {
    const onclick = thenClose(() => {
      const own = editor.kinds.find(({ name }) => name === kind.name);
      if (own) editor.defined.tell(own);
      else defineKind(studio, kind, standardKinds());
    });
    const element = h(
      "button",
      { type: "button", class: "studio-offer", title: traitsOf(kind), onclick },
      pieceIcon(tokenOf(kind), ICON_PX, false, [kind]),
      h("b", null, kindName(kind)),
      h("small", { "aria-hidden": true }, traitsOf(kind)),
    );
    setAttribute(
      element,
      "data-had",
      editor.kinds.some(({ name }) => name === kind.name),
    );
    return element;
  }

  const kits = (folder?.kitsFor(drafts.current.file ?? "") ?? []).filter(
    (path) => !editor.includes.includes(path),
  );
  const dialog = voice.dialog("Add a piece", [
    h(
      "div",
      { class: "studio-options" },
      button({ label: "Make your own…", icon: "wand", run: thenClose(() => makeKind(studio)) }),
      kits.map((path) =>
        button({
          label: `Use ${path}`,
          icon: "folder",
          run: thenClose(() => editor.setText(including(editor.text, path))),
        }),
      ),
    ),
    Object.entries(SECTIONS).map(([role, title]) => [
      h("h3", null, title),
      h(
        "div",
        { class: "studio-offers" },
        standardKinds()
          .filter((kind) => kind.role === role)
          .map(offer),
      ),
    ]),
  ]);
  dialog.classList.add("wide");
}

/** A level's text with one more file in its `include`. A new key goes below the comments at the top. */
function including(text: string, path: string): string {
  const quoted = JSON.stringify(path);
  const key = /^([ \t]*include[ \t]*=[ \t]*)(\[|"[^"\n]*"|'[^'\n]*')/im;
  if (!key.test(text)) return text.replace(/^(?:#.*\n)*/, (comments) => `${comments}include = ${quoted}\n`);
  return text.replace(key, (_, start, old) =>
    old === "[" ? `${start}[${quoted}, ` : `${start}[${old}, ${quoted}]`,
  );
}
