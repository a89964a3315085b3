import { setTitle } from "../app/boss";
import { causeOf } from "../app/words";
import { fill, h } from "../ui";

export function showProblem(root: HTMLElement, title: string, error: unknown): void {
  setTitle(title);
  fill(root, h("h1", null, title), h("p", { role: "alert" }, causeOf(error)), h("a", { href: "#/" }, "Home"));
}
