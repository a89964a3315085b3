import "./play.css";
import type { Level, Snapshot } from "../engine";
import { backdrop } from "../scenery";
import { h } from "../ui";
import type { Controls } from "./controls";
import { guide } from "./help";
import { MAX_CELL, type Presenter } from "./presenter";

interface Parts {
  view: Presenter;
  controls: Controls;
  boosters: HTMLElement | undefined;
  chapter: number | undefined;
}

/** Puts the parts of the play screen together. */
export function layOut(
  level: Level,
  state: Snapshot,
  { view, controls, boosters, chapter }: Parts,
): HTMLElement {
  const { hud, stage, message, finale, curtain } = view;
  const side = h(
    "div",
    { class: "play-side" },
    guide(level, state),
    h("div", { class: "play-bar" }, boosters, controls.tools),
  );
  const layout = h(
    "div",
    { class: "play-layout" },
    controls.header,
    hud.element,
    stage,
    message.element,
    side,
  );
  return h(
    "div",
    { class: "play", style: `--columns: ${level.width}; --rows: ${level.height}; --max-cell: ${MAX_CELL}px` },
    backdrop(chapter),
    h("div", { class: "play-room" }, layout),
    finale.element,
    curtain.element,
    hud.flights.element,
  );
}
