import type { GameEvent, Progress, Snapshot } from "../engine";

/** At an event, a goal's count reaches `has`. */
export interface Step {
  goal: number;
  has: number;
}

/**
 * Shares out a move's progress among its events, so that the goals count down in time with the board.
 * How far each goal got is the engine's word; this only chooses the moments.
 */
export function stepsOf(events: readonly GameEvent[], before: Snapshot, after: Snapshot) {
  const steps = new Map<GameEvent, Step[]>();
  for (const [goal, progress] of after.goals.entries()) {
    const start = before.goals[goal]?.has ?? 0;
    const gain = progress.has - start;
    const moments = events.filter((event) => bearsOn(event, progress));
    for (const [index, event] of moments.slice(0, Math.max(gain, 0)).entries()) {
      const has = start + Math.round((gain * (index + 1)) / Math.min(moments.length, gain));
      steps.set(event, [...(steps.get(event) ?? []), { goal, has }]);
    }
  }
  return steps;
}

function bearsOn(event: GameEvent, goal: Progress): boolean {
  const removed = event.type === "remove" ? event.piece : "";
  if (goal.kind === "score") return event.type === "score";
  if (goal.kind === "collect") return removed === goal.of;
  if (goal.kind === "clear" || goal.of === "gems") return /[A-BD-Z]/.test(removed);
  return {
    ice: event.type === "melt",
    crates: event.type === "crack" && event.layers === 0,
    chains: event.type === "unchain",
    coins: removed === "C",
  }[goal.of];
}
