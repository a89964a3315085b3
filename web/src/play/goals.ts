import "./goals.css";
import { type Kinds, pieceIcon, readPiece, tokenFor } from "../art";
import type { Level, Progress } from "../engine";
import { h, icon, setAttribute, star } from "../ui";
import { Readout } from "./readout";
import { leftOf } from "./tally";
import { amountOf, figure, goalName } from "./words";

/** The piece that stands for a goal. Points have none. */
export function pieceOf(goal: Progress, { kinds, colors }: Level): string | undefined {
  if (goal.kind === "score") return undefined;
  if (goal.kind === "clear") return "gems";
  const piece = readPiece(goal.of, kinds);
  return piece?.isBase === false && piece.kind.colored ? `${goal.of}:${colors[0]}` : tokenFor(goal.of);
}

/** A count on a goal's picture would be taken for the goal's own. */
function unnumbered(kinds: Kinds): Kinds {
  return kinds.map((kind) => ({ ...kind, endless: true }));
}

export function pictureOf(goal: Progress, level: Level, letters: boolean, size: number): Element {
  const piece = pieceOf(goal, level);
  return piece ? pieceIcon(piece, size, letters && piece.length === 1, unnumbered(level.kinds)) : star(true);
}

/** One part of the goal, counting down. */
export class GoalCounter {
  readonly element: HTMLElement;
  readonly picture: Element;
  private readonly readout = new Readout();
  private left = 0;
  private readonly spoken = h("span", { role: "img", class: "visually-hidden" });

  /** A goal that stands `alone` has room to be spelt out. */
  constructor(
    readonly goal: Progress,
    private readonly level: Level,
    letters: boolean,
    alone: boolean,
  ) {
    this.picture = pictureOf(goal, level, letters, 48);
    this.element = h(
      "li",
      { class: "goal", title: goalName(goal, level), style: `--digits: ${figure(goal.needs).length}` },
      this.picture,
      h("span", { class: "goal-left", "aria-hidden": true }, this.readout.element),
      icon("check"),
      alone && h("small", { "aria-hidden": true }, goalName(goal, level)),
      this.spoken,
    );
    this.show(leftOf(goal));
  }

  countDown(gain: number): void {
    this.show(this.left - gain);
  }

  show(left: number): void {
    this.left = left;
    this.element.classList.toggle("done", left === 0);
    setAttribute(
      this.spoken,
      "aria-label",
      `${goalName(this.goal, this.level)}: ${left ? `${amountOf(this.goal, left, this.level)} to go` : "done"}`,
    );
    this.readout.show(left);
  }
}
