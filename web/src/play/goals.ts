import { pieceIcon } from "../art";
import type { Progress } from "../engine";
import { h, icon, setText, star } from "../ui";
import { amountOf, figure, goalName } from "./words";

const PICTURES = { ice: "ice2", crates: "X", chains: "?!", coins: "C", gems: "gems" };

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
  private readonly left = h("b", { "aria-hidden": true });
  private readonly spoken = h("span", { class: "visually-hidden" });
  private has = -1;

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
      { class: "goal", title: goalName(goal) },
      this.picture,
      this.left,
      icon("check"),
      alone && h("small", { "aria-hidden": true }, goalName(goal)),
      this.spoken,
    );
    this.reach(goal.has);
  }

  /** Counts on, never back, since news may arrive out of order. Returns whether that changed anything. */
  reach(has: number): boolean {
    if (has <= this.has) return false;
    this.has = has;
    const left = Math.max(0, this.goal.needs - has);
    this.element.classList.toggle("done", left === 0);
    setText(this.spoken, `${goalName(this.goal)}: ${left ? `${amountOf(this.goal, left)} to go` : "done"}`);
    return setText(this.left, figure(left));
  }
}
