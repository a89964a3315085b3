import "./help.css";
import { BOOSTER_NAMES, BOOSTERS } from "../app/boosters";
import type { Visit } from "../app/router";
import { pieceIcon } from "../art";
import { keyList } from "../play/help";
import { type Child, h } from "../ui";
import { showScenicPage } from "./scenic";

/** The chapter whose scenery stands behind: the meadow. */
const SCENE = 0;

const SPECIALS = [
  ["-", "Rocket", "From a line of four, or a group of five. Clears its row or its column."],
  ["*", "Bomb", "From an L or a T, or a group of seven. Clears everything within two steps."],
  ["@", "Prism", "From a line of five, or a group of nine. Clears every gem of one colour."],
] as const;

const BLOCKERS = [
  ["ice2", "Ice", "Lies under the gems. Each clear on top of it melts a layer."],
  ["X", "Crate", "Stays put. Each match beside it breaks a layer."],
  ["R!", "Chain", "Holds a gem in place. Match the gem to set it free."],
  ["C", "Coin", "Clear the way below it, until it reaches the floor."],
] as const;

const section = (title: string, ...content: Child[]) =>
  h("section", { class: "card" }, h("h2", null, title), content);

const paragraphs = (...texts: string[]) => texts.map((text) => h("p", null, text));

function pieces(entries: readonly (readonly [string, string, string])[]): HTMLElement {
  const rows = entries.map(([piece, name, text]) =>
    h("li", null, pieceIcon(piece, 44), h("p", null, h("b", null, name), " ", text)),
  );
  return h("ul", { class: "help-pieces" }, rows);
}

export function showHelp({ root }: Visit): void {
  const keys = keyList();
  const sections = [
    section(
      "How to play",
      h(
        "div",
        { class: "help-gems" },
        [..."RSETAPOD"].map((gem) => pieceIcon(gem, 40)),
      ),
      paragraphs(
        "Swipe a gem towards a neighbour, or choose one and then the other, to line up three or more of a kind. " +
          "A swap that makes no line goes back, and uses no move.",
        "Gems fall into the gaps, and any new line clears by itself: a cascade.",
        "In a tap level, tap a group of gems that touch instead. Reach the goal before the moves run out.",
      ),
    ),
    section(
      "Specials",
      pieces(SPECIALS),
      paragraphs(
        "Swap a special to fire it, or tap it twice; in a tap level, once. Two together make a bigger blast.",
      ),
    ),
    section(
      "In the way",
      pieces(BLOCKERS),
      paragraphs("Later chapters bring many more. Each level’s own help explains what is on its board."),
    ),
    section(
      "Boosters",
      pieces(BOOSTER_NAMES.map((name) => [`booster ${name}`, BOOSTERS[name].label, BOOSTERS[name].prompt])),
      paragraphs(
        "Stars and finished chapters earn them. None is for sale, and every level can be won without.",
      ),
    ),
    keys && section("Keys", keys),
    section(
      "Fair play",
      paragraphs(
        "Each attempt at a level is dealt from a new random seed, and the seed alone decides what falls. " +
          "The game never looks at how you are doing. Three levels are always open, so no single one bars the way.",
        "A puzzle hides nothing. The solver tries every sequence of one move, then of two, and so on, " +
          "so the first win that it meets is the shortest: that is par.",
      ),
    ),
    section(
      "Yours alone",
      paragraphs(
        "Nothing leaves this device. Every move is saved in this browser, and Settings can export it all.",
        "After one visit the game plays offline. To install it, choose Install or Add to Home Screen in your browser’s menu.",
        "Gemfall is for fun, and measures nobody’s ability.",
      ),
    ),
  ];
  showScenicPage(root, SCENE, "Help", null, h("div", { class: "help" }, sections));
}
