import type { BotKind } from "../../engine";
import { fill, h, setAttribute, setText, svg } from "../../ui";
import { percent } from "../difficulty/words";
import { titleOfEntry } from "./card";
import { bandOf, type Entry, isSpike, measureOf, missOf } from "./findings";

/** With more levels than this, only those that stand out get a dot. */
const MOST_DOTS = 120;

function legend(): HTMLElement {
  const keys = { aim: "Target", warn: "Off target", bad: "Spike" };
  return h(
    "span",
    { class: "legend" },
    Object.entries(keys).map(([look, words]) => h("span", { "data-key": look }, words)),
  );
}

/** The whole game's curve on one line. The cards below say the same in words, so it is for the eye alone. */
export class Chart {
  readonly element: HTMLElement;
  readonly #plot = svg("svg", { preserveAspectRatio: "none" });
  readonly #pointedAt = h("span");
  readonly #last = h("span");
  #entries: readonly Entry[] = [];

  constructor(reveal: (index: number) => void) {
    const indexAt = ({ clientX }: MouseEvent) => {
      const { left, width } = this.#plot.getBoundingClientRect();
      const index = Math.floor(((clientX - left) / width) * this.#entries.length);
      return Math.min(Math.max(index, 0), this.#entries.length - 1);
    };
    const pointAt = (index: number) => {
      const entry = this.#entries[index];
      const rate = measureOf(entry)?.[0];
      setText(
        this.#pointedAt,
        entry
          ? `${index + 1}. ${titleOfEntry(entry)}${rate === undefined ? "" : ` · ${percent(rate, 0)}`}`
          : "",
      );
    };
    this.element = h(
      "div",
      {
        class: "studio-chart",
        "aria-hidden": true,
        onclick: (event) => reveal(indexAt(event)),
        onpointermove: (event) => pointAt(indexAt(event)),
        onpointerleave: () => pointAt(-1),
      },
      h(
        "div",
        null,
        ["100%", "50%", "0%"].map((rate) => h("span", null, rate)),
      ),
      this.#plot,
      h("p", null, h("span", null, "1"), this.#pointedAt, legend(), this.#last),
    );
  }

  show(entries: readonly Entry[], bot: BotKind): void {
    this.#entries = entries;
    const y = (rate: number) => (100 - rate * 100).toFixed(1);
    const parts = {
      rule: [`M0 0H${entries.length}M0 50H${entries.length}M0 100H${entries.length}`],
      band: [""],
      line: [""],
      dot: [""],
      "dot warn": [""],
      "dot bad": [""],
    };
    for (const [index, entry] of entries.entries()) {
      const [band, measure] = [bandOf(entry, bot), measureOf(entry)];
      if (band) parts.band.push(`M${index} ${y(band[1])}h1V${y(band[0])}h-1z`);
      if (!measure) continue;
      const point = `${index + 0.5} ${y(measure[0])}`;
      parts.line.push(`${measureOf(entries[index - 1]) ? "L" : "M"}${point}`);
      const look = isSpike(entries, index) ? "dot bad" : missOf(entry, bot) ? "dot warn" : "dot";
      if (look !== "dot" || entries.length <= MOST_DOTS) parts[look].push(`M${point}h0`);
    }
    setAttribute(this.#plot, "viewBox", `0 0 ${Math.max(entries.length, 1)} 100`);
    setText(this.#last, String(entries.length));
    fill(
      this.#plot,
      Object.entries(parts).map(([look, steps]) => svg("path", { class: look, d: steps.join("") })),
    );
  }
}
