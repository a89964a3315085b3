/** What the screen says, to the eye and to a screen reader. */

import { count, plural } from "../app/words";
import { pieceName, readPiece } from "../art";
import { coverAt, type Position } from "../art/position";
import { placeName } from "../board";
import type { GameEvent, Level, LevelInfo, Move, Progress, Refusal, Snapshot } from "../engine";
import type { Player } from "./options";
import { nounOf, remedy, sentences } from "./traits";

export { sentences };

const numbers = new Intl.NumberFormat("en");
const lists = new Intl.ListFormat("en-GB");

export function figure(number: number): string {
  return numbers.format(number);
}

export function cellsOf(move: Move): number[] {
  return move.startsWith("+") ? [] : (move.match(/\d+/g) ?? []).map(Number);
}

/** "Swap row 3, column 3 with row 3, column 4". With `contents`, it names the pieces too. */
export function moveName(move: Move, { width, kinds }: Level, contents?: readonly string[]): string {
  const [from, to] = cellsOf(move).map((cell) => {
    const piece = contents && `the ${pieceName(contents[cell] ?? "", kinds).toLowerCase()} at `;
    return `${piece ?? ""}${placeName(cell, width)}`;
  });
  return to ? `Swap ${from} with ${to}` : `Tap ${from}`;
}

/** Whether a goal counts the layers of what it names, which are then no things of their own. */
function isLayered(name: string, { kinds }: Level): boolean {
  const kind = kinds.find((each) => each.name === name);
  if (kind?.counts !== "layers" || kind.colored || kind.exits || kind.role === "special") return false;
  return !kind.loose || kind.layers > 1;
}

/** "12 gems", "3 layers of ice": so much of what a goal counts. */
export function amountOf(goal: Progress, amount: number, level: Level): string {
  if (goal.kind === "clear") return count(amount, "gem");
  if (goal.kind === "score") return count(amount, "point");
  const noun = nounOf(goal.of, level);
  if (level.kinds.some(({ name, endless }) => name === goal.of && endless))
    return count(amount, `${noun} hit`);
  if (!isLayered(goal.of, level)) return count(amount, noun, plural(noun));
  return `${count(amount, "layer")} of ${goal.of === plural(noun) ? goal.of : noun}`;
}

const REMOVALS = new Map([
  ["ice", "Melt all the ice"],
  ["crates", "Break every crate"],
  ["chains", "Break every chain"],
  ["coins", "Bring down every coin"],
  ["gems", "Clear every gem"],
  ["walls", "Break every brick wall"],
]);

export function goalName(goal: Progress, level: Level): string {
  const kind = "of" in goal ? level.kinds.find(({ name }) => name === goal.of) : undefined;
  if (goal.kind === "remove") {
    // Stuff that lies about in layers, or grows, is not counted in pieces.
    const isStuff =
      kind?.spreads?.length || (isLayered(goal.of, level) && kind?.layers === 1 && !kind.matches);
    return REMOVALS.get(goal.of) ?? `Clear ${isStuff ? "all the" : "every"} ${nounOf(goal.of, level)}`;
  }
  if (kind?.endless) return `Hit the ${nounOf(kind.name, level)} ${count(goal.needs, "time")}`;
  if (kind?.role === "special") return `Set off ${amountOf(goal, goal.needs, level)}`;
  return `${{ clear: "Clear", collect: "Collect", score: "Score" }[goal.kind]} ${amountOf(goal, goal.needs, level)}`;
}

/** "9 gems and 2 crates", or nothing if the goal is met. */
export function stillNeeded({ goals }: Snapshot, level: Level): string {
  const open = goals.filter(({ has, needs }) => has < needs);
  return lists.format(open.map((goal) => amountOf(goal, goal.needs - goal.has, level)));
}

/** The piece whose fuse is the shortest, and its cell. */
function shortestFuse({ cells }: Snapshot, level: Level) {
  const fuses = cells.flatMap((token, cell) => {
    const piece = readPiece(token, level.kinds);
    return piece?.kind.fuse
      ? { left: piece.count, name: `${nounOf(piece.kind.name, level)} at ${placeName(cell, level.width)}` }
      : [];
  });
  return fuses.sort((a, b) => a.left - b.left)[0];
}

/** Why a game was lost, with no full stop. */
export function causeOfLoss(state: Snapshot, level: Level): string {
  if (state.status === "exploded") return `The ${shortestFuse(state, level)?.name ?? "fuse"} ran out`;
  return state.status === "stuck" ? "No move is possible" : "Out of moves";
}

/** What is left to do, and what there is to do it with. */
export function standing(state: Snapshot, level: Level): string {
  const [needed, fuse] = [stillNeeded(state, level), shortestFuse(state, level)];
  return sentences(
    needed && `${needed} to go.`,
    state.moves_left === null
      ? `${count(state.moves, "move")} made.`
      : `${count(state.moves_left, "move")} left.`,
    fuse && fuse.left > 0 && `The ${fuse.name} has ${count(fuse.left, "move")} left.`,
    state.score > 0 && `Score ${figure(state.score)}.`,
  );
}

/** What happened to a level's own kinds, as a verb and a token. */
function deedOf(event: GameEvent, { kinds }: Level): [verb: string, token: string] | undefined {
  if (event.type === "chip") return ["Hit", event.piece];
  if (event.type === "leave") return ["Brought out", event.piece];
  if (event.type === "peel") return [event.left ? "Hit" : "Removed", event.cover];
  if (event.type === "breach") return [event.layers ? "Hit" : "Removed", "walls"];
  if (event.type === "cover") return ["Spread", event.cover];
  if (event.type === "place" && event.cause === "spreads") return ["Spread", event.piece];
  if (event.type !== "remove" && event.type !== "spawn") return undefined;
  const piece = readPiece(event.piece, kinds);
  if (piece?.isBase || piece?.kind.role === "special") return undefined;
  return [event.type === "spawn" ? "Came in" : "Removed", event.piece];
}

