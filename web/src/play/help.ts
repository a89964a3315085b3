import "./guide.css";
import "./help.css";
import { count } from "../app/words";
import { pieceIcon } from "../art";
import { type Level, type LevelInfo, positionOf, type Snapshot } from "../engine";
import { type Child, h, openDialog } from "../ui";
import { isPuzzle } from "./adviser";
import { type Topic, topicsOf } from "./traits";
import { goalName, sentences } from "./words";

const KEYS: [keys: string[], does: string][] = [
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

/** A phone has no keys to list, unless one has been pressed. */
let hasKeyboard = matchMedia("(any-hover: hover)").matches;
addEventListener("keydown", () => {
  hasKeyboard = true;
});

export function keyList(): HTMLElement | undefined {
  const rows = KEYS.map(([names, does]) => [
    h(
      "dt",
      null,
      names.map((name) => [h("kbd", null, name), " "]),
    ),
    h("dd", null, does),
  ]);
  return hasKeyboard ? h("dl", { class: "play-keys" }, rows) : undefined;
}

function legend(topics: Topic[], { kinds }: Level): HTMLElement {
  const item = ({ picture, name, text }: Topic) =>
    h("li", null, pieceIcon(picture, 44, false, kinds), h("span", null, h("b", null, name), ` ${text}`));
  return h("ul", { class: "play-legend" }, topics.map(item));
}

function basics({ mode, min_group }: LevelInfo): string {
  return mode === "tap"
    ? `Tap a group of ${min_group} or more touching gems of one kind to clear it.`
    : "Choose a gem and then a neighbour, or drag one onto the other. Three or more of a kind in a line clear.";
}

/** The short of it, for a screen with room beside the board. */
export function guide(level: Level, state: Snapshot): HTMLElement {
  const topics = topicsOf(level, positionOf(level, state));
  // What is in the way needs more saying than the specials, which every level has.
  const isSpecial = ({ id }: Topic) =>
    Number(level.kinds.some(({ name, role }) => name === id && role === "special"));
  return h(
    "div",
    { class: "play-guide" },
    h("p", { class: "play-guide-title" }, "How to play"),
    topics.length < 2 && h("p", null, basics(level)),
    topics.length > 0 && legend(topics.toSorted((a, b) => isSpecial(a) - isSpecial(b)).slice(0, 3), level),
  );
}

/** Folded away, for those who want more than the goal and the pieces. */
function section(title: string, ...body: Child[]): HTMLElement {
  const parts = body.map((part) => (typeof part === "string" ? part && h("p", null, part) : part));
  return h("details", { class: "play-help" }, h("summary", null, title), parts);
}

function falling({ mode, refill }: LevelInfo): string {
  return sentences(
    "When gems clear, others fall into the gaps.",
    refill === "random" && "New gems drop in at random: nothing is rigged for you or against you.",
    refill === "queue" &&
      "New gems come from the queue, in the order shown. They fill the leftmost column first, from the bottom up. A move that needs more than the queue has left is refused.",
    refill === "none" && "No new gems come.",
    mode === "swap" && "If they land in a line, that clears too, and so on: a cascade, all for one move.",
  );
}

export function openHelp(level: Level, state: Snapshot, parent: Element): void {
  const { mode, move_limit, mistake_limit, meta } = level;
  const topics = topicsOf(level, positionOf(level, state));
  const aim = sentences(
    ...state.goals.map((goal) => `${goalName(goal, level)}.`),
    state.goals.length === 0 && "Score as much as you can.",
    move_limit !== null && `You have ${count(move_limit, "move")}.`,
  );
  const hasSpecials = level.kinds.some(
    ({ name, role }) => role === "special" && topics.some(({ id }) => id === name),
  );
  const combos =
    mode === "tap"
      ? "Two specials side by side fire as one, and do much more."
      : "Two specials swapped with each other fire as one, and do much more.";
  const keys = keyList();
  const body = [
    h("p", null, h("b", null, aim), " ", basics(level)),
    topics.length > 0 && legend(topics, level),
    hasSpecials && h("p", null, combos),
    mode === "swap" &&
      section(
        "Why a swap goes back",
        "A swap must make a match or fire a special. If it does neither, the gems go back and no move is spent. Diagonal gems are not neighbours.",
      ),
    mistake_limit !== null &&
      section(
        "Mistakes",
        `A move that is refused is a mistake. After ${count(mistake_limit, "mistake")} the board locks until you restart. Undo does not take a mistake back.`,
      ),
    section(mode === "swap" ? "Cascades and new gems" : "Falling gems", falling(level)),
    isPuzzle(level) &&
      section(
        "How the shortest route is proved",
        "Nothing here is left to chance, so the solver can try every route of one move, then every route of two, and so on. The first win that it meets is the shortest, since all shorter routes have been tried. If its budget ends first, it says so.",
      ),
    keys && section("Keys", keys),
    section(
      "Just for fun",
      "The game runs in your browser, with no account, and nothing leaves your device. It is for fun, and measures nobody’s ability.",
    ),
    (meta.author || meta.source) && section("This level", meta.author && `By ${meta.author}.`, meta.source),
  ];
  openDialog({ title: "How to play", body, parent });
}
