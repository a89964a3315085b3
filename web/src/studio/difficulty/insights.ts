import { count } from "../../app/words";
import { pieceName } from "../../art";
import type { GoalReport, Report } from "../../engine";
import { button, fill, h, setAttribute, setText } from "../../ui";
import { percent } from "./words";

export interface InsightActions {
  showHeat(isShown: boolean): void;
  watch(seed: number, title: string): void;
  setStars(report: Report): void;
}

/** What one bot's games say beyond the win rate. Its controls stay in place while the figures change. */
export class Insights {
  readonly element: HTMLElement;
  readonly #facts = h("dl", { class: "studio-facts" });
  readonly #heatNote = h("small", { class: "soft" });
  readonly #buttons: Record<"typical_win" | "typical_loss" | "stars", HTMLElement>;
  #report: Report | undefined;

  constructor(actions: InsightActions) {
    const watch = (label: string, title: string, which: "typical_win" | "typical_loss") =>
      button({
        label,
        icon: "eye",
        run: () => {
          const seed = this.#report?.[which];
          if (typeof seed === "number") actions.watch(seed, title);
        },
      });
    const run = () => this.#report?.stars && actions.setStars(this.#report);
    this.#buttons = {
      typical_win: watch("Watch a win", "A typical win", "typical_win"),
      typical_loss: watch("Watch a loss", "A typical loss", "typical_loss"),
      stars: button({ label: "Set stars from its wins", icon: "star", run }),
    };
    for (const each of Object.values(this.#buttons)) each.classList.add("small");
    const heat = h("input", {
      type: "checkbox",
      class: "switch",
      role: "switch",
      onchange: () => actions.showHeat(heat.checked),
    });
    this.element = h(
      "div",
      { class: "studio-insights" },
      h("label", { class: "studio-switch" }, h("span", null, "Heat map", this.#heatNote), heat),
      this.#facts,
      h("div", { class: "studio-insight-actions" }, Object.values(this.#buttons)),
    );
  }

  /** A report that is not fresh is of an earlier level, so its seeds and stars are of no use. */
  show(report: Report | undefined, isFresh: boolean): void {
    this.#report = isFresh ? report : undefined;
    for (const [field, each] of Object.entries(this.#buttons)) {
      setAttribute(each, "aria-disabled", (this.#report?.[field as keyof Report] ?? null) === null);
    }
    setText(this.#heatNote, heatNote(report));
    fill(
      this.#facts,
      report && facts(report).map(([term, value]) => [h("dt", null, term), h("dd", null, value)]),
    );
  }
}

function heatNote(report: Report | undefined): string {
  if (!report) return "No games yet";
  if (!report.heat_of) return "This goal leaves nothing on the board";
  if (report.wins === report.games) return "No game was lost, so nothing was left";
  return `Where its ${count(report.games - report.wins, "loss", "losses")} left ${report.heat_of}`;
}

function facts(report: Report): [string, string][] {
  const { games, wins, moves_left, moves_to_win, losses } = report;
  const lost = games - wins;
  const hardest = report.goals.toSorted((one, other) => other.unfinished - one.unfinished)[0];
  const deadEnds = losses.stuck + losses.blocked;
  const all: ([string, string] | false)[] = [
    ["Attempts for a win", report.expected_attempts?.toFixed(1) ?? "–"],
    report.move_limit === null
      ? ["Moves in a typical win", String(moves_to_win?.p50 ?? "–")]
      : ["Moves left in a typical win", String(moves_left?.p50 ?? "–")],
    ["Losses that came near", lost ? percent(report.near_misses / lost, 0) : "–"],
    ["Most often unfinished", hardest?.unfinished ? partName(hardest) : "–"],
    report.shuffled_games > 0 && ["Games with a shuffle", percent(report.shuffled_games / games)],
    deadEnds > 0 && ["Games with no move to make", percent(deadEnds / games)],
    losses.stopped > 0 && [`Stopped at ${count(report.max_moves, "move")}`, percent(losses.stopped / games)],
  ];
  return all.filter((fact) => fact !== false);
}

function partName(part: GoalReport): string {
  if (part.kind === "collect") return pieceName(part.of);
  const name = part.kind === "remove" ? part.of : part.kind === "clear" ? "gems cleared" : "score";
  return name.charAt(0).toUpperCase() + name.slice(1);
}
