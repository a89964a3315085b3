import { localAddressNotice } from "../../app/share";
import { levelLink } from "../../engine";
import { button, h, setText } from "../../ui";
import type { Studio } from "../context";
import { rewriteLevel } from "../engine";
import { failureText } from "../messages";
import { titleOf } from "./drafts";

export function openShare({ editor, drafts, voice }: Studio): void {
  const outcome = h(
    "p",
    { class: "soft", role: "status" },
    "The level is inside the link. Nothing is uploaded.",
  );

  // A link holds no file, so a name that comes from one must be written into the text.
  const { setup, whole: text } = editor;
  const isNamedByFile = setup?.name === "" && drafts.current.file;
  const named = isNamedByFile ? rewriteLevel(text, { ...setup, name: titleOf(drafts.current, "") }) : text;

  function row(kind: "play" | "studio", purpose: string) {
    const value = levelLink(kind, named);
    const input = h("input", { readonly: true, value, onfocus: () => input.select() });
    async function copy() {
      try {
        await navigator.clipboard.writeText(value);
        setText(outcome, `The link to ${purpose} is copied.`);
      } catch {
        input.focus();
        setText(outcome, "This browser would not copy it. The link is selected, for you to copy.");
      }
    }
    const copier = button({ label: "Copy", icon: "copy", run: copy });
    copier.ariaLabel = `Copy the link to ${purpose}`;
    return h(
      "div",
      { class: "studio-link" },
      h("label", { class: "field" }, `Link to ${purpose}`, input),
      copier,
    );
  }

  try {
    voice.dialog("Share", [
      editor.errors.length
        ? h("p", null, "With its errors mended, there is a link to play too.")
        : row("play", "play"),
      row("studio", "edit"),
      outcome,
      localAddressNotice(),
    ]);
  } catch (error) {
    voice.dialog("This level cannot be shared", [
      failureText(error),
      h("p", null, "Save it as a file instead."),
    ]);
  }
}
