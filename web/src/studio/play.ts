import { freshSeed, type Move, startSession } from "../engine";
import { showGame } from "../screens/game";
import { h } from "../ui";
import type { Studio } from "./context";

export interface Showing {
  title: string;
  /** By default, the level's own. */
  seed?: number;
  /** Moves to watch, in place of playing. */
  moves?: readonly Move[];
}

/** Plays the level in the place of `desk`. Resolves when the designer is back, by button or browser. */
export function playLevel(
  { editor, signal }: Studio,
  desk: HTMLElement,
  { title, seed, moves }: Showing,
): Promise<void> {
  const text = editor.whole;
  const session = startSession(text, seed);
  const [focused, scrolled] = [document.activeElement, scrollY];
  const over = new AbortController();
  const playing = AbortSignal.any([signal, over.signal]);

  let isLeaving = false;
  const back = {
    label: "Back to the studio",
    // A double click must not go back twice, and so out of the studio.
    run() {
      if (!isLeaving) history.back();
      isLeaving = true;
    },
  };

  const root = h("div");
  const holder = h("div", { class: "studio-play" }, root);
  desk.hidden = true;
  desk.after(holder);
  history.pushState(history.state, "");
  showGame({ root, signal: playing, isFirst: false }, session, {
    title,
    eyebrow: "Studio",
    replay: moves,
    back,
    ending: () => ({ actions: [{ ...back, icon: "pencil" }] }),
    nextSeed: session.level.is_fixed || moves ? undefined : () => freshSeed(text),
  });
  if (!root.contains(document.activeElement)) root.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  addEventListener("popstate", () => over.abort(), { signal: playing });

  return new Promise((resolve) => {
    playing.addEventListener("abort", () => {
      holder.remove();
      desk.hidden = false;
      scrollTo(0, scrolled);
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
      resolve();
    });
  });
}
