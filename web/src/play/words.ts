/** What the screen says, to the eye and to a screen reader. */

import { count } from "../app/words";
import { pieceName } from "../art";
import { placeName } from "../board";
import type { GameEvent, LevelInfo, Move, Progress, Refusal, Snapshot } from "../engine";
import type { Player } from "./options";

const numbers = new Intl.NumberFormat("en");
const lists = new Intl.ListFormat("en-GB");

export function figure(number: number): string {
  return numbers.format(number);
}

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

export function cellsOf(move: Move): number[] {
  return move.split("-").map(Number);
}

/** "Swap row 3, column 3 with row 3, column 4". With `contents`, it names the pieces too. */
export function moveName(move: Move, width: number, contents?: readonly string[]): string {
  const [from, to] = cellsOf(move).map((cell) => {
    const piece = contents && `the ${pieceName(contents[cell] ?? "").toLowerCase()} at `;
    return `${piece ?? ""}${placeName(cell, width)}`;
  });
  return to ? `Swap ${from} with ${to}` : `Tap ${from}`;
}

/** "12 gems", "3 crates": so much of what a goal counts. */
export function amountOf(goal: Progress, amount: number): string {
  if (goal.kind === "clear") return count(amount, "gem");
  if (goal.kind === "score") return count(amount, "point");
  if (goal.kind === "collect") {
    const gem = pieceName(goal.of).toLowerCase();
    return count(amount, gem, `${gem.replace(/y$/, "ie").replace(/[xz]$/, "$&e")}s`);
  }
  const isLayered = goal.of === "ice" || goal.of === "crates";
  return isLayered ? `${count(amount, "layer")} of ${goal.of}` : count(amount, goal.of.slice(0, -1));
}

export function goalName(goal: Progress): string {
  const removing = { ice: "Melt", crates: "Break", chains: "Break", coins: "Bring down", gems: "Clear" };
  if (goal.kind !== "remove") {
    return `${{ clear: "Clear", collect: "Collect", score: "Score" }[goal.kind]} ${amountOf(goal, goal.needs)}`;
  }
  return `${removing[goal.of]} ${goal.of === "ice" ? "all the ice" : `every ${goal.of.slice(0, -1)}`}`;
}

/** "9 gems and 2 crates", or nothing if the goal is met. */
export function stillNeeded({ goals }: Snapshot): string {
  const open = goals.filter(({ has, needs }) => has < needs);
  return lists.format(open.map((goal) => amountOf(goal, goal.needs - goal.has)));
}

/** What is left to do, and what there is to do it with. */
export function standing(state: Snapshot): string {
  const needed = stillNeeded(state);
  return sentences(
    needed && `${needed} to go.`,
    state.moves_left === null
      ? `${count(state.moves, "move")} made.`
      : `${count(state.moves_left, "move")} left.`,
    state.score > 0 && `Score ${figure(state.score)}.`,
  );
}

/** What a move did. */
export function moveReport(events: readonly GameEvent[], cleared: number, width: number): string {
  const times = (type: GameEvent["type"]) => events.filter((event) => event.type === type).length;
  const coins = events.filter((event) => event.type === "remove" && event.piece === "C").length;
  const made = events.flatMap((event) =>
    event.type === "make"
      ? `Made a ${pieceName(event.special).toLowerCase()} at ${placeName(restingCell(event, events), width)}.`
      : [],
  );
  return sentences(
    `Cleared ${count(cleared, "gem")}${times("wave") > 1 ? ` in ${times("wave")} waves` : ""}.`,
    times("fire") > 0 && `Fired ${count(times("fire"), "special")}.`,
    times("crack") > 0 && `${count(times("crack"), "hit")} on crates.`,
    times("unchain") > 0 && `Broke ${count(times("unchain"), "chain")}.`,
    times("melt") > 0 && `Melted ${count(times("melt"), "layer")} of ice.`,
    coins > 0 && `Brought down ${count(coins, "coin")}.`,
    made.length > 3 ? `Made ${made.length} specials.` : sentences(...made),
  );
}

/** Where a new special came to rest, or went off. */
function restingCell(made: GameEvent & { cell: number }, events: readonly GameEvent[]): number {
  let { cell } = made;
  for (const event of events.slice(events.indexOf(made))) {
    if (event.type === "remove" && event.cell === cell) break;
    if ("from" in event && event.from === cell) cell = event.to;
  }
  return cell;
}

export function refusalReason(refusal: Refusal, { mode, min_group }: LevelInfo): string {
  const reasons: Record<Refusal, string> = {
    game_over: "The game is over.",
    off_board: "That is not on the board.",
    not_movable: "That swap needs two pieces that can move.",
    not_adjacent: "Those two are not neighbours.",
    no_match:
      mode === "tap" ? `A group needs ${min_group} or more gems.` : "That swap makes no line of three.",
    refill_exhausted: "The queue has too few gems left for that move.",
    endless_cascade: "That move would start a cascade with no end.",
  };
  return reasons[refusal];
}

export function mistakesMade({ mistakes }: Snapshot, { mistake_limit }: LevelInfo): string {
  return mistake_limit === null ? "" : `Mistake ${figure(mistakes)} of ${figure(mistake_limit)}.`;
}

export function fixedReason(content: string): string {
  return content.endsWith("!")
    ? "A chained gem cannot move. Match it to break the chain."
    : "A crate cannot move. Match beside it to break it.";
}

export const SHUFFLED = "No move was possible, so the gems were shuffled.";

/** Why the game cannot go on, or nothing if it can. */
export function verdict(state: Snapshot, { has_goal }: LevelInfo, player: Player): string {
  const wayOut = player === "replay" ? "" : state.can_undo ? "Undo or restart." : "Restart to try again.";
  const won = { you: "You won", solver: "The solver won", replay: "This game was won" }[player];
  if (state.blocked) return `Every move that is left would be refused. ${wayOut}`;
  return {
    playing: "",
    won: `${won} in ${count(state.moves, "move")}, with ${count(state.score, "point")}.`,
    out_of_moves: has_goal ? "Out of moves." : `That was the last move: ${count(state.score, "point")}.`,
    stuck: `No move is possible. ${wayOut}`,
    locked: player === "replay" ? "The board was locked." : "The board is locked until you restart.",
  }[state.status];
}

export function howToPlay({ mode, min_group, meta }: LevelInfo): string {
  const plain =
    mode === "tap"
      ? `Tap a group of ${min_group} or more gems of one kind.`
      : "Choose a gem, then a neighbour, to line up three of a kind.";
  return meta.tip || plain;
}
