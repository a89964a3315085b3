import { type Child, fill, h, setAttribute } from "../ui";

export interface Panel {
  name: string;
  badge?: Child;
  content: HTMLElement;
  /** From this width of the window on, it has a column of its own. The widths are those of desk.css. */
  columnFrom?: string;
}

/** The panels round the board. Those that have no room for a column share one, as tabs. */
export class Panels {
  readonly #list = h("div", {
    role: "tablist",
    "aria-label": "Panels",
    onkeydown: (event) => this.#onKey(event),
  });
  readonly #tabs = new Map<string, { button: HTMLElement; body: HTMLElement }>();
  #cards: HTMLElement[] = [];
  #selected = "";

  /** The panels are added to the end of `desk`. */
  constructor(desk: HTMLElement, panels: readonly Panel[], signal: AbortSignal) {
    const rooms = panels.map(({ columnFrom }) =>
      matchMedia(columnFrom ? `(width >= ${columnFrom})` : "not all"),
    );
    const arrange = () => {
      const tabbed = panels.filter((_, index) => !rooms[index]?.matches);
      for (const card of this.#cards) card.remove();
      this.#cards = [this.#tabCard(tabbed), ...panels.filter((panel) => !tabbed.includes(panel)).map(column)];
      desk.append(...this.#cards);
      this.reveal(this.#tabs.has(this.#selected) ? this.#selected : (tabbed[0]?.name ?? ""));
    };
    arrange();
    for (const room of rooms) room.addEventListener("change", arrange, { signal });
  }

  reveal(name: string): void {
    if (!this.#tabs.has(name)) return;
    this.#selected = name;
    for (const [each, { button, body }] of this.#tabs) {
      setAttribute(button, "aria-selected", each === name);
      button.tabIndex = each === name ? 0 : -1;
      body.hidden = each !== name;
    }
  }

  #tabCard(panels: readonly Panel[]): HTMLElement {
    this.#tabs.clear();
    for (const { name, badge, content } of panels) {
      const id = `studio-tab-${name.toLowerCase()}`;
      const onclick = () => this.reveal(name);
      this.#tabs.set(name, {
        button: h(
          "button",
          { type: "button", role: "tab", id, "aria-controls": `${id}-body`, onclick },
          name,
          " ",
          badge,
        ),
        body: h(
          "div",
          { class: "studio-panel", role: "tabpanel", tabindex: 0, id: `${id}-body`, "aria-labelledby": id },
          h("h2", { class: "visually-hidden" }, name),
          content,
        ),
      });
    }
    const tabs = [...this.#tabs.values()];
    fill(
      this.#list,
      tabs.map(({ button }) => button),
    );
    return h(
      "section",
      { class: "studio-card studio-tabs", "aria-label": "Level" },
      this.#list,
      tabs.map(({ body }) => body),
    );
  }

  #onKey(event: KeyboardEvent): void {
    const names = [...this.#tabs.keys()];
    const now = names.indexOf(this.#selected);
    const index = { ArrowLeft: now - 1, ArrowRight: (now + 1) % names.length, Home: 0, End: -1 }[event.key];
    const name = index === undefined || event.altKey ? undefined : names.at(index);
    if (!name) return;
    event.preventDefault();
    this.reveal(name);
    this.#tabs.get(name)?.button.focus();
  }
}

function column({ name, badge, content }: Panel): HTMLElement {
  return h(
    "section",
    { class: "studio-card", style: `grid-area: ${name.toLowerCase()}`, "aria-label": name },
    h("h2", null, name, " ", badge),
    h("div", { class: "studio-panel" }, content),
  );
}
