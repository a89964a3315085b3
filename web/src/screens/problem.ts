import { causeOf } from "../app/words";
import { h } from "../ui";
import { showPage } from "./frame";

/** The engine's messages begin in lower case and have no full stop. */
const sentence = (text: string) =>
  text.replace(/^[a-z]/, (first) => first.toUpperCase()).replace(/\w$/, "$&.");

const HOME = { label: "Back to the game", href: "#/" };
/** Loads the page afresh, since a browser remembers a failed import. */
export const TRY_AGAIN = { label: "Try again", href: "./" };

export function showProblem(root: HTMLElement, title: string, error: unknown, wayOn = HOME): void {
  showPage(
    root,
    title,
    null,
    h(
      "div",
      { class: "card problem" },
      h("p", { role: "alert" }, sentence(causeOf(error))),
      h("p", { class: "soft" }, "Your progress is untouched."),
      h("a", { class: "button primary", href: wayOn.href }, wayOn.label),
    ),
  );
}
