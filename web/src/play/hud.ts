import "./hud.css";
import { pieceIcon, pieceName } from "../art";
import type { GameEvent, LevelInfo, Snapshot } from "../engine";
import { type Child, fill, h, setAttribute, setText, star } from "../ui";
import { Flights } from "./flights";
import { GoalCounter, pieceOf } from "./goals";
import type { PlaySettings } from "./options";
import { type Step, stepsOf } from "./tally";
import { figure } from "./words";

const QUEUE_SHOWN = 12;
const FEW_MOVES = 5;

function stat(name: string, label: string, ...value: Child[]): HTMLElement {
  return h("div", { "data-stat": name }, h("dt", null, label), h("dd", null, value));
}

/** The goal, the moves, the score and the queue. The goal and the score keep time with the animation. */
export class Hud {
  readonly element: HTMLElement;
  readonly flights = new Flights();
  private readonly goalList = h("ul", { class: "goals" });
  private readonly moves = h("b");
  private readonly score = h("b");
  private readonly cleared = h("b");
  private readonly mistakes = h("b");
  private readonly bestScore = h("b");
  private readonly queue = h("span", { class: "queue", role: "img" });
  private readonly bar = h("span", { class: "meter-bar" });
  private readonly meterStars = h("span", { class: "meter-stars", role: "img" });
  private readonly steps = new WeakMap<GameEvent, Step[]>();
  private counters: GoalCounter[] = [];
  private starsLit = -1;

  constructor(
    private readonly level: LevelInfo,
    private settings: PlaySettings,
    private best: number | undefined,
  ) {
    const { has_goal, move_limit, mistake_limit, refill, is_fixed, meta, stars } = level;
    const meter = h(
      "span",
      { class: "meter" },
      h("span", { class: "meter-track" }, this.bar),
      this.meterStars,
    );
    const cleared = stat("cleared", "Cleared", this.cleared);
    const facts = [
      has_goal && is_fixed && cleared,
      mistake_limit !== null && stat("mistakes", "Mistakes", this.mistakes),
      meta.par && stat("par", "Par", h("b", null, meta.par)),
      best !== undefined && stat("best", "Best", this.bestScore),
      refill === "queue" && stat("queue", "Next", this.queue),
    ].filter(Boolean);
    this.element = h(
      "div",
      { class: "hud" },
      h(
        "dl",
        { class: "hud-main" },
        has_goal ? stat("goal", "Goal", this.goalList) : cleared,
        stat("moves", move_limit === null ? "Moves" : "Moves left", this.moves),
        stat("score", "Score", this.score, stars && meter),
      ),
      facts.length > 0 && h("dl", { class: "hud-facts" }, facts),
    );
  }

  /** Shows a position with no counting: a new game, or one taken back. */
  reset(state: Snapshot, settings = this.settings): void {
    this.settings = settings;
    this.flights.land();
    const alone = state.goals.length === 1;
    this.counters = state.goals.map((goal) => new GoalCounter(goal, settings.letters, alone));
    this.goalList.dataset.crowded = String(state.goals.length > 2);
    fill(
      this.goalList,
      this.counters.map(({ element }) => element),
    );
    this.showAttempt(state);
    this.catchUp(state);
  }

  /** Shows what changes as soon as a move is tried. */
  showAttempt({ moves, moves_left, mistakes, upcoming, queue_left }: Snapshot): void {
    if (setText(this.moves, figure(moves_left ?? moves))) this.bump(this.moves);
    this.moves.classList.toggle("few", moves_left !== null && moves_left <= FEW_MOVES);
    this.moves.style.setProperty("--digits", String(this.moves.textContent.length));
    setText(this.mistakes, `${figure(mistakes)} of ${figure(this.level.mistake_limit ?? 0)}`);
    this.mistakes.classList.toggle("few", mistakes > 0);
    if (queue_left === null) return;
    const next = upcoming.slice(0, QUEUE_SHOWN);
    const spoken = `${next.map(pieceName).join(", ") || "Nothing"}; ${figure(queue_left)} left in the queue`;
    setAttribute(this.queue, "aria-label", spoken);
    const pictures = next.map((gem) => pieceIcon(gem, 28, this.settings.letters));
    fill(this.queue, h("span", null, pictures), h("small", null, `${figure(queue_left)} left`));
  }

  /** Gets ready to count along with a move's events. */
  expect(events: readonly GameEvent[], before: Snapshot, after: Snapshot): void {
    for (const [event, steps] of stepsOf(events, before, after)) this.steps.set(event, steps);
    this.showAttempt(after);
  }

  /** The animation has reached an event. `boxOf` says where a cell is. */
  follow(event: GameEvent, boxOf: (cell: number) => DOMRect | undefined): void {
    if (event.type === "score") this.showScore(event.total);
    for (const { goal, has } of this.steps.get(event) ?? []) {
      const counter = this.counters[goal];
      if (!counter) continue;
      const arrive = () => counter.reach(has) && this.bump(counter.picture);
      const piece = event.type === "remove" ? event.piece : pieceOf(counter.goal);
      const flies = "cell" in event && !this.settings.reducedMotion && this.flights.hasRoom;
      const from = flies && boxOf(event.cell);
      if (!piece || !from) arrive();
      else
        this.flights.send(piece, from, counter.picture.getBoundingClientRect(), this.settings.speed, arrive);
    }
  }

  /** A move has been shown to its end. */
  catchUp({ goals, score, cleared }: Snapshot): void {
    for (const [index, { has }] of goals.entries()) this.counters[index]?.reach(has);
    setText(this.cleared, figure(cleared));
    this.showScore(score);
  }

  private showScore(score: number): void {
    if (setText(this.score, figure(score))) this.bump(this.score);
    this.score.style.setProperty("--digits", String(this.score.textContent.length));
    this.best = Math.max(this.best ?? 0, score);
    setText(this.bestScore, figure(this.best));
    const { stars } = this.level;
    if (!stars) return;
    // The stars stand evenly, and the bar runs at its own rate from each to the next.
    const lit = stars.filter((needed) => score >= needed).length;
    const [from = 0, to] = [stars[lit - 1], stars[lit]];
    this.bar.style.scale = `${(lit + (to === undefined ? 0 : (score - from) / (to - from))) / 3} 1`;
    if (lit === this.starsLit) return;
    const pictures = stars.map((_, index) => star(index < lit));
    fill(this.meterStars, pictures);
    const label = `${lit} of 3 stars${to === undefined ? "" : `, the next at ${figure(to)}`}`;
    setAttribute(this.meterStars, "aria-label", label);
    setAttribute(this.meterStars, "title", `Stars at ${stars.map(figure).join(" · ")}`);
    if (lit > this.starsLit) this.bump(pictures[lit - 1], 2);
    this.starsLit = lit;
  }

  private bump(element: Element | undefined, scale = 1.22): void {
    if (this.settings.reducedMotion || !element?.isConnected) return;
    element.animate({ scale: [scale, 1] }, { duration: 240 / this.settings.speed, easing: "ease-out" });
  }
}
