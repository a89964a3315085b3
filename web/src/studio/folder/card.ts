import { boardPicture, pieceIcon } from "../../art";
import type { BotKind } from "../../engine";
import { type Child, fill, h, icon, iconButton, setText, svg } from "../../ui";
import { positionOf } from "../board/painting";
import { percent } from "../difficulty/words";
import { bandOf, type Entry, isSpike, measureOf, missOf } from "./findings";
import type { Folder } from "./folder";
import { stemOf } from "./paths";

const PICTURE_PX = 104;

export function titleOfEntry({ path, found }: Entry): string {
  return found?.setup?.name.trim() || stemOf(path);
}

/** A level's thumbnail under its stretch of the difficulty curve. It is drawn only when it comes into view. */
export class Card {
  readonly element = h("li", { class: "studio-level" });
  readonly link: HTMLAnchorElement;
  readonly #stretch = h("div", { class: "studio-stretch", "aria-hidden": true });
  readonly #picture = h("span", { class: "studio-thumbnail" });
  readonly #title = h("b");
  readonly #rate = h("small");
  readonly #notes = h("p", { class: "studio-notes" });
  readonly #more: HTMLElement;
  #found: Entry["found"];
  #pictured: Entry["found"];
  #drawn = "";

  constructor(
    private readonly folder: Folder,
    path: string,
    openActions: () => void,
  ) {
    this.link = h(
      "a",
      { href: `#${folder.route(path)}`, title: path },
      this.#picture,
      this.#title,
      " ",
      this.#rate,
    );
    this.#more = iconButton("more", "", openActions);
    this.element.append(this.#stretch, this.link, this.#notes, this.#more);
  }

  /** The words alone, which every card has, so that the browser's search and a screen reader find it. */
  name(entry: Entry, index: number): void {
    if (!setText(this.#title, `${index + 1}. ${titleOfEntry(entry)}`)) return;
    this.#more.ariaLabel = this.#more.title = `Move, copy or tune ${titleOfEntry(entry)}`;
  }

  /** Paints the thumbnail of the level that was last drawn. */
  async paint(): Promise<void> {
    if (this.#pictured === this.#found) return;
    this.#pictured = this.#found;
    const setup = this.#found?.setup;
    await this.folder.pictures.need(setup?.kinds ?? []);
    fill(this.#picture, setup ? boardPicture(positionOf(setup), PICTURE_PX) : icon("warning"));
  }

  draw(entries: readonly Entry[], index: number, bot: BotKind): void {
    const entry = entries[index];
    if (!entry?.found) return;
    const { errors } = entry.found;
    this.#found = entry.found;

    const [before, rate, after] = [-1, 0, 1].map((step) => measureOf(entries[index + step])?.[0]);
    const band = bandOf(entry, bot);
    const notes: [string | false | undefined, string][] = [
      [errors.length > 0 && "Has errors", "bad"],
      [isSpike(entries, index) && "Spike", "bad"],
      [missOf(entry, bot), "warn"],
      [entry.twin !== undefined && `Same as ${entry.twin}`, "warn"],
      [this.folder.editOf(entry.path) && "Unsaved edits", ""],
    ];
    const isEndless = entry.measure instanceof Error;
    const state = JSON.stringify([before, rate, after, band, notes, entry.firsts, isEndless]);
    if (state === this.#drawn) return;
    this.#drawn = state;

    const aim = band ? ` · aim ${Math.round(band[0] * 100)}–${percent(band[1], 0)}` : "";
    setText(
      this.#rate,
      rate === undefined ? (isEndless ? "Not measured" : "") : `${percent(rate, 0)} won${aim}`,
    );
    this.#rate.title = entry.measure instanceof Error ? entry.measure.message : "";
    this.element.dataset.mood = notes.find(([words]) => words)?.[1] ?? "";
    fill(this.#stretch, stretch(before, rate, after, band));
    fill(
      this.#notes,
      notes.map(([words, look]) => words && h("span", { class: `chip ${look}` }, words)),
      novelties(entry),
    );
  }
}

/** One new thing is named. Several share a chip as pictures, so that a card does not stretch its row. */
function novelties({ firsts, found }: Entry): Child {
  const title = `New: ${firsts.map(({ name }) => name).join(", ")}`;
  const icons = firsts.map(({ token }) => pieceIcon(token, 16, false, found?.setup?.kinds));
  if (firsts.length < 2) return icons.map((icon) => h("span", { class: "chip good" }, icon, title));
  return h(
    "span",
    { class: "chip good", title },
    h("span", { "aria-hidden": true }, "New:"),
    icons,
    h("span", { class: "visually-hidden" }, title),
  );
}

/** From halfway to the level before to halfway to the next, so that the cards of a row make one line. */
function stretch(before?: number, rate?: number, after?: number, band?: readonly [number, number]): Child {
  const y = (rate: number) => 100 - rate * 100;
  const leg = (x: number, other?: number) =>
    rate === undefined || other === undefined ? "" : `M50 ${y(rate)}L${x} ${y((rate + other) / 2)}`;
  return [
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      band && svg("path", { class: "band", d: `M0 ${y(band[1])}H100V${y(band[0])}H0z` }),
      svg("path", { class: "line", d: leg(0, before) + leg(100, after) }),
    ),
    rate !== undefined && h("i", { style: `top: ${y(rate)}%` }),
  ];
}
