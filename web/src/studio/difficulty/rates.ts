import { count } from "../../app/words";
import type { BotKind, Report } from "../../engine";
import { h, setText } from "../../ui";
import { BOTS } from "./trial";
import { BOT_NAMES, interval, winRate } from "./words";

/** A rate from fewer games is mostly chance. */
const ENOUGH_TO_COMPARE = 100;

/** A row for each bot, with its win rate and interval. Choosing a row chooses the bot to look into. */
export class Rates {
  readonly element = h("div", { class: "studio-rates", role: "radiogroup", "aria-label": "Win rates" });
  readonly #rows = new Map<BotKind, (report?: Report, earlier?: Report, isSaved?: boolean) => void>();

  constructor(chosen: BotKind, choose: (bot: BotKind) => void) {
    for (const bot of BOTS) {
      const [was, rate, detail] = [h("small"), h("b", { class: "studio-rate" }), h("small")];
      const bar = h("span", { class: "studio-bar" }, h("i"));
      const input = h("input", {
        type: "radio",
        name: "studio-bot",
        checked: bot === chosen,
        onchange: () => choose(bot),
      });
      this.element.append(
        h(
          "label",
          { "data-bot": bot },
          h("span", null, BOT_NAMES[bot]),
          " ",
          was,
          " ",
          rate,
          " ",
          bar,
          detail,
          input,
        ),
      );
      this.#rows.set(bot, (report, earlier, isSaved = false) => {
        const [low, high] = report?.win_rate_interval ?? [0, 0];
        setText(was, report && earlier ? changeOf(report, earlier, isSaved) : "");
        setText(rate, report ? winRate(report.win_rate) : "–");
        setText(
          detail,
          report ? `${interval([low, high])} · ${count(report.games, "game")}` : "No games yet",
        );
        bar.style.cssText = `--rate: ${report?.win_rate ?? 0}; --low: ${low}; --high: ${high}`;
      });
    }
  }

  /** `earlier` are the figures from before the last edit, or if `isSaved` those of the saved file. */
  show(
    reports: ReadonlyMap<BotKind, Report>,
    earlier: ReadonlyMap<BotKind, Report> | undefined,
    isSaved: boolean,
  ): void {
    for (const [bot, show] of this.#rows) show(reports.get(bot), earlier?.get(bot), isSaved);
  }
}

function changeOf(report: Report, earlier: Report, isSaved: boolean): string {
  const points = (report.win_rate - earlier.win_rate) * 100;
  if (earlier.games < ENOUGH_TO_COMPARE || points === 0) return "";
  if (!isSaved) return `was ${winRate(earlier.win_rate)}`;
  return report.games < ENOUGH_TO_COMPARE
    ? ""
    : `${points > 0 ? "+" : "−"}${Math.abs(points).toFixed(1)} since saved`;
}
