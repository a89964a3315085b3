import { count } from "../app/words";
import { pieceIcon, pieceName } from "../art";
import type { Snapshot } from "../engine";
import { h, openDialog } from "../ui";

/** Lists the gems to come, numbered and lettered. */
export function openQueue({ upcoming, queue_left }: Snapshot, parent: Element): void {
  const left = queue_left ?? 0;
  const item = (gem: string) =>
    h("li", null, pieceIcon(gem, 36, true), h("span", { class: "visually-hidden" }, pieceName(gem)));
  const body = [
    h("p", null, `${count(left, "gem")} left, in the order in which they come.`),
    h("ol", { class: "play-queue" }, upcoming.map(item)),
    left > upcoming.length && h("p", { class: "soft" }, `And ${count(left - upcoming.length, "more", "more")}.`),
  ];
  openDialog({ title: "The queue", body, parent });
}
