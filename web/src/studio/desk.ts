import type { Problem } from "../engine";
import { h } from "../ui";
import { Easel } from "./board/easel";
import type { Studio } from "./context";
import { DifficultyPanel } from "./difficulty/panel";
import { titleOf } from "./drafts/drafts";
import { settingsForm } from "./form/form";
import { header, nameTab } from "./header";
import { listenEverywhere } from "./input";
import { Panels } from "./panels";
import { piecesPanel } from "./pieces/panel";
import { playLevel, type Showing } from "./play";
import { RouteView } from "./puzzle/route";
import { statusLine } from "./status";
import { TextPane } from "./text/pane";

/** The studio's parts, laid out and wired together. */
export class Desk {
  readonly element = h("div", { class: "studio" });
  readonly #panels: Panels;
  readonly #text: TextPane;
  readonly #easel: Easel;
  readonly #difficulty: DifficultyPanel;
  #closeRoute: (() => void) | undefined;

  constructor(private readonly studio: Studio) {
    const { editor } = studio;
    this.#text = new TextPane(studio);
    this.#easel = new Easel(
      studio,
      statusLine(studio, (problem) => this.#reveal(problem)),
    );
    this.#difficulty = new DifficultyPanel(studio, {
      showHeat: (heat) => this.#easel.showHeat(heat),
      watch: (game) => this.#play(game),
    });
    const play = () => this.#play({ title: this.#title });
    this.element.append(header(studio, { play, solve: () => this.#solve() }), this.#easel.element);
    const panels = [
      { name: "Settings", content: settingsForm(editor) },
      { name: "Pieces", content: piecesPanel(studio) },
      { name: "Text", badge: this.#text.badge, content: this.#text.element, columnFrom: "100rem" },
      {
        name: "Difficulty",
        badge: this.#difficulty.badge,
        content: this.#difficulty.element,
        columnFrom: "75rem",
      },
    ];
    this.#panels = new Panels(this.element, panels, studio.signal);
    listenEverywhere(studio, this.element, this.#text.input, play);
    editor.watch(() => {
      this.#closeRoute?.();
      if (!editor.setup) this.#panels.reveal("Text");
    });
  }

  get #title(): string {
    return titleOf(this.studio.drafts.current, this.studio.editor.setup?.name);
  }

  #reveal(problem: Problem): void {
    this.#panels.reveal("Text");
    this.#text.reveal(problem);
  }

  /** Says whether the level can be played. If not, it leads to the first error. */
  #isPlayable(): boolean {
    const [error] = this.studio.editor.errors;
    if (!error) return true;
    this.studio.voice.toast("The level has an error to mend first.");
    this.#reveal(error);
    return false;
  }

  async #play(showing: Showing): Promise<void> {
    if (this.element.hidden || !this.#isPlayable()) return;
    this.#closeRoute?.();
    this.studio.voice.dismissToast();
    this.#difficulty.hold(true);
    await playLevel(this.studio, this.element, showing);
    if (this.studio.signal.aborted) return;
    nameTab(this.#title);
    this.#difficulty.hold(false);
  }

  async #solve(): Promise<void> {
    if (!this.#isPlayable()) return;
    this.#closeRoute?.();
    const closed = new AbortController();
    const signal = AbortSignal.any([this.studio.signal, closed.signal]);
    const close = () => {
      const hadFocus = route.element.contains(document.activeElement);
      this.#closeRoute = undefined;
      closed.abort();
      route.element.replaceWith(this.#easel.element);
      this.#difficulty.hold(false);
      if (hadFocus) this.#easel.focus();
    };
    const route = new RouteView(this.studio, signal, close);
    this.#closeRoute = close;
    this.#easel.element.replaceWith(route.element);
    route.element.focus({ preventScroll: true });
    this.#difficulty.hold(true);
    await route.search(this.studio.editor.whole);
    if (!signal.aborted) this.#difficulty.hold(false);
  }
}
