import type { GameEvent } from "../../engine";
import type { Context } from "./context";
import { settle } from "./settle";
import { shuffle } from "./shuffle";
import { strike } from "./strike";
import { swap } from "./swap";

/** Queues the scenes of a move. */
export function queueMove(context: Context, events: readonly GameEvent[]): void {
  const { timeline } = context;
  let tapped: number | undefined;
  for (const [first, ...rest] of parts(events)) {
    if (first.type === "wave") {
      // A long cascade quickens, so that even one of a thousand waves ends within seconds.
      const pace = 1 + (first.number / 12) ** 2;
      const wave = { number: first.number, events: rest, tapped: first.number === 1 ? tapped : undefined };
      timeline.queue(() => {
        context.tell(first);
        strike(context, wave);
      }, pace);
      timeline.queue(() => settle(context, rest), pace);
      continue;
    }
    if (first.type === "tap") tapped = first.cell;
    timeline.queue(() => {
      for (const event of [first, ...rest]) context.tell(event);
      if (first.type === "swap") swap(context, first.from, first.to);
      if (first.type === "shuffle") shuffle(context, first);
    });
  }
}

/** Cuts a move's events before each wave, shuffle and end. The points for a win wait for the end. */
function parts(events: readonly GameEvent[]): [GameEvent, ...GameEvent[]][] {
  const found: [GameEvent, ...GameEvent[]][] = [];
  for (const [index, event] of events.entries()) {
    const [last, next] = [found.at(-1), events[index + 1]];
    const isForWin = event.type === "score" && next?.type === "end" && next.status === "won";
    if (last && !isForWin && !["wave", "shuffle", "end"].includes(event.type)) last.push(event);
    else found.push([event]);
  }
  return found;
}
