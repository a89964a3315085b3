import type { GameEvent } from "../../engine";
import { aftermath } from "./aftermath";
import { boost } from "./boost";
import { type Context, only } from "./context";
import { settle } from "./settle";
import { shuffle } from "./shuffle";
import { strike } from "./strike";
import { swap } from "./swap";

/** Queues the scenes of a move. */
export function queueMove(context: Context, events: readonly GameEvent[]): void {
  const { timeline } = context;
  for (const part of parts(events)) {
    const [first] = part;
    // A long cascade quickens, so that even one of a thousand waves ends within seconds.
    const pace = first.type === "wave" ? 1 + (first.number / 12) ** 2 : 1;
    timeline.queue(() => {
      if (first.type === "wave") {
        context.tell(first);
        strike(context, {
          number: first.number,
          events: part,
          opening: first.number === 1 ? events[0] : undefined,
        });
        return;
      }
      for (const event of part) context.tell(event);
      for (const { from, to } of only(part, "swap")) swap(context, from, to);
      if (first.type === "boost") boost(context, first);
      if (first.type === "shuffle") shuffle(context, first);
      aftermath(context, part);
    }, pace);
    timeline.queue(() => settle(context, part), pace);
  }
}

/** The phase of a move that an event opens, or shares with others of its kind. */
function phaseOf(event: GameEvent, next: GameEvent | undefined): string | undefined {
  if (event.type === "score") return next?.type === "end" && next.status === "won" ? "bonus" : undefined;
  if (event.type === "cover" || (event.type === "place" && event.cause === "spreads")) return "spread";
  return ["wave", "shuffle", "convey", "tick", "end"].includes(event.type) ? event.type : undefined;
}

/** Cuts a move's events into the parts that are shown one after another. */
function parts(events: readonly GameEvent[]): [GameEvent, ...GameEvent[]][] {
  const found: [GameEvent, ...GameEvent[]][] = [];
  let before: string | undefined;
  for (const [index, event] of events.entries()) {
    const [last, phase] = [found.at(-1), phaseOf(event, events[index + 1])];
    if (last && (!phase || (phase === before && phase !== "wave"))) last.push(event);
    else found.push([event]);
    before = phase;
  }
  return found;
}

/** Every cell that an event changes or passes. */
export function cellsNamed(event: GameEvent): number[] {
  if ("path" in event) return event.path;
  if ("cells" in event) return event.cells;
  if ("to" in event) return [event.from, event.to];
  return "cell" in event ? [event.cell] : [];
}