/** "Hit: icing in 2 cells. Spread: moss in 1 cell." */
function deeds(events: readonly GameEvent[], level: Level): string[] {
  const tallies = new Map<string, number>();
  for (const [verb, token] of events
    .map((event) => deedOf(event, level))
    .filter((deed) => deed !== undefined)) {
    const what = `${verb}: ${nounOf(token, level)}`;
    tallies.set(what, (tallies.get(what) ?? 0) + 1);
  }
  return [...tallies].map(([what, times]) => `${what}, ${count(times, "cell")}.`);
}

/** What a move did. */
export function moveReport(events: readonly GameEvent[], cleared: number, level: Level): string {
  const times = (...types: GameEvent["type"][]) => events.filter(({ type }) => types.includes(type)).length;
  const coins = events.filter((event) => event.type === "remove" && event.piece === "C").length;
  const made = events.flatMap((event) => {
    if (event.type !== "make" && (event.type !== "place" || event.cause !== "match")) return [];
    const name = pieceName(event.type === "make" ? event.special : event.piece, level.kinds).toLowerCase();
    return `Made ${/^[aeiou]/.test(name) ? "an" : "a"} ${name} at ${placeName(restingCell(event, events), level.width)}.`;
  });
  return sentences(
    times("boost") > 0 && "Used a booster.",
    `Cleared ${count(cleared, "gem")}${times("wave") > 1 ? ` in ${times("wave")} waves` : ""}.`,
    times("fire", "blast") > 0 && `Fired ${count(times("fire", "blast"), "special")}.`,
    times("crack") > 0 && `${count(times("crack"), "hit")} on crates.`,
    times("unchain") > 0 && `Broke ${count(times("unchain"), "chain")}.`,
    times("melt") > 0 && `Melted ${count(times("melt"), "layer")} of ice.`,
    coins > 0 && `Brought down ${count(coins, "coin")}.`,
    ...deeds(events, level),
    times("convey") > 0 && "The belt moved.",
    made.length > 3 ? `Made ${made.length} specials.` : sentences(...made),
  );
}

/** Where a new special came to rest, or went off. */
function restingCell(made: GameEvent & { cell: number }, events: readonly GameEvent[]): number {
  let { cell } = made;
  for (const event of events.slice(events.indexOf(made))) {
    if (event.type === "remove" && event.cell === cell) break;
    if (event.type === "travel" && event.path[0] === cell) cell = event.path.at(-1) ?? cell;
    else if (event.type === "convey" && event.cells.includes(cell)) {
      cell = event.cells[(event.cells.indexOf(cell) + 1) % event.cells.length] ?? cell;
    } else if (event.type !== "seek" && "to" in event && event.from === cell) cell = event.to;
  }
  return cell;
}

export function refusalReason(refusal: Refusal, { mode, min_group }: LevelInfo): string {
  const reasons: Record<Refusal, string> = {
    game_over: "The game is over.",
    off_board: "That is not on the board.",
    not_movable: "That swap needs two pieces that can move, with a free way between them.",
    not_adjacent: "Those two are not neighbours.",
    no_match:
      mode === "tap" ? `A group needs ${min_group} or more gems.` : "That swap makes no line of three.",
    refill_exhausted: "The queue has too few gems left for that move.",
    no_target: "That booster has nothing to do there.",
    endless_cascade: "That move would start a cascade with no end.",
  };
  return reasons[refusal];
}

export function mistakesMade({ mistakes }: Snapshot, { mistake_limit }: LevelInfo): string {
  return mistake_limit === null ? "" : `Mistake ${figure(mistakes)} of ${figure(mistake_limit)}.`;
}

/** Why a cell's piece does not move, and what to do about it. */
export function fixedReason(position: Position, cell: number, level: Level): string {
  const cover = coverAt(position, cell);
  const name = readPiece(cover ?? position.cells[cell] ?? "", level.kinds)?.kind.name;
  const kind = level.kinds.find((each) => each.name === name);
  if (!kind) return "That cannot move.";
  const noun = nounOf(kind.name, level);
  const article = /^[aeiou]/.test(noun) ? "An" : "A";
  const state = cover ? `Nothing moves under the ${noun}.` : `${article} ${noun} cannot move.`;
  return `${state} ${remedy(kind, level)}`;
}

export const SHUFFLED = "No move was possible, so the gems were shuffled.";

/** Why the game cannot go on, or nothing if it can. */
export function verdict(state: Snapshot, level: Level, player: Player): string {
  const wayOut = player === "replay" ? "" : state.can_undo ? "Undo or restart." : "Restart to try again.";
  const helped = state.boosters > 0 ? ` and ${count(state.boosters, "booster")}` : "";
  const won = { you: "You won", solver: "The solver won", replay: "This game was won" }[player];
  if (state.blocked) return `Every move that is left would be refused. ${wayOut}`;
  return {
    playing: "",
    won: `${won} in ${count(state.moves, "move")}, with ${count(state.score, "point")}${helped}.`,
    exploded: `${causeOfLoss(state, level)}. ${wayOut}`,
    out_of_moves: level.has_goal
      ? "Out of moves."
      : `That was the last move: ${count(state.score, "point")}.`,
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
