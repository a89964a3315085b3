import { h } from "../ui";
import type { Studio } from "./context";

const STEPS = [
  "Choose a brush and paint. A random gem is dealt anew in every game.",
  "Press + for more pieces, or to make your own. Switch to Flow to draw gravity, portals, belts and walls.",
  "Set the goal under Settings, or write it under Text.",
  "Bots play after each change. Click their curve to set the move limit.",
  "Play it, then save the file or share a link. Until then, every change is kept in this browser.",
];

const ON_THE_BOARD = {
  Arrows: "Move",
  "Enter Space": "Paint with the brush",
  "Shift+Arrows": "Paint while moving",
  "Ctrl+Arrows": "Move the whole drawing",
  "R S E T A P O D ?": "Paint a gem",
  "- | * @ C": "A rocket, bomb, prism or coin",
  "X !": "A crate (again for layers), a chain",
  "0 1 2 3": "Layers of ice",
  "# .": "A hole, an empty cell",
  "Delete Right-click": "Erase",
  "Shift+drag": "Paint a rectangle",
  "Alt+click": "Take the brush from a cell",
};

const IN_THE_FLOW = {
  Enter: "Mark a cell, or an end of a portal; finish a belt",
  "Shift+Arrows": "Draw gravity or a belt; put a wall on that side",
  Escape: "Drop what is half drawn",
};

const ANYWHERE = {
  "Ctrl+Z": "Undo",
  "Ctrl+Shift+Z Ctrl+Y": "Redo",
  "Ctrl+Enter": "Play",
  "Ctrl+S": "Save the file",
  "Ctrl+O": "Open a file",
  "Ctrl+V": "Paste a spreadsheet's grid, a level or a link",
};

export function openHelp({ voice }: Studio): void {
  const table = (keys: Record<string, string>) =>
    h(
      "dl",
      { class: "studio-keys" },
      Object.entries(keys).map(([all, effect]) => [
        h(
          "dt",
          null,
          all.split(" ").map((key) => [h("kbd", null, key), " "]),
        ),
        h("dd", null, effect),
      ]),
    );
  voice.dialog("How the studio works", [
    h(
      "ol",
      { class: "studio-causes" },
      STEPS.map((step) => h("li", null, step)),
    ),
    h("h3", null, "On the board"),
    table(ON_THE_BOARD),
    h("h3", null, "With a flow tool"),
    table(IN_THE_FLOW),
    h("h3", null, "Anywhere (⌘ for Ctrl on a Mac)"),
    table(ANYWHERE),
  ]);
}
