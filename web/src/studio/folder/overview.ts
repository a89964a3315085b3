import { count } from "../../app/words";
import type { BotKind } from "../../engine";
import { fill, h, setText } from "../../ui";
import { BOT_NAMES } from "../difficulty/words";
import { playOf } from "../editor";
import { select } from "../form/controls";
import type { Voice } from "../messages";
import { prefer, preferences } from "../preferences";
import { type Bench, moveLevel, openActions } from "./actions";
import { Card } from "./card";
import { Chart } from "./chart";
import { aimedAt, type Entry, historian, isSpike, missOf } from "./findings";
import type { Folder } from "./folder";
import { GAMES, Measures, type Subject } from "./measures";
import { pacer } from "./pace";
import { overviewHeader, sideLists } from "./surround";

const REDRAW_MS = 200;
const USUAL_BOT = "greedy";

type Filter = (entries: readonly Entry[], index: number, entry: Entry, bot: BotKind) => unknown;

const FILTERS: Record<string, Filter> = {
  All: () => true,
  Spikes: isSpike,
  "Off target": (_, __, entry, bot) => missOf(entry, bot),
  Duplicates: (_, __, entry) => entry.twin,
  "New pieces": (_, __, entry) => entry.firsts.length,
  Errors: (_, __, entry) => entry.found?.errors.length,
};

/** The game at a glance: every level's thumbnail along the difficulty curve. */
export class Overview {
  readonly element: HTMLElement;
  readonly #list = h("ol", { class: "studio-levels", "aria-label": "Levels" });
  readonly #botPicker = h("div");
  readonly #state = h("span");
  readonly #progress = h("progress", { "aria-label": "Levels measured" });
  readonly #chart = new Chart((index) => this.reveal(this.#entries[index]?.path ?? ""));
  readonly #counts = new Map(Object.keys(FILTERS).map((name) => [name, h("b")]));
  readonly #cards = new Map<string, Card>();
  readonly #inView = new Set<Element>();
  readonly #unpainted = new Set<Card>();
  readonly #watcher: IntersectionObserver;
  readonly #measures: Measures;
  readonly #bench: Bench;
  #entries: Entry[] = [];
  #bot: BotKind = preferences().bot ?? USUAL_BOT;
  #filter = "All";
  #survey: AbortController | undefined;
  #redraw: ReturnType<typeof setTimeout> | undefined;
  #painting: Promise<void> | undefined;
  #dragged: string | undefined;

