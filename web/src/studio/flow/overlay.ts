import type { Setup, Trace } from "../../engine";
import { fill, setAttribute, svg } from "../../ui";
import { gravityAt, HEADINGS } from "./edits";
import type { FlowPen } from "./pen";

/** The lines over the board that show where pieces will go. Its unit is one cell. */
export class FlowOverlay {
  readonly element = svg("svg", { class: "studio-overlay", "aria-hidden": true });

  /** With an error in the flow there is no `trace`, and only each cell's gravity shows. */
  show({ width, height, board, flow }: Setup, trace: Trace | null, { pending, selected }: FlowPen): void {
    const at = (cell: number, across = 0, down = 0) =>
      `${(cell % width) + 0.5 + across} ${Math.floor(cell / width) + 0.5 + down}`;
    const path = (look: string, parts: string[]) => svg("path", { class: look, d: parts.join("") });
    const square = (cell: number) => `M${at(cell, -0.44, -0.44)}h.88v.88h-.88z`;
    const cross = (cell: number) => `M${at(cell, -0.2, -0.2)}l.4 .4m0 -.4l-.4 .4`;
    const chevron = (cell: number) => {
      const [x = 0, y = 0] = HEADINGS[gravityAt(flow, cell)].map((step) => step * 0.16);
      return `M${at(cell, -x / 2 - y, -y / 2 - x)}L${at(cell, x / 2, y / 2)}L${at(cell, y - x / 2, x - y / 2)}`;
    };
    const isJump = (from: number, to: number) => flow.portals.some((ends) => `${ends}` === `${[from, to]}`);
    const links = (trace?.chutes ?? []).flatMap((chute) =>
      chute.slice(1).flatMap((to, index) => {
        const from = chute[index] ?? to;
        return isJump(from, to) ? [] : `M${at(from)}L${at(to)}`;
      }),
    );
    const unreached = trace?.unreached ?? [];
    const present = [...board.keys()].filter((cell) => board[cell] !== "#");
    const chevrons = present.filter((cell) => !unreached.includes(cell)).map(chevron);
    setAttribute(this.element, "viewBox", `0 0 ${width} ${height}`);
    fill(
      this.element,
      path("veil", present.map(square)),
      path("chute", links),
      path("chevron rim", chevrons),
      path("chevron", chevrons),
      unreached.map((cell) => svg("path", { class: "unreached", d: square(cell) + cross(cell) })),
      path(
        "jump",
        flow.portals.map(([from, to]) => `M${at(from)}L${at(to)}`),
      ),
      path("chosen", [...selected, ...pending].map(square)),
      path(
        "pending",
        pending.map((cell, index) => `${index ? "L" : "M"}${at(cell)}`),
      ),
    );
  }
}
