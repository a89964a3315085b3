import { count } from "../../app/words";
import { pieceName } from "../../art";
import { type BoardView, placeName } from "../../board";
import { type Move, run, type Session, type Solution, solve, startSession } from "../../engine";
import { button, type Child, fill, h, setAttribute, setText } from "../../ui";
import { studioBoard } from "../board/view";
import type { Studio } from "../context";
import { failureText } from "../messages";
import { positionIn } from "../position";

/** The search for a shortest route, and then the route step by step. It takes the place of the easel. */
export class RouteView {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #view: BoardView;
  readonly #verdict = h("div", { class: "studio-verdict", role: "status" });
  readonly #controls = h("div", { class: "studio-card studio-route" });
  readonly #words = h("p", { role: "status" });
  readonly #back = button({ label: "Previous", icon: "back", run: () => this.#goTo(this.#step - 1) });
  readonly #next = button({ label: "Next move", icon: "next", run: () => this.#goTo(this.#step + 1) });
  #steps: HTMLElement[] = [];
  #route: readonly Move[] = [];
  /** How many moves of the route are played. */
  #step = 0;

  /** It lasts until `signal` aborts, which `close` must bring about. */
  constructor(
    { editor }: Studio,
    private readonly signal: AbortSignal,
    close: () => void,
  ) {
    this.#session = startSession(editor.whole);
    this.#view = studioBoard({ label: "Board on the route" }, signal);
    this.element = h(
      "section",
      {
        class: "studio-stage",
        "aria-label": "Solution",
        tabindex: -1,
        onkeydown: (event) => {
          const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
          if (step && !event.altKey) this.#goTo(this.#step + step);
          if (event.key === "Escape") close();
        },
      },
      h(
        "div",
        { class: "studio-route-head" },
        this.#verdict,
        button({ label: "Back to drawing", icon: "pencil", run: close }),
      ),
      h("div", { class: "studio-board" }, this.#view.element),
      this.#controls,
    );
    this.#view.show(positionIn(this.#session));
    this.#say("Searching…", "Trying every line of play, shortest first.");
  }

  /** Resolves when the search is over, however it ended. */
  async search(level: string): Promise<void> {
    try {
      const exact = await solve({ level }, this.signal);
      if (exact.result !== "unknown") {
        this.#conclude(exact);
        return;
      }
      this.#say("Searching…", "Too many lines of play to try them all. Looking for any route that wins.");
      const any = await run("findWin", { level }, this.signal);
      this.#conclude({
        ...any,
        at_least: Math.max(any.at_least ?? 0, exact.at_least ?? 0),
        states: any.states + exact.states,
      });
    } catch (error) {
      if (!this.signal.aborted) fill(this.#verdict, h("h2", null, "Not solved"), failureText(error));
    }
  }

  #say(title: string, detail: Child): void {
    fill(this.#verdict, h("h2", null, title), h("p", null, detail));
  }

  #conclude({ result, route, routes, at_least, states }: Solution): void {
    const { level, seed } = this.#session;
    const chance = level.is_fixed ? "" : ` With seed ${seed}, knowing every gem to come.`;
    const within = level.move_limit === null ? "" : ` within ${count(level.move_limit, "move")}`;
    const tried = `${count(states, "move")} tried`;
    if (route && result === "found") {
      const doubt = `There were too many lines of play to try them all, so a shorter route may exist, though none under ${count(at_least ?? 1, "move")}.`;
      this.#say(`Won in ${count(route.length, "move")}, not proved shortest`, doubt + chance);
      this.#showRoute(route);
    } else if (route) {
      const rivals =
        routes === 1
          ? "The only shortest route."
          : routes
            ? `One of ${count(routes, "shortest route")}.`
            : "No route is shorter.";
      this.#say(`Solved in ${count(route.length, "move")}`, rivals + chance);
      this.#showRoute(route);
    } else if (result === "unsolvable")
      this.#say(`No route wins${within}`, `Proved, with ${tried}.${chance}`);
    else {
      const known = `No route is shorter than ${count(at_least ?? 0, "move")}; the search ended with ${tried}.`;
      this.#say("Too many lines of play", `${known} For a level this open, go by the bots' win rates.`);
    }
  }

  #showRoute(route: readonly Move[]): void {
    this.#route = route;
    this.#steps = [...route.keys(), route.length].map((step) =>
      h(
        "button",
        {
          type: "button",
          "aria-label": route[step] ? `Move ${step + 1}` : "End",
          onclick: () => this.#goTo(step),
        },
        route[step] ? step + 1 : "End",
      ),
    );
    fill(
      this.#controls,
      this.#words,
      h("div", null, this.#back, h("div", { class: "studio-steps" }, this.#steps), this.#next),
    );
    this.#goTo(0);
    if (this.element === document.activeElement) this.#next.focus();
  }

  #goTo(step: number): void {
    if (!(step in this.#steps)) return;
    const coming = this.#route[this.#step];
    const outcome = step === this.#step + 1 && coming ? this.#session.play(coming) : undefined;
    if (outcome?.type === "played") this.#view.play(outcome.events, positionIn(this.#session));
    else {
      this.#session.restart();
      for (const move of this.#route.slice(0, step)) this.#session.play(move);
      this.#view.show(positionIn(this.#session));
    }
    this.#step = step;
    const cells = this.#route[step]?.split("-").map(Number) ?? [];
    this.#view.mark({ hint: cells });
    setText(
      this.#words,
      cells.length ? `Move ${step + 1}: ${this.#describe(cells)}.` : "The goal is reached.",
    );
    setAttribute(this.#back, "aria-disabled", step === 0);
    setAttribute(this.#next, "aria-disabled", step === this.#route.length);
    for (const [index, each] of this.#steps.entries())
      setAttribute(each, "aria-current", index === step ? "step" : null);
  }

  #describe([one = 0, other]: number[]): string {
    const { width, cells, kinds } = positionIn(this.#session);
    const [from, to] = other !== undefined && cells[one] === "." ? [other, one] : [one, other];
    const piece = `the ${pieceName(cells[from] ?? "", kinds).toLowerCase()} in ${placeName(from, width)}`;
    if (to === undefined) return `tap ${piece}`;
    const ways = Math.abs(to - from) === width ? ["up", "down"] : ["left", "right"];
    return `swap ${piece} ${ways[Number(to > from)]}`;
  }
}
