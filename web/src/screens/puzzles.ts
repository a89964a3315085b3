import "./puzzles.css";
import starts from "catalog:starts";
import { puzzles, totalStars, unfinished } from "../app/catalog";
import type { Visit } from "../app/router";
import { builtinEntry } from "../engine";
import { starsOf } from "../store/progress";
import { h, stars } from "../ui";
import { keepFresh, revealNext, starCount } from "./frame";
import { previewOf } from "./preview";
import { showScenicPage } from "./scenic";

/** The chapter whose scenery stands behind: the castle. */
const SCENE = 3;

export function showPuzzles(visit: Visit): void {
  const all = puzzles();
  keepFresh(visit, () => {
    const next = unfinished(all)[0];
    showScenicPage(
      visit.root,
      SCENE,
      "Puzzles",
      starCount(totalStars(all), all.length),
      h(
        "p",
        { class: "soft" },
        "Nothing is hidden and nothing is left to chance. Par is the fewest moves that can win, proved by the solver.",
      ),
      h(
        "ol",
        { class: "puzzles" },
        all.map((name, index) => h("li", null, card(name, index + 1, name === next))),
      ),
    );
  });
  revealNext(visit.root);
}

function card(name: string, number: number, isNext: boolean): HTMLElement {
  const { rows = [], mode, par } = starts[name] ?? {};
  const about = [mode === "tap" ? "Tap" : "Swap", par && `par ${par}`];
  return h(
    "a",
    { class: "card lift", href: `#/level/${name}`, "aria-current": isNext ? "step" : null },
    h("b", null, number),
    previewOf(rows, 130),
    h("h2", null, builtinEntry(name).title),
    h("p", { class: "soft" }, about.filter(Boolean).join(" · ")),
    stars(starsOf(name)),
  );
}
