import type { GameEvent } from "../../engine";
import type { Effects } from "../effects";
import type { Stage } from "../stage";
import type { Timeline } from "../timeline";

/** What a scene works with. */
export interface Context {
  stage: Stage;
  timeline: Timeline;
  effects: Effects;
  /** Says that the animation has reached an event. */
  tell(event: GameEvent): void;
}

export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

export function only<Type extends GameEvent["type"]>(
  events: readonly GameEvent[],
  ...types: Type[]
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => types.includes(event.type as Type));
}
