import { count } from "../../app/words";
import type { BotKind, Inspection, Report } from "../../engine";
import { fill, h, setAttribute, svg } from "../../ui";
import { bursts, type Run } from "../history";
import { BOTS } from "./trial";
import { BOT_NAMES, percent } from "./words";

const [WIDTH, HEIGHT] = [320, 176];
const PLOT = { left: 38, right: 310, top: 20, bottom: 154 };
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -5,
  PageUp: 5,
};

const y = (rate: number) => PLOT.bottom - rate * (PLOT.bottom - PLOT.top);

/** Each bot's win rate against the move limit. It is also the slider that sets the limit. */
export class Curve {
  readonly element: HTMLElement;
  readonly #slider: HTMLElement;
  readonly #band = svg("g", { class: "target" });
  readonly #scale = svg("g");
  readonly #plot = svg("g");
  readonly #chart = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true },
    this.#band,
    this.#scale,
    this.#plot,
  );
  readonly #readout = h("p", { class: "studio-readout", "aria-hidden": true });
  #reports: ReadonlyMap<BotKind, Report> = new Map();
  #chosen: BotKind = "greedy";
  #limit: number | null = null;
  /** The limit under the pointer. */
  #aim: number | null = null;
  /** The greatest limit on the axis. */
  #span = 0;
  /** The limit that a click set. While it stays so does the axis, so that a point keeps its meaning. */
  #clicked: number | undefined;

  constructor(setLimit: (moves: number, run?: Run) => void) {
    const run = bursts();
    const aimAt = (moves: number | null) => {
      if (moves === this.#aim) return;
      this.#aim = moves;
      this.#draw();
    };
    this.#slider = h(
      "div",
      {
        class: "studio-curve",
        role: "slider",
        tabindex: 0,
        "aria-label": "Move limit on the curve",
        "aria-valuemin": 1,
        onpointermove: (event) => aimAt(this.#movesAt(event)),
        onpointerleave: () => aimAt(null),
        onpointerup: (event) => {
          if (event.button !== 0 || !this.#slider.matches(":active, :focus")) return;
          this.#aim = null;
          this.#clicked = this.#movesAt(event);
          setLimit(this.#clicked);
        },
        onkeydown: (event) => {
          const now = this.#limit ?? Math.round(this.#span / 2);
          const step = { ...KEY_STEPS, Home: 1 - now, End: this.#span - now }[event.key];
          if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
          event.preventDefault();
          this.#aim = null;
          setLimit(Math.max(now + step, 1), run());
        },
      },
      this.#chart,
    );
    this.element = h("div", null, this.#slider, this.#readout);
  }

  show(reports: ReadonlyMap<BotKind, Report>, chosen: BotKind, limit: number | null): void {
    [this.#reports, this.#chosen, this.#limit] = [reports, chosen, limit];
    const lengths = [...reports.values()].map((report) => report.win_rate_by_limit.length);
    // With no limit, a weak bot's longest win would squeeze the other curves against the axis.
    const longest =
      limit === null ? (reports.get(chosen)?.win_rate_by_limit.length ?? 0) : Math.max(0, ...lengths);
    if (limit !== this.#clicked) this.#clicked = undefined;
    const span = this.#clicked ? this.#span : Math.max(longest, limit ?? 10, 2);
    if (span !== this.#span) {
      this.#span = span;
      fill(this.#scale, this.#axes());
    }
    this.#draw();
  }

  showTarget(target: Inspection["target"]): void {
    const [low = 0, high = 0] = target?.band.map(y) ?? [];
    const words = target?.bot ? `Target for ${BOT_NAMES[target.bot]}` : "Target";
    fill(
      this.#band,
      target && [
        svg("path", { d: `M${PLOT.left} ${high}H${PLOT.right}V${low}H${PLOT.left}z` }),
        svg("text", { x: PLOT.right - 3, y: (low + high) / 2 + 4, "text-anchor": "end" }, words),
      ],
    );
  }

  #x(moves: number): number {
    return PLOT.left + (moves / this.#span) * (PLOT.right - PLOT.left);
  }

  #movesAt({ clientX }: MouseEvent): number {
    const box = this.#chart.getBoundingClientRect();
    const share = (((clientX - box.left) / box.width) * WIDTH - PLOT.left) / (PLOT.right - PLOT.left);
    return Math.min(Math.max(Math.round(share * this.#span), 1), this.#span);
  }

  /** The greatest limit on the axis that a bot's games speak of: they stop at twice their own. */
  #reach(bot: BotKind): number {
    return Math.min(2 * (this.#reports.get(bot)?.move_limit ?? Infinity), this.#span);
  }

  #rateAt(bot: BotKind, moves: number): number | undefined {
    const rates = this.#reports.get(bot)?.win_rate_by_limit;
    if (moves > this.#reach(bot)) return undefined;
    return rates && (rates[Math.min(moves, rates.length) - 1] ?? 0);
  }

  #draw(): void {
    const at = this.#aim ?? this.#limit;
    const rates = BOTS.flatMap((bot) => {
      const rate = at === null ? undefined : this.#rateAt(bot, at);
      return rate === undefined ? [] : [{ bot, rate }];
    });
    const moves = at === null ? "No limit" : count(at, "move");
    const flagAt = Math.min(Math.max(this.#x(at ?? this.#span / 2), PLOT.left + 24), PLOT.right - 24);
    const upright = (moves: number | null, look: string) =>
      moves !== null && svg("path", { class: look, d: `M${this.#x(moves)} ${PLOT.top}V${PLOT.bottom}` });
    fill(
      this.#plot,
      upright(this.#limit, "limit"),
      upright(this.#aim, "aim"),
      svg("text", { class: "flag", x: flagAt, y: PLOT.top - 7, "text-anchor": "middle" }, moves),
      BOTS.map((bot) => this.#line(bot)),
      rates.map(({ bot, rate }) =>
        svg("circle", { "data-bot": bot, cx: this.#x(at ?? 0), cy: y(rate), r: 4 }),
      ),
    );
    const stroke = () => svg("svg", { width: 36, height: 10 }, svg("path", { class: "line", d: "M2 5H34" }));
    fill(
      this.#readout,
      BOTS.map((bot) => {
        const rate = rates.find((each) => each.bot === bot)?.rate;
        return h(
          "span",
          { "data-bot": bot },
          stroke(),
          BOT_NAMES[bot],
          rate !== undefined && ` ${percent(rate, 0)}`,
        );
      }),
    );
    if (this.#aim !== null) return;
    setAttribute(this.#slider, "aria-valuemax", this.#span);
    setAttribute(this.#slider, "aria-valuenow", this.#limit ?? this.#span);
    // Only the limit: a text that changed with every batch of games would never stop being read out.
    setAttribute(this.#slider, "aria-valuetext", moves);
  }

  #axes(): SVGElement[] {
    const levels = [0, 0.25, 0.5, 0.75, 1].flatMap((rate) => [
      svg("path", { class: "rule", d: `M${PLOT.left} ${y(rate)}H${PLOT.right}` }),
      svg("text", { x: PLOT.left - 6, y: y(rate) + 4, "text-anchor": "end" }, percent(rate, 0)),
    ]);
    const magnitude = 10 ** Math.max(Math.floor(Math.log10(this.#span / 6)), 0);
    const step = magnitude * ([1, 2, 5].find((factor) => this.#span / (factor * magnitude) <= 6) ?? 10);
    const ticks = Array.from({ length: Math.floor(this.#span / step) }, (_, index) => (index + 1) * step);
    return [
      ...levels,
      ...ticks.map((moves) =>
        svg(
          "text",
          { x: this.#x(moves), y: HEIGHT - 6, "text-anchor": "middle", "data-moves": moves },
          moves,
        ),
      ),
    ];
  }

  #line(bot: BotKind): SVGElement | undefined {
    if (!this.#reports.has(bot)) return undefined;
    const reach = this.#reach(bot);
    const points = Math.min(reach, PLOT.right - PLOT.left);
    const corners = Array.from({ length: points + 1 }, (_, index) => {
      const moves = Math.round((index * reach) / points);
      return `${this.#x(moves).toFixed(1)} ${y(this.#rateAt(bot, moves) ?? 0).toFixed(1)}`;
    });
    const d = `M${corners.join("L")}`;
    const area = bot === this.#chosen && svg("path", { class: "area", d: `${d}V${PLOT.bottom}Z` });
    return svg("g", { "data-bot": bot }, area, svg("path", { class: "line", d }));
  }
}
