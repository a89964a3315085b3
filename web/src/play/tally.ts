import { GEM_LETTERS } from "../art/gems";
import type { GameEvent, Progress, Snapshot } from "../engine";

/** At an event, a goal comes nearer by `gain`. */
export interface Step {
  goal: number;
  gain: number;
}

export function leftOf({ has, needs }: Progress): number {
  return Math.max(0, needs - has);
}

/**
 * Shares out a move's progress among its events, so that the goals count down in time with the board.
 * How far each goal got is the engine's word; this only chooses the moments.
 */
export function stepsOf(events: readonly GameEvent[], before: Snapshot, after: Snapshot) {
  const steps = new Map<GameEvent, Step[]>();
  for (const [goal, progress] of after.goals.entries()) {
    let unspent = leftOf(before.goals[goal] ?? progress) - leftOf(progress);
    for (const event of events.filter((each) => bearsOn(each, progress))) {
      const gain = Math.min(event.type === "score" ? event.points : 1, unspent);
      if (gain <= 0) break;
      unspent -= gain;
      steps.set(event, [...(steps.get(event) ?? []), { goal, gain }]);
    }
  }
  return steps;
}

function bearsOn(event: GameEvent, goal: Progress): boolean {
  const removed = event.type === "remove" ? event.piece : "";
  if (goal.kind === "score") return event.type === "score";
  if (goal.kind === "collect") return removed === goal.of;
  if (goal.kind === "clear" || goal.of === "gems") return GEM_LETTERS.includes(removed);
  if (goal.of === "coins") return removed === "C";
  return event.type === { ice: "melt", crates: "crack", chains: "unchain" }[goal.of];
}
