import "./goals.css";
import { pieceIcon } from "../art";
import type { Progress } from "../engine";
import { h, icon, setAttribute, star } from "../ui";
import { Readout } from "./readout";
import { leftOf } from "./tally";
import { amountOf, figure, goalName } from "./words";

const PICTURES = { ice: "ice3", crates: "X", chains: "chain", coins: "C", gems: "gems" };

/** The piece that stands for a goal. Points have none. */
export function pieceOf(goal: Progress): string | undefined {
  if (goal.kind === "score") return undefined;
  if (goal.kind === "clear") return "gems";
  return goal.kind === "collect" ? goal.of : PICTURES[goal.of];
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
    letters: boolean,
    alone: boolean,
  ) {
    const piece = pieceOf(goal);
    this.picture = piece ? pieceIcon(piece, 48, letters) : star(true);
    this.element = h(
      "li",
      { class: "goal", title: goalName(goal), style: `--digits: ${figure(goal.needs).length}` },
      this.picture,
      h("span", { class: "goal-left", "aria-hidden": true }, this.readout.element),
      icon("check"),
      alone && h("small", { "aria-hidden": true }, goalName(goal)),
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
      `${goalName(this.goal)}: ${left ? `${amountOf(this.goal, left)} to go` : "done"}`,
    );
    this.readout.show(left);
  }
}
