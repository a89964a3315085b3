import "./facts.css";
import "./gauge.css";
import "./hud.css";
import { pieceIcon, pieceName } from "../art";
import type { BoardView } from "../board";
import type { GameEvent, Level, Snapshot } from "../engine";
import { type Child, fill, h, iconButton, setAttribute, setText, star } from "../ui";
import { Flights } from "./flights";
import { GoalCounter, pieceOf } from "./goals";
import type { PlaySettings } from "./options";
import { Readout } from "./readout";
import { leftOf, type Step, stepsOf } from "./tally";
import { figure } from "./words";

const QUEUE_SHOWN = 12;
const FEW_MOVES = 5;
/** A frame that changes the page is a costly one, so news is gathered for this long. */
const BATCH_MS = 110;
const STRAINED_BATCH_MS = 900;

function stat(name: string, label: string, ...value: Child[]): HTMLElement {
  return h("div", { "data-stat": name }, h("dt", null, label), h("dd", null, value));
}

/** The goal, the moves, the score and the queue. The goal and the score keep time with the animation. */
export class Hud {
  readonly element: HTMLElement;
  readonly flights = new Flights();
  private readonly goalList = h("ul", { class: "goals" });
  private readonly moves = new Readout();
  private readonly movesLabel = h("dt");
  private readonly score = new Readout();
  private readonly cleared = new Readout();
  private readonly mistakes = h("b");
  private readonly bestScore = new Readout();
  private readonly queue = h("span", { class: "queue", role: "img" });
  private readonly bar = h("span", { class: "hud-gauge-bar" });
  private readonly gaugeStars = h("span", { class: "hud-gauge-stars", role: "img" });
  private readonly steps = new WeakMap<GameEvent, Step[]>();
  private counters: GoalCounter[] = [];
  private starsLit = -1;
  private readonly news: GameEvent[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly level: Level,
    private settings: PlaySettings,
    private best: number | undefined,
    private readonly board: Pick<BoardView, "boxOf" | "isStrained">,
    showQueue: () => void,
  ) {
    const { has_goal, mistake_limit, refill, is_fixed, meta, stars } = level;
    const gauge = h(
      "span",
      { class: "hud-gauge" },
      h("span", { class: "hud-gauge-track" }, this.bar),
      this.gaugeStars,
    );
    const cleared = stat("cleared", "Cleared", this.cleared.element);
    const facts = [
      has_goal && is_fixed && cleared,
      mistake_limit !== null && stat("mistakes", "Mistakes", this.mistakes),
      meta.par && stat("par", "Par", h("b", null, meta.par)),
      best !== undefined && stat("best", "Best", this.bestScore.element),
      refill === "queue" &&
        stat("queue", "Next", this.queue, iconButton("more", "See the whole queue", showQueue)),
    ].filter(Boolean);
    this.element = h(
      "div",
      { class: "hud" },
      h(
        "dl",
        { class: "hud-main" },
        has_goal ? stat("goal", "Goal", this.goalList) : cleared,
        h("div", { "data-stat": "moves" }, this.movesLabel, h("dd", null, this.moves.element)),
        stat("score", "Score", this.score.element, stars && gauge),
      ),
      facts.length > 0 && h("dl", { class: "hud-facts" }, facts),
    );
  }

  /** Shows a position with no counting: a new game, or one taken back. */
  reset(state: Snapshot, settings = this.settings): void {
    this.settings = settings;
    this.flights.land();
    const alone = state.goals.length === 1;
    this.counters = state.goals.map((goal) => new GoalCounter(goal, this.level, settings.letters, alone));
    this.goalList.dataset.parts = String(Math.min(state.goals.length, 3));
    fill(
      this.goalList,
      this.counters.map(({ element }) => element),
    );
    this.showAttempt(state);
    this.catchUp(state);
  }

