import { type Kinds, readPiece } from "../art";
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
export function stepsOf(events: readonly GameEvent[], before: Snapshot, after: Snapshot, kinds: Kinds) {
  const steps = new Map<GameEvent, Step[]>();
  for (const [goal, progress] of after.goals.entries()) {
    let unspent = leftOf(before.goals[goal] ?? progress) - leftOf(progress);
    for (const event of events.filter((each) => bearsOn(each, progress, kinds))) {
      const gain = Math.min(
        event.type === "score" ? event.points : event.type === "chip" ? event.taken : 1,
        unspent,
      );
      if (gain <= 0) break;
      unspent -= gain;
      steps.set(event, [...(steps.get(event) ?? []), { goal, gain }]);
    }
  }
  return steps;
}

/** The token of what an event takes, or takes a layer from. */
function takenBy(event: GameEvent): string | undefined {
  if (event.type === "remove" || event.type === "leave" || event.type === "chip" || event.type === "light")
    return event.piece;
  if (event.type === "peel") return event.cover;
  const layers: Partial<Record<GameEvent["type"], string>> = { melt: "ice1", crack: "X", unchain: "?!" };
  return layers[event.type];
}

function bearsOn(event: GameEvent, goal: Progress, kinds: Kinds): boolean {
  if (goal.kind === "score") return event.type === "score";
  if (event.type === "breach") return goal.kind !== "clear" && goal.of === "walls";
  const piece = readPiece(takenBy(event) ?? "", kinds);
  const cleared = event.type === "remove" ? piece?.color : undefined;
  if (goal.kind === "clear" || goal.of === "gems") return cleared !== undefined;
  const isWhole = piece?.kind.counts !== "pieces" || event.type !== "chip";
  return goal.of === cleared || (goal.of === piece?.kind.name && isWhole);
}
