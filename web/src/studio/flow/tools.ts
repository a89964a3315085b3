import { count } from "../../app/words";
import { pieceIcon } from "../../art";
import type { Flow, Heading } from "../../engine";
import { button, type Child, fill, h, icon, setText } from "../../ui";
import type { Studio } from "../context";
import { checkbox, select } from "../form/controls";
import type { FlowPen, FlowTool } from "./pen";
import { openSpawnRule } from "./spawn";

const ICON_PX = 30;

const TOOLS: Record<FlowTool, [name: string, picture: string | undefined, advice: string]> = {
  gravity: ["Gravity", "gravity", "Drag the way that pieces should fall. A click turns one cell."],
  portal: ["Portal", "portal", "Drag from where pieces go in to where they come out."],
  belt: ["Belt", "belt", "Drag along its cells. The last passes to the first."],
  wall: ["Wall", "wall", "Click the edge between two cells."],
  entry: ["Entry", "entry", "Click the cells where new pieces come in."],
  exit: ["Exit", "exit", "Click the cells where coins and the like leave."],
  spawn: ["Spawn", "?", "Click some entries, then say what comes in there."],
  erase: ["Remove", undefined, "Click a portal, a belt or a walled cell."],
};

/** The tools that draw a level's flow, each with its options. */
export function flowTools(studio: Studio, pen: FlowPen): HTMLElement {
  const { editor } = studio;
  const [advice, summary] = [h("p"), h("p", { role: "status" })];
  const options = h("div", { class: "studio-options" });

  function swatch(tool: FlowTool) {
    const [name, picture] = TOOLS[tool];
    const onchange = () => {
      pen.tool = tool;
      showOptions();
    };
    const input = h("input", { type: "radio", name: "studio-flow", checked: tool === pen.tool, onchange });
    const face = picture ? pieceIcon(picture, ICON_PX) : icon("eraser");
    return h("label", { class: "studio-brush named" }, face, h("span", null, name), input);
  }

  const change = (part: Partial<Flow>) =>
    editor.setup && editor.change({ flow: { ...editor.setup.flow, ...part } });
  const small = (label: string, run: () => void) => {
    const element = button({ label, run });
    element.classList.add("small");
    return element;
  };

  function optionsOf(tool: FlowTool, { gravity, through_holes }: Flow): Child {
    if (tool === "entry") return small("Top of each chute", () => change({ entries: null }));
    if (tool === "exit") return small("End of each chute", () => change({ exits: null }));
    if (tool === "spawn")
      return small("Add a rule…", () => openSpawnRule(studio, { at: pen.selected }, () => pen.forget()));
    if (tool === "wall") {
      const layers = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((layers) => [layers, count(layers, "layer")] as const);
      return select("New walls", [[0, "For good"], ...layers], pen.layers, (layers) => {
        pen.layers = layers;
      });
    }
    if (tool !== "gravity") return undefined;
    const ways: [Heading[], string][] = [
      [["down"], "Down"],
      [["up"], "Up"],
      [["left"], "Left"],
      [["right"], "Right"],
    ];
    return [
      select("Whole board", ways, gravity, (gravity) => change({ gravity }), "As drawn"),
      checkbox("Through holes", through_holes, (through_holes) => change({ through_holes })),
    ];
  }

  function showOptions() {
    setText(advice, TOOLS[pen.tool][2]);
    fill(options, editor.setup && optionsOf(pen.tool, editor.setup.flow));
  }

  editor.watchPart(
    () => [editor.setup?.flow.gravity, editor.setup?.flow.through_holes],
    () => options.contains(document.activeElement) || showOptions(),
  );
  const element = h(
    "div",
    { class: "studio-flow" },
    h(
      "div",
      { class: "studio-brushes", role: "radiogroup", "aria-label": "Flow tool" },
      h("div", null, (Object.keys(TOOLS) as FlowTool[]).map(swatch)),
    ),
    h("div", { class: "studio-advice" }, h("div", null, advice, summary), options),
  );
  editor.watch(() => {
    const unreached = editor.trace?.unreached.length;
    setText(summary, unreached ? `No new piece can reach ${count(unreached, "cell")}.` : "");
  });
  return element;
}
