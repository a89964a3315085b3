import "./prizes.css";
import { BOOSTER_NAMES, BOOSTERS, type BoosterName } from "../app/boosters";
import { pieceIcon } from "../art";
import { trophyOf } from "../scenery";
import { h } from "../ui";

/** Boosters in a row, each with how many there are. */
export function boosterRow(boosters: readonly BoosterName[], size = 40): HTMLElement {
  const items = BOOSTER_NAMES.map((name) => {
    const held = boosters.filter((each) => each === name).length;
    const label = `${BOOSTERS[name].label} × ${held}`;
    return (
      held > 0 &&
      h(
        "span",
        { role: "img", "aria-label": label, title: label },
        pieceIcon(`booster ${name}`, size),
        `×${held}`,
      )
    );
  });
  return h("span", { class: "prize-boosters" }, items);
}

/** A chapter's trophy on its plinth. It shines once it is won. */
export function plinth(chapter: number, isWon: boolean): HTMLElement {
  return h("span", { class: `plinth ${isWon ? "won" : ""}` }, trophyOf(chapter));
}