  /** Shows what changes as soon as a move is tried. */
  showAttempt({ status, moves, moves_left, mistakes, upcoming, queue_left }: Snapshot): void {
    if (this.moves.show(moves_left ?? moves)) this.bump(this.moves.element);
    setText(
      this.movesLabel,
      `${(moves_left ?? moves) === 1 ? "Move" : "Moves"}${moves_left === null ? "" : " left"}`,
    );
    this.moves.element.classList.toggle(
      "few",
      status !== "won" && moves_left !== null && moves_left <= FEW_MOVES,
    );

    setText(this.mistakes, `${figure(mistakes)} of ${figure(this.level.mistake_limit ?? 0)}`);
    this.mistakes.classList.toggle("few", mistakes > 0);
    if (queue_left === null) return;
    const next = upcoming.slice(0, QUEUE_SHOWN);
    const spoken = `${next.map((gem) => pieceName(gem)).join(", ") || "Nothing"}; ${figure(queue_left)} left in the queue`;
    setAttribute(this.queue, "aria-label", spoken);
    const pictures = next.map((gem) => pieceIcon(gem, 28, this.settings.letters));
    fill(this.queue, h("span", null, pictures), h("small", null, `${figure(queue_left)} left`));
  }

  /** Gets ready to count along with a move's events. */
  expect(events: readonly GameEvent[], before: Snapshot, after: Snapshot): void {
    for (const [event, steps] of stepsOf(events, before, after, this.level.kinds))
      this.steps.set(event, steps);
    this.showAttempt(after);
  }

  /** The animation has reached an event. */
  follow(event: GameEvent): void {
    if (event.type !== "score" && !this.steps.has(event)) return;
    if (this.news.push(event) > 1) return;
    const batchMs = this.board.isStrained ? STRAINED_BATCH_MS : BATCH_MS;
    this.timer = setTimeout(() => this.showNews(), batchMs / this.settings.speed);
  }

  /** Where the moves are counted, in the viewport. */
  get movesBox(): DOMRect {
    return this.moves.element.getBoundingClientRect();
  }

  /** The finale has turned some spare moves into points. */
  showSpent(movesLeft: number, score: number): void {
    this.moves.show(movesLeft);
    this.showScore(score);
  }

  /** A move has been shown to its end. */
  catchUp({ goals, score, cleared, moves, moves_left }: Snapshot): void {
    this.takeNews();
    this.moves.show(moves_left ?? moves);
    for (const [index, goal] of goals.entries()) this.counters[index]?.show(leftOf(goal));
    this.cleared.show(cleared);
    this.showScore(score);
  }

  private showNews(): void {
    const news = this.takeNews();
    const steps = news.flatMap((event) =>
      (this.steps.get(event) ?? []).map(({ goal, gain }) => ({ event, gain, counter: this.counters[goal] })),
    );
    const flights = steps.flatMap(({ event, counter }) => {
      const piece =
        event.type === "remove" && event.piece.length === 1
          ? event.piece
          : counter && pieceOf(counter.goal, this.level);
      return piece && counter && "cell" in event
        ? { piece, from: () => this.board.boxOf(event.cell), to: counter.picture }
        : [];
    });
    if (!this.board.isStrained) this.flights.send(flights, this.settings.speed, this.level.kinds);
    for (const { counter, gain } of steps) counter?.countDown(gain);
    const scored = news.findLast((event) => event.type === "score");
    if (scored) this.showScore(scored.total);
  }

  private takeNews(): GameEvent[] {
    clearTimeout(this.timer);
    return this.news.splice(0);
  }

  private showScore(score: number): void {
    this.score.show(score);

    this.best = Math.max(this.best ?? 0, score);
    this.bestScore.show(this.best);
    const { stars } = this.level;
    if (!stars) return;
    // The stars stand evenly, and the bar runs at its own rate from each to the next.
    const lit = stars.filter((needed) => score >= needed).length;
    const [from = 0, to] = [stars[lit - 1], stars[lit]];
    this.bar.style.transition = this.board.isStrained ? "none" : "";
    this.bar.style.scale = `${(lit + (to === undefined ? 0 : (score - from) / (to - from))) / 3} 1`;
    if (lit === this.starsLit) return;
    const pictures = stars.map((_, index) => star(index < lit));
    fill(this.gaugeStars, pictures);
    const label = `${lit} of 3 stars${to === undefined ? "" : `, the next at ${figure(to)}`}`;
    setAttribute(this.gaugeStars, "aria-label", label);
    setAttribute(this.gaugeStars, "title", `Stars at ${stars.map(figure).join(" · ")}`);
    if (lit > this.starsLit) this.bump(pictures[lit - 1], 2);
    this.starsLit = lit;
  }

  private bump(element: Element | undefined, scale = 1.22): void {
    if (this.settings.reducedMotion || this.board.isStrained || !element?.isConnected) return;
    element.animate({ scale: [scale, 1] }, { duration: 240 / this.settings.speed, easing: "ease-out" });
  }
}
