import { count } from "../../app/words";
import { kindName, pieceIcon } from "../../art";
import type { Kind } from "../../engine";
import { type Child, h } from "../../ui";
import { tokenOf } from "./kinds";

export const ICON_PX = 32;

/** A line in a list of kinds or rules: a picture and words that open it, then its other buttons. */
export function row(
  picture: Child,
  title: string,
  detail: string,
  open: () => void,
  ...more: Child[]
): HTMLElement {
  return h(
    "li",
    null,
    h(
      "button",
      { type: "button", class: "studio-row", onclick: open },
      h("span", null, picture),
      h("b", null, title),
      " ",
      h("small", null, detail),
    ),
    more,
  );
}

/** What a kind does, in a few words: "falls · 2 hits". */
export function traitsOf(kind: Kind): string {
  const traits = [
    kind.role === "piece" ? (kind.loose ? "falls" : "fixed") : kind.role,
    kind.colored && "coloured",
    kind.endless ? "endless" : kind.layers > 1 && count(kind.layers, "hit"),
    kind.fuse !== null && `fuse of ${kind.fuse}`,
    kind.size[0] * kind.size[1] > 1 && kind.size.join("×"),
    kind.exits && "leaves at an exit",
    kind.hit_by?.blast && !kind.hit_by.beside && "needs a blast",
    kind.stops && "stops rockets",
    kind.role === "piece" && kind.blast && "blasts",
    kind.seeks > 0 && "seeks",
    kind.spreads.length > 0 && "spreads",
  ];
  return traits.filter(Boolean).join(" · ");
}

export function kindRow(kind: Kind, open: () => void, ...more: Child[]): HTMLElement {
  return row(pieceIcon(tokenOf(kind), ICON_PX, false, [kind]), kindName(kind), traitsOf(kind), open, more);
}
