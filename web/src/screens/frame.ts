import { setTitle } from "../app/boss";
import { followMidnight, today } from "../app/calendar";
import type { Visit } from "../app/router";
import { readAll } from "../store/backup";
import { changedElsewhere } from "../store/storage";
import { type Child, fill, h, icon, star } from "../ui";

/** Fills a screen with a bar that leads home, and its content. */
export function showPage(root: HTMLElement, title: string, aside: Child, ...content: Child[]): void {
  setTitle(title);
  root.className = "page";
  const home = h("a", { class: "icon-button quiet", href: "#/", "aria-label": "Home" }, icon("back"));
  fill(root, h("header", { class: "top-bar page-bar" }, home, h("h1", null, title), aside), content);
}

/** Draws now, and again when another tab, an import or a new day changes what there is to show. */
export function keepFresh({ signal }: Visit, draw: () => void): void {
  let drawn: string | undefined;
  const refresh = () => {
    const state = today() + JSON.stringify(readAll());
    if (state !== drawn) draw();
    drawn = state;
  };
  refresh();
  changedElsewhere.listen(refresh, signal);
  followMidnight(refresh, signal);
}

/** Scrolls a long list to the level that is next. */
export function revealNext(root: HTMLElement): void {
  const next = root.querySelector("[aria-current]");
  if (next && next.getBoundingClientRect().bottom > innerHeight) next.scrollIntoView({ block: "center" });
}

export function starCount(earned: number, levels: number): HTMLElement {
  const label = `${earned} of ${3 * levels} stars`;
  return h(
    "span",
    { class: "chip", role: "img", "aria-label": label },
    star(true),
    `${earned} / ${3 * levels}`,
  );
}