  constructor(
    private readonly folder: Folder,
    voice: Voice,
    private readonly signal: AbortSignal,
  ) {
    this.#bench = { folder, voice, signal, reveal: (path) => this.reveal(path) };
    this.#measures = new Measures(folder.listing.id);
    this.#watcher = new IntersectionObserver(
      (seen) => {
        for (const { target, isIntersecting } of seen)
          this.#inView[isIntersecting ? "add" : "delete"](target);
        this.#drawCards();
      },
      { rootMargin: "50%" },
    );
    this.#showBot(this.#bot);
    this.element = h(
      "div",
      { class: "studio-overview" },
      overviewHeader(this.#bench),
      h(
        "section",
        { class: "studio-card studio-glance", "aria-label": "Difficulty curve" },
        h(
          "div",
          { class: "studio-options" },
          this.#botPicker,
          h("p", { class: "studio-state" }, this.#state, this.#progress),
        ),
        this.#chart.element,
      ),
      h(
        "div",
        { class: "studio-filters", role: "radiogroup", "aria-label": "Show" },
        [...this.#counts].map((each) => this.#filterButton(...each)),
      ),
      this.#list,
      sideLists(this.#bench),
    );
    folder.changed.listen(() => this.#start(), signal);
    signal.addEventListener("abort", () => this.#watcher.disconnect());
    this.#start();
  }

  reveal(path: string): void {
    const link = this.#cards.get(path)?.link;
    link?.scrollIntoView({ block: "center" });
    link?.focus({ preventScroll: true });
  }

  #showBot(shown: BotKind): void {
    this.#bot = shown;
    const bots = Object.entries(BOT_NAMES) as [BotKind, string][];
    const choose = (bot: BotKind) => {
      this.#bot = bot;
      prefer({ bot });
      this.#start();
    };
    fill(this.#botPicker, select("Win rate of", bots, shown, choose));
  }

  #filterButton(name: string, number: HTMLElement): HTMLElement {
    const onchange = () => {
      this.#filter = name;
      this.#draw();
    };
    const input = h("input", {
      type: "radio",
      name: "studio-filter",
      checked: name === this.#filter,
      onchange,
    });
    return h("label", null, name, " ", number, input);
  }

  /** Lists the levels at once, reads them a few at a time, and then has them measured. */
  async #start(): Promise<void> {
    this.#survey?.abort();
    this.#survey = new AbortController();
    const signal = AbortSignal.any([this.signal, this.#survey.signal]);
    const entries: Entry[] = this.folder.levels.map(({ path }) => ({ path, firsts: [] }));
    this.#entries = entries;
    fill(
      this.#list,
      entries.map(({ path }) => this.#cardOf(path).element),
    );
    this.#draw();

    const [note, subjects] = [historian(), [] as Subject[]];
    const pace = pacer();
    for (const [index, entry] of entries.entries()) {
      await pace();
      if (signal.aborted) return;
      this.#drawSoon();
      entry.found = this.folder.inspect(entry.path);
      note(entry, index + 1);
      const show: Subject["show"] = (measure) => {
        entry.measure = measure;
        this.#drawSoon();
      };
      const { setup, whole, errors } = entry.found;
      const level = whole ?? this.folder.file(entry.path)?.text ?? "";
      if (setup && !errors.length) subjects.push({ level, play: playOf(setup), show });
      else show(new Error("it has errors"));
    }
    // With any other bot the targets' bands would not show.
    const bot = preferences().bot ?? aimedAt(entries) ?? USUAL_BOT;
    if (bot !== this.#bot) this.#showBot(bot);
    this.#draw();
    await this.#measures.take(subjects, bot, signal);
  }

  #cardOf(path: string): Card {
    const known = this.#cards.get(path);
    if (known) return known;
    const indexOf = () => this.#entries.findIndex((entry) => entry.path === path);
    const card = new Card(this.folder, path, () =>
      openActions(this.#bench, this.#entries[indexOf()] ?? { path, firsts: [] }, this.#bot),
    );
    const { element } = card;
    element.addEventListener("keydown", (event) => {
      const step = event.shiftKey && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step) moveLevel(this.#bench, path, indexOf() + step);
    });
    element.addEventListener("dragstart", () => {
      this.#dragged = path;
    });
    element.addEventListener("dragend", () => {
      this.#dragged = undefined;
    });
    element.addEventListener("dragover", (event) => this.#dragged && event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      if (this.#dragged) moveLevel(this.#bench, this.#dragged, indexOf());
    });
    this.#watcher.observe(element);
    this.#cards.set(path, card);
    return card;
  }

  #drawSoon(): void {
    this.#redraw ??= setTimeout(() => this.#draw(), REDRAW_MS);
  }

  #draw(): void {
    clearTimeout(this.#redraw);
    this.#redraw = undefined;
    const [entries, bot] = [this.#entries, this.#bot];
    for (const [name, number] of this.#counts) {
      const passed = entries.map((entry, index) => Boolean(FILTERS[name]?.(entries, index, entry, bot)));
      setText(number, String(passed.filter(Boolean).length));
      if (name !== this.#filter) continue;
      for (const [index, entry] of entries.entries()) {
        const card = this.#cardOf(entry.path);
        card.name(entry, index);
        card.element.toggleAttribute("hidden", !passed[index]);
      }
    }
    this.#list.classList.toggle("sifted", this.#filter !== "All");
    const done = entries.filter((entry) => entry.measure).length;
    this.#progress.hidden = done === entries.length;
    this.#progress.value = done / Math.max(entries.length, 1);
    setText(
      this.#state,
      this.#progress.hidden
        ? `All measured, in ${count(GAMES, "game")} each`
        : `Measured ${done} of ${entries.length}`,
    );
    this.#chart.show(entries, bot);
    this.#drawCards();
  }

  #drawCards(): void {
    for (const [index, { path }] of this.#entries.entries()) {
      const card = this.#cardOf(path);
      if (!this.#inView.has(card.element)) continue;
      card.draw(this.#entries, index, this.#bot);
      this.#unpainted.add(card);
    }
    this.#painting ??= this.#paint().finally(() => {
      this.#painting = undefined;
    });
  }

  /** Thumbnails cost far more than words, so they come a few at a time. */
  async #paint(): Promise<void> {
    const pace = pacer();
    for (const card of this.#unpainted) {
      this.#unpainted.delete(card);
      if (this.#inView.has(card.element) && !this.signal.aborted) await card.paint();
      await pace();
    }
  }
}
