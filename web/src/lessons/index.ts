/** The cards that introduce something new, each with a small moving example. */

import "./lessons.css";
import { playSettings } from "../app/appearance";
import type { Visit } from "../app/router";
import { type Position, pieceIcon } from "../art";
import { BoardView } from "../board";
import { type Level, levelOf, positionOf, startSession } from "../engine";
import { type Topic, topicsOf } from "../play/traits";
import { cellsOf } from "../play/words";
import { seen } from "../store/seen";
import { h, openDialog } from "../ui";
import { type Example, exampleOf, moveFor } from "./examples";

const PAUSE_MS = 1100;
/** Then it rests, since nothing should move for ever beside a text. */
const ROUNDS = 3;

const WAYS_TO_PLAY: Topic[] = [
  {
    id: "tap",
    picture: "gems",
    name: "Tapping",
    text: "No swapping here. Tap gems of one colour that touch, and they all clear.",
  },
  {
    id: "combo",
    picture: "-",
    name: "Combo",
    text: "Swap two specials with each other, and they fire as one, far wider.",
  },
];

async function perform(board: BoardView, example: Example, signal: AbortSignal): Promise<void> {
  const { speed, reducedMotion } = playSettings(false);
  const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS / speed));
  for (let round = 0; !signal.aborted; round++) {
    const session = startSession(example.level);
    const level = levelOf(session);
    board.show(positionOf(level, session.snapshot()), round ? "grow" : undefined);
    for (const step of example.moves) {
      const { legal, cells } = session.snapshot();
      const move = moveFor(step, legal, cells) ?? "";
      board.mark({ hint: cellsOf(move) });
      if (reducedMotion || round === ROUNDS) return;
      await pause();
      if (signal.aborted || !move) return;
      const outcome = session.play(move);
      board.mark({ hint: [] });
      if (outcome.type === "played") await board.play(outcome.events, positionOf(level, session.snapshot()));
    }
    await pause();
  }
}

function openCard({ root, signal }: Visit, level: Level, topic: Topic): Promise<void> {
  const closed = new AbortController();
  const board = new BoardView({ label: "An example", maxCell: 60 });
  const example = playable(exampleOf(topic.id, level));
  board.configure(playSettings(false));
  signal.addEventListener("abort", () => closed.abort());
  closed.signal.addEventListener("abort", () => board.destroy());
  return new Promise((resolve) => {
    const dialog = openDialog({
      title: `New: ${topic.name}`,
      body: [
        example && h("div", { class: "lesson-example", inert: true }, board.element),
        h("p", { class: "lesson-words" }, pieceIcon(topic.picture, 56, false, level.kinds), topic.text),
      ],
      actions: [{ label: "Got it", look: "primary", run() {} }],
      parent: root,
      onClose() {
        closed.abort();
        seen.put(topic.id, {});
        resolve();
      },
    });
    dialog.classList.add("lesson");
    dialog.querySelector<HTMLElement>(".primary")?.focus();
    if (example) perform(board, example, closed.signal);
  });
}

/** A designer's own kind is in no built-in kit, so its card goes without an example. */
function playable(example: Example | undefined): Example | undefined {
  try {
    return example && startSession(example.level) && example;
  } catch {
    return undefined;
  }
}

/** Shows a card for each of these, one after another. */
export async function teach(
  visit: Visit,
  level: Level,
  start: Position,
  ids: readonly string[],
): Promise<void> {
  const topics = [...topicsOf(level, start), ...WAYS_TO_PLAY];
  for (const topic of ids.map((id) => topics.find((each) => each.id === id))) {
    if (topic && !visit.signal.aborted) await openCard(visit, level, topic);
  }
}
