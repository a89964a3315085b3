import { button, fill, h } from "../../ui";
import type { Studio } from "../context";
import { readGrid } from "../engine";
import { failureText } from "../messages";
import { resized } from "./painting";

/** Makes rows of cells the board, and keeps the ice that still has a cell. Throws if they are no grid. */
export function pasteGrid({ editor, voice }: Studio, rows: string): void {
  const { setup, text } = editor;
  if (!setup) throw new Error("the level's text has an error; mend that first");
  const { width, height, board } = readGrid(rows, text);
  const ice = resized(setup, width, height, "?").ice.map((layers, cell) =>
    board[cell] === "#" ? 0 : layers,
  );
  const problem = editor.change({ width, height, board, ice });
  if (problem) throw new Error(problem.message);
  voice.toast(`The grid is now the board, ${width} × ${height}.`);
}

/** The way to paste on a phone, and to mend a grid that would not go in. */
export function openPaste(studio: Studio, rows = "", failure?: unknown): void {
  const input = h(
    "textarea",
    {
      class: "studio-rows",
      rows: 8,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      autofocus: true,
      placeholder: "#  R  S  #\n?  X2 ?  ?\n?  ?  E! ?",
    },
    rows,
  );
  const trouble = h(
    "div",
    { class: "studio-trouble", role: "alert" },
    failure !== undefined && failureText(failure),
  );
  function run() {
    try {
      pasteGrid(studio, input.value);
      dialog.close();
    } catch (error) {
      fill(trouble, failureText(error));
    }
  }
  const dialog = studio.voice.dialog("Paste a grid", [
    h("label", { class: "field" }, "Rows of cells, from a spreadsheet or typed", input),
    trouble,
    button({ label: "Make it the board", look: "primary", run }),
  ]);
}
