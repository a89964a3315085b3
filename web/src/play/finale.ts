import "./finale.css";
import { pieceIcon } from "../art";
import type { BoardView } from "../board";
import type { GameEvent, Level, Snapshot } from "../engine";
import { fill, h } from "../ui";
import type { Hud } from "./hud";
import type { Sounds } from "./sound";

const CONFETTI = 28;
/** More spare moves than this share their fireworks. */
const MOST_FIREWORKS = 20;

interface Host {
  level: Level;
  board: BoardView;
  hud: Hud;
  sounds: Sounds;
}

/** `total` in so many whole parts, as even as can be. */
function sharesOf(total: number, parts: number): number[] {
  const upTo = (part: number) => Math.floor((total * part) / parts);
  return Array.from({ length: parts }, (_, part) => upTo(part + 1) - upTo(part));
}

/** What follows a winning move: the spare moves go off as fireworks, and add up to the true score. */
export class Finale {
  readonly element = h("div", { class: "finale", "aria-hidden": true });
  private showing: AbortController | undefined;

  constructor(private readonly host: Host) {}

  /** Plays a winning move and the finale. Resolves once both have been shown or skipped. */
  async play(
    events: readonly GameEvent[],
    after: Snapshot,
    playMove: (events: GameEvent[]) => Promise<void>,
  ): Promise<void> {
    const { board, hud, sounds } = this.host;
    const last = events.at(-2);
    const spare = after.moves_left ?? 0;
    const bonus = last?.type === "score" && spare > 0 ? last : undefined;
    playMove(events.filter((event) => event !== bonus));
    if (bonus) {
      const points = sharesOf(bonus.points, Math.min(spare, MOST_FIREWORKS));
      const moves = sharesOf(spare, points.length);
      const toCome = (shares: number[], index: number) =>
        shares.slice(index + 1).reduce((sum, share) => sum + share, 0);
      board.spend(hud.movesBox, points, (index) => {
        hud.showSpent(toCome(moves, index), bonus.total - toCome(points, index));
        sounds.play("spare");
      });
    }
    await board.celebrate();
    this.showing?.abort();
    this.element.querySelector(".finale-words")?.remove();
  }

  /** The goal has been reached on screen. From here on, any press or key skips to the result. */
  begin(): void {
    const { level, board } = this.host;
    const gems = Array.from({ length: CONFETTI }, (_, index) => {
      const gem = pieceIcon(level.colors[index % level.colors.length] ?? "R", 22 + ((index * 7) % 24));
      gem.style.setProperty("--across", String((index + Math.random()) / CONFETTI));
      gem.style.setProperty("--chance", String(Math.random()));
      gem.style.setProperty("--spin", `${(Math.random() - 0.5) * 3}turn`);
      return gem;
    });
    const words = h(
      "p",
      { class: "finale-words" },
      h("b", null, "Goal reached!"),
      h("small", null, "Tap to skip"),
    );
    fill(this.element, h("div", { class: "confetti" }, gems), words);
    this.showing = new AbortController();
    const { signal } = this.showing;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => board.finish(), { signal });
  }

  clear(): void {
    this.showing?.abort();
    fill(this.element);
  }
}
