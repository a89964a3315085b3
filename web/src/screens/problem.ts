import { causeOf } from "../app/words";
import { h } from "../ui";
import { showPage } from "./frame";

export function showProblem(root: HTMLElement, title: string, error: unknown): void {
  const cause = causeOf(error);
  showPage(
    root,
    title,
    null,
    h(
      "div",
      { class: "card problem" },
      h("p", { role: "alert" }, cause.charAt(0).toUpperCase() + cause.slice(1)),
      h("p", { class: "soft" }, "Your progress is untouched."),
      h("a", { class: "button primary", href: "#/" }, "Back to the game"),
    ),
  );
}
