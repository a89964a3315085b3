import { h, type IconName, iconButton, setAttribute } from "../../ui";
import type { Studio } from "../context";
import type { Run } from "../history";
import { blankOf, type Drawing, MAX_SIDE, type Mirror, resized } from "./painting";
import { openPaste } from "./paste";

/** How a stroke paints. */
export interface Tools extends Mirror {
  fill: boolean;
}

export function toolbar(studio: Studio, tools: Tools): HTMLElement {
  const { editor } = studio;
  const undo = iconButton("undo", "Undo", () => editor.undo());
  const redo = iconButton("redo", "Redo", () => editor.redo());
  editor.watch(() => {
    // Not `disabled`, which would drop the focus at the last step.
    setAttribute(undo, "aria-disabled", !editor.canUndo);
    setAttribute(redo, "aria-disabled", !editor.canRedo);
  });

  function toggle(tool: keyof Tools, picture: IconName, label: string) {
    const element = iconButton(picture, label, () => {
      tools[tool] = !tools[tool];
      setAttribute(element, "aria-pressed", tools[tool]);
    });
    setAttribute(element, "aria-pressed", tools[tool]);
    element.dataset.tool = tool;
    return element;
  }

  return h(
    "div",
    { class: "studio-tools" },
    h("div", null, undo, redo),
    h(
      "div",
      null,
      toggle("leftRight", "mirror", "Mirror left and right"),
      toggle("topBottom", "mirror", "Mirror top and bottom"),
      toggle("fill", "fill", "Fill an area"),
      iconButton("grid", "Paste a grid", () => openPaste(studio)),
    ),
    sizePicker(studio),
  );
}

function sizePicker({ editor }: Studio): HTMLElement {
  /** The drawing before a series of resizes, so that shrinking on the way to a size loses nothing. */
  let series: { source: Drawing; blank: string; run: Run; result: string } | undefined;

  function resize() {
    const { setup, text } = editor;
    if (!setup) return;
    if (series?.result !== text) series = { source: setup, blank: blankOf(setup), run: {}, result: text };
    editor.change(
      resized(series.source, Number(columns.value), Number(rows.value), series.blank),
      series.run,
    );
    series.result = editor.text;
  }

  const side = (label: string) =>
    h(
      "select",
      { "aria-label": label, title: label, onchange: resize },
      Array.from({ length: MAX_SIDE }, (_, index) => h("option", null, index + 1)),
    );
  const [columns, rows] = [side("Columns"), side("Rows")];
  editor.watch(() => {
    const { setup } = editor;
    columns.disabled = rows.disabled = !setup;
    if (setup) [columns.value, rows.value] = [String(setup.width), String(setup.height)];
  });
  return h("div", { class: "studio-size" }, columns, h("span", { "aria-hidden": true }, "×"), rows);
}
