import "./help.css";
import { count } from "../app/words";
import { pieceIcon } from "../art";
import type { LevelInfo, Snapshot } from "../engine";
import { type Child, h, openDialog } from "../ui";
import { isPuzzle } from "./adviser";
import { goalName, sentences } from "./words";

export const KEYS: [keys: string[], does: string][] = [
  [["Arrows", "W A S D"], "Move the cursor"],
  [["Enter", "Space"], "Choose the piece under it"],
  [["Esc"], "Let go"],
  [["H"], "Hint"],
  [["L"], "List the legal moves"],
  [["G"], "Say what is left to do"],
  [["U"], "Undo, where nothing is left to chance"],
  [["R"], "Restart"],
  [["?"], "How to play this level"],
  [["Esc Esc"], "Hide the game behind a spreadsheet, or bring it back"],
];

interface Explained {
  piece: string;
  name: string;
  text: string;
}

/** The specials and blockers that a level has, or can make. */
function piecesOf({ cells, ice, specials, mode }: LevelInfo): Explained[] {
  const has = (pattern: RegExp) => cells.some((cell) => pattern.test(cell));
  const special = (kind: (typeof specials)[number], line: string, group: number) =>
    specials.includes(kind) && `Made by ${mode === "tap" ? `a group of ${group}` : line}.`;
  const rocket = special("rocket", "four in a line", 5);
  const bomb = special("bomb", "an L or a T", 7);
  const prism = special("prism", "five in a line", 9);
  const all: [present: unknown, piece: string, name: string, text: string][] = [
    [rocket || has(/[-|]/), "-", "Rocket", sentences("Clears its row or column.", rocket)],
    [bomb || has(/\*/), "*", "Bomb", sentences("Clears all within two steps.", bomb)],
    [prism || has(/@/), "@", "Prism", sentences("Clears one colour.", prism)],
    [ice.some(Boolean), "ice3", "Ice", "Each match on top of it melts a layer."],
    [has(/X/), "X", "Crate", "Each match beside it breaks a layer."],
    [has(/!/), "R!", "Chain", "Holds a gem still until it is matched."],
    [has(/C/), "C", "Coin", "Bring it down to the bottom of its column."],
  ];
  return all.filter(([present]) => present).map(([, piece, name, text]) => ({ piece, name, text }));
}

function legend(pieces: Explained[]): HTMLElement {
  const item = ({ piece, name, text }: Explained) =>
    h("li", null, pieceIcon(piece, 40), h("span", null, h("b", null, name), ` ${text}`));
  return h("ul", { class: "play-legend" }, pieces.map(item));
}

function basics({ mode, min_group }: LevelInfo): string {
  return mode === "tap"
    ? `Tap a group of ${min_group} or more touching gems of one kind to clear it.`
    : "Choose a gem and then a neighbour, or drag one onto the other. Three or more of a kind in a line clear.";
}

/** The short of it, for a screen with room beside the board. */
export function guide(level: LevelInfo): HTMLElement {
  const pieces = piecesOf(level);
  return h(
    "div",
    { class: "play-guide" },
    h("p", { class: "play-guide-title" }, "How to play"),
    pieces.length < 5 && h("p", null, basics(level)),
    pieces.length > 0 && legend(pieces.slice(-5)),
  );
}

function section(title: string, ...body: Child[]): HTMLElement {
  const parts = body.map((part) => (typeof part === "string" ? h("p", null, part) : part));
  return h("section", { class: "play-help" }, h("h3", null, title), parts);
}

function falling({ mode, refill }: LevelInfo): string {
  return sentences(
    "When gems clear, those above them fall.",
    refill === "random" && "New gems drop in at random: nothing is rigged for you or against you.",
    refill === "queue" &&
      "New gems come from the queue, in the order shown. They fill the leftmost column first, from the bottom up. A move that needs more than the queue has left is refused.",
    refill === "none" && "No new gems come.",
    mode === "swap" && "If they land in a line, that clears too, and so on: a cascade, all for one move.",
  );
}

export function openHelp(level: LevelInfo, { goals }: Snapshot, parent: Element): void {
  const { mode, move_limit, mistake_limit, meta } = level;
  const pieces = piecesOf(level);
  const aim = sentences(
    ...goals.map((goal) => `${goalName(goal)}.`),
    goals.length === 0 && "Score as much as you can.",
    move_limit !== null && `You have ${count(move_limit, "move")}.`,
  );
  const firing =
    mode === "tap"
      ? "Tap a special to fire it. Two side by side fire as one, and do much more."
      : "Swap a special, or choose it twice, to fire it. Two swapped together do much more.";
  const keys = KEYS.map(([names, does]) => [
    h(
      "dt",
      null,
      names.map((name) => [h("kbd", null, name), " "]),
    ),
    h("dd", null, does),
  ]);
  const body = [
    section("The goal", aim, basics(level)),
    mode === "swap" &&
      section(
        "Why a swap goes back",
        "A swap must make a line, across or upright. If it makes none, the gems go back and no move is spent. Diagonal gems are not neighbours.",
      ),
    mistake_limit !== null &&
      section(
        "Mistakes",
        `A move that is refused is a mistake. After ${count(mistake_limit, "mistake")} the board locks until you restart. Undo does not take a mistake back.`,
      ),
    section(mode === "swap" ? "Cascades and new gems" : "Falling gems", falling(level)),
    pieces.length > 0 &&
      section("Pieces", legend(pieces), pieces.some(({ piece }) => "-*@".includes(piece)) && firing),
    isPuzzle(level) &&
      section(
        "How the shortest route is proved",
        "Nothing here is left to chance, so the solver can try every route of one move, then every route of two, and so on. The first win that it meets is the shortest, since all shorter routes have been tried. If its budget ends first, it says so.",
      ),
    section("Keys", h("dl", { class: "play-keys" }, keys)),
    section(
      "Just for fun",
      "The game runs in your browser, with no account, and nothing leaves your device. It is for fun, and measures nobody’s ability.",
    ),
    (meta.author || meta.source) && section("This level", meta.author && `By ${meta.author}.`, meta.source),
  ];
  openDialog({ title: "How to play", body, parent });
}
