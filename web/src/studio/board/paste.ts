import { boardPicture, pieceName } from "../../art";
import { button, fill, h, setAttribute } from "../../ui";
import type { Studio } from "../context";
import { readGrid } from "../engine";
import { GEMS } from "../form/formats";
import { failureText } from "../messages";
import { type Drawing, MAX_SIDE, resized, withBoard } from "./painting";
import { readSheet, type Sheet, trimmed } from "./sheet";

const PREVIEW_PX = 150;
/** With more names than this, what was pasted is prose. */
const MOST_NAMES = 24;
const CELLS = [...GEMS, "?", "#", ".", "X", "X2", "X3", "C", "-", "|", "*", "@"];
/** What other games call the colours. */
const COLOURS: Record<string, string> = {
  g: "E",
  green: "E",
  b: "S",
  blue: "S",
  y: "T",
  yellow: "T",
  red: "R",
};

/** What each of a sheet's names stands for, as the engine names cells. */
type Meanings = Map<string, string>;

/** A range in which every name is a cell becomes the board at once. For anything else the designer is asked. */
export function pasteGrid(studio: Studio, rows: string): void {
  try {
    const sheet = sheetOf(rows);
    const meanings = knownIn(studio, sheet);
    if (rows.includes("\t") && sheet.flat().every((name) => meanings.has(name))) {
      makeBoard(studio, drawingOf(sheet, meanings));
      return;
    }
  } catch {
    // The dialog says what is wrong.
  }
  openPaste(studio, rows);
}

function sheetOf(rows: string): Sheet {
  const whole = readSheet(rows);
  const fits = (sheet: Sheet) => sheet.length <= MAX_SIDE && sheet.every((row) => row.length <= MAX_SIDE);
  const sheet = fits(whole) ? whole : trimmed(whole);
  if (!fits(sheet)) throw new Error(`a board has at most ${MAX_SIDE} rows and ${MAX_SIDE} columns`);
  const lengths = sheet.map((row) => row.length);
  const odd = lengths.findIndex((length) => length !== lengths[0]);
  if (odd > 0)
    throw new Error(`rows 1 and ${odd + 1} differ in length: ${lengths[0]} and ${lengths[odd]} cells`);
  return sheet;
}

/** The names that the level already has a meaning for. */
function knownIn({ editor }: Studio, sheet: Sheet): Meanings {
  const meanings: Meanings = new Map();
  for (const name of new Set(sheet.flat())) {
    try {
      // Twice, since a lone word would be read as a row of signs.
      const [cell, , third] = readGrid(`${name} ${name}`, editor.text, editor.load).board;
      if (cell && !third) meanings.set(name, cell);
    } catch {
      // It is no cell, so the designer is asked.
    }
  }
  return meanings;
}

/** A meaning for every name: a blank is a hole, a colour its gem, and any other name a gem not yet taken. */
function guessed(names: readonly string[], known: Meanings): Meanings {
  const meanings = new Map([["", "#"], ...known]);
  for (const name of names) {
    const gem = Object.hasOwn(COLOURS, name.toLowerCase()) && COLOURS[name.toLowerCase()];
    if (gem && !meanings.has(name)) meanings.set(name, gem);
  }
  for (const name of names.filter((name) => !meanings.has(name)))
    meanings.set(name, GEMS.find((gem) => ![...meanings.values()].includes(gem)) ?? "?");
  return meanings;
}

function drawingOf(sheet: Sheet, meanings: Meanings): Pick<Drawing, "width" | "height" | "board"> {
  const board = sheet.flat().map((name) => meanings.get(name) ?? "?");
  return { width: sheet[0]?.length ?? 0, height: sheet.length, board };
}

/** Keeps the ice, the covers and the flow that still have a cell. */
function makeBoard({ editor, voice }: Studio, { width, height, board }: ReturnType<typeof drawingOf>): void {
  if (!editor.setup) throw new Error("the level's text has an error; mend that first");
  const problem = editor.change(withBoard(resized(editor.setup, width, height, "?"), board));
  if (problem) throw new Error(problem.message);
  voice.toast(`The grid is now the board, ${width} × ${height}.`);
}

/** The way to paste on a phone, and to say what a grid's own signs and blanks stand for. */
export function openPaste(studio: Studio, rows = ""): void {
  const chosen: Meanings = new Map();
  let drawing: ReturnType<typeof drawingOf> | undefined;
  const input = h(
    "textarea",
    {
      class: "studio-rows",
      rows: 6,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      autofocus: true,
      placeholder: "#  R  S  #\n?  X2 ?  ?\n?  ?  E! ?",
      oninput: read,
    },
    rows,
  );
  const key = h("div", { class: "studio-key" });
  const preview = h("figure", { class: "studio-preview" });
  const trouble = h("div", { class: "studio-trouble", role: "alert" });
  const submit = button({ label: "Make it the board", look: "primary", run });

  function read() {
    drawing = undefined;
    for (const part of [key, preview, trouble]) fill(part);
    try {
      if (input.value.trim()) offer(sheetOf(input.value));
    } catch (error) {
      fill(trouble, failureText(error));
    }
    setAttribute(submit, "aria-disabled", !drawing);
  }

  function offer(sheet: Sheet) {
    const names = [...new Set(sheet.flat())].sort();
    const known = knownIn(studio, sheet);
    if (names.length - known.size > MOST_NAMES) throw new Error("this is no grid of cells");
    const meanings = new Map([...guessed(names, known), ...chosen]);
    const show = () => {
      drawing = drawingOf(sheet, meanings);
      const picture = boardPicture(
        { ...drawing, cells: drawing.board, kinds: studio.editor.kinds },
        PREVIEW_PX,
      );
      fill(preview, picture, h("figcaption", null, `${drawing.width} × ${drawing.height}`));
    };
    const picker = (name: string) => {
      const meaning = meanings.get(name) ?? "?";
      const onchange = () => {
        for (const all of [chosen, meanings]) all.set(name, select.value);
        show();
      };
      const option = (value: string) =>
        h("option", { value, selected: value === meaning }, pieceName(value, studio.editor.kinds));
      const select = h("select", { onchange }, [...new Set([...CELLS, meaning])].map(option));
      return h("label", { class: "field" }, name ? `“${name}” is` : "A blank is", select);
    };
    // Among foreign signs even one of ours may mean something else, as `P` for purple.
    const isForeign = names.some((name) => name !== "" && !known.has(name));
    fill(key, names.filter((name) => isForeign || name === "").map(picker));
    show();
  }

  function run() {
    try {
      if (!drawing) return;
      makeBoard(studio, drawing);
      dialog.close();
    } catch (error) {
      fill(trouble, failureText(error));
    }
  }

  read();
  const dialog = studio.voice.dialog(rows ? "Make this the board?" : "Paste a grid", [
    h("label", { class: "field" }, "Rows of cells, from a spreadsheet or typed", input),
    h("div", { class: "studio-pasted" }, key, preview),
    trouble,
    submit,
  ]);
}
