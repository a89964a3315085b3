import type { Problem } from "../../engine";
import { h } from "../../ui";
import { colours } from "./colouring";

/** The coloured copy of the text that lies under the text field, with line numbers and problems marked. */
export class Backdrop {
  readonly element = h("div", { class: "studio-backdrop", "aria-hidden": true });
  /** What each line was last drawn from, so that a key press redraws only its own. */
  #drawn: string[] = [];

  show(text: string, errors: readonly Problem[], warnings: readonly Problem[]): void {
    const looks = new Array<string>(text.length).fill("");
    for (const { start, end, look } of colours(text)) looks.fill(look, start, end);
    const marks = new Map<number | null, string>();
    for (const [severity, problems] of [
      ["warning", warnings],
      ["error", errors],
    ] as const) {
      for (const { span, line } of problems) {
        marks.set(line, severity);
        if (span) looks.fill(severity, span.start, span.end);
      }
    }

    let start = 0;
    this.#drawn = text.split("\n").map((line, index) => {
      const own = looks.slice(start, start + line.length);
      const mark = marks.get(index + 1);
      const source = [mark, line, ...own].join("\n");
      start += line.length + 1;
      if (source !== this.#drawn[index]) this.#put(index, h("div", { "data-mark": mark }, spans(line, own)));
      return source;
    });
    while (this.element.children.length > this.#drawn.length) this.element.lastChild?.remove();
  }

  /** Scrolls a line, counted from 1, into view. */
  reveal(line: number): void {
    this.element.children[line - 1]?.scrollIntoView({ block: "nearest" });
  }

  #put(index: number, line: HTMLElement): void {
    const old = this.element.children[index];
    if (old) old.replaceWith(line);
    else this.element.append(line);
  }
}

function spans(line: string, looks: readonly string[]): (HTMLElement | string)[] {
  const starts = [...looks.keys()].filter((at) => looks[at] !== looks[at - 1]);
  return starts.map((start, index) => {
    const part = line.slice(start, starts[index + 1]);
    return looks[start] ? h("span", { "data-look": looks[start] }, part) : part;
  });
}
