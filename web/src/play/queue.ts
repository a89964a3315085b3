import { count } from "../app/words";
import { pieceIcon, pieceName } from "../art";
import type { Session } from "../engine";
import { h, openDialog } from "../ui";

/** Far more than anyone can plan with. */
const MOST_LISTED = 1000;

/** Lists the gems to come, numbered and lettered. */
export function openQueue(session: Session, parent: Element): void {
  const [upcoming, left] = [session.queue(MOST_LISTED), session.snapshot().queue_left ?? 0];
  const item = (gem: string) =>
    h("li", null, pieceIcon(gem, 36, true), h("span", { class: "visually-hidden" }, pieceName(gem)));
  const body = [
    h("p", null, `${count(left, "gem")} left, in the order in which they come.`),
    h("ol", { class: "play-queue" }, upcoming.map(item)),
    left > upcoming.length &&
      h("p", { class: "soft" }, `And ${count(left - upcoming.length, "more", "more")}.`),
  ];
  openDialog({ title: "The queue", body, parent });
}
