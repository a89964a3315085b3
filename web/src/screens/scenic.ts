import "./scenic.css";
import { backdrop } from "../scenery";
import type { Child } from "../ui";
import { showPage } from "./frame";

/** A page whose cards stand in front of a chapter's scenery. */
export function showScenicPage(
  root: HTMLElement,
  chapter: number,
  title: string,
  aside: Child,
  ...content: Child[]
): void {
  showPage(root, title, aside, backdrop(chapter), content);
}
