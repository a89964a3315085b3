import type { Problem } from "../../engine";
import { fill, h, icon, setAttribute, setText } from "../../ui";
import type { Studio } from "../context";
import { isTooLarge } from "../drafts/files";
import { bursts } from "../history";
import { problemText } from "../messages";
import { Backdrop } from "./backdrop";
import { widestRow } from "./colouring";

/** A longer text is shown without colour, so that typing in it stays quick. */
const LONGEST_COLOURED = 20_000;

/** The level's text, and what the engine finds wrong with it. */
export class TextPane {
  readonly element: HTMLElement;
  readonly input: HTMLTextAreaElement;
  /** How many problems there are, for when the pane is out of sight. */
  readonly badge = h("span");
  readonly #backdrop = new Backdrop();
  readonly #sheet: HTMLElement;
  readonly #problems = h("ul", { class: "studio-problems", id: "studio-problems", "aria-label": "Problems" });

  constructor(private readonly studio: Studio) {
    const { editor, voice } = studio;
    const run = bursts();
    const oninput = () => {
      const { value, selectionStart, selectionEnd } = this.input;
      if (!isTooLarge(value)) {
        editor.setText(value, run());
        // The editor may have dropped notes that no longer hold, further down.
        if (editor.text !== value) this.input.setSelectionRange(selectionStart, selectionEnd);
        return;
      }
      this.input.value = editor.text;
      voice.toast("That would make the text over 1 MB, which no level is. Nothing has changed.");
    };
    this.input = h("textarea", {
      "aria-label": "Level text",
      "aria-describedby": this.#problems.id,
      spellcheck: "false",
      autocapitalize: "off",
      autocorrect: "off",
      autocomplete: "off",
      oninput,
    });
    this.#sheet = h("div", { class: "studio-sheet" }, this.#backdrop.element, this.input);
    this.element = h(
      "div",
      { class: "studio-text" },
      h("div", { class: "studio-paper" }, this.#sheet),
      this.#problems,
    );
    editor.watch(() => this.#show());
  }

  /** Puts the caret on a problem. */
  reveal({ span, line }: Problem): void {
    this.input.focus();
    if (span) this.input.setSelectionRange(span.start, span.end);
    if (line) this.#backdrop.reveal(line);
  }

  #show(): void {
    const { text, errors, warnings } = this.studio.editor;
    replaceText(this.input, text);
    setText(this.badge, String(errors.length + warnings.length || ""));
    this.badge.className = `studio-badge ${errors.length ? "error" : "warning"}`;
    setAttribute(this.input, "aria-invalid", errors.length > 0);
    const coloured = text.length <= LONGEST_COLOURED ? text : "";
    this.#sheet.classList.toggle("plain", coloured !== text);
    this.#sheet.style.setProperty("--widest-row", String(widestRow(coloured)));
    this.#backdrop.show(coloured, errors, warnings);
    fill(
      this.#problems,
      errors.map((error) => this.#item(error, "error")),
      warnings.map((warning) => this.#item(warning, "warning")),
    );
  }

  #item(problem: Problem, severity: "error" | "warning"): HTMLElement {
    const place = `${severity === "error" ? "Error" : "Warning"}${problem.line ? `, line ${problem.line}` : ""}. `;
    const label = h("span", null, h("b", null, place), problemText(problem));
    const onclick = () => this.reveal(problem);
    return h("li", null, h("button", { type: "button", class: severity, onclick }, icon("warning"), label));
  }
}

/** Replaces only what differs, so that after an undo the caret stands at the change. */
function replaceText(input: HTMLTextAreaElement, text: string): void {
  const old = input.value;
  if (old === text) return;
  const shared = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shared && old[head] === text[head]) head++;
  while (tail < shared - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  input.value = text;
  if (input === document.activeElement) input.setSelectionRange(text.length - tail, text.length - tail);
}
