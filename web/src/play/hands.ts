import type { Direction, Level, Move, Outcome, Session } from "../engine";
import type { BoosterTray } from "./boosters";
import { isDirection } from "./keys";
import type { Presenter } from "./presenter";

interface Host {
  session: Session;
  level: Level;
  view: Presenter;
  tray: BoosterTray | undefined;
  isPlayersTurn(): boolean;
  cursor(): number;
  /** The player is about to choose or move a piece. */
  onInput(): void;
  apply(outcome: Outcome): void;
}

/** Sends what the player does on the board to the session. What it means is the session's word. */
export class Hands {
  constructor(private readonly host: Host) {}

  /** A key that works the board: an arrow, `choose` or `release`. */
  press(key: string): void {
    const { session, view, tray, isPlayersTurn, cursor, apply } = this.host;
    if (key === "release" && view.curtain.isOpen) view.curtain.close();
    else if (key === "release" && tray?.isInHand) tray.putBack();
    else if (!isPlayersTurn()) {
      // On a frozen board the arrows move only the focus, so that it can still be read.
      if (isDirection(key) && !view.curtain.isOpen) view.board.focus();
    } else if (key === "release") apply(session.release());
    else if (isDirection(key)) {
      const outcome = session.moveCursor(key);
      if (outcome.type === "cursor") view.point(outcome.cell);
      apply(outcome);
      view.board.focus();
    } else {
      view.board.focus();
      this.choose(cursor());
    }
  }

  choose(cell: number): void {
    const { session, view, tray, isPlayersTurn } = this.host;
    if (tray?.isInHand) {
      if (isPlayersTurn()) tray.useAt(cell);
      return;
    }
    this.act(() => {
      const outcome = session.choose(cell);
      if (outcome.type === "cursor") view.message.say("That cell is empty.");
      return outcome;
    });
  }

  swipe(cell: number, way: Direction): void {
    const { session, level, view, tray, isPlayersTurn } = this.host;
    if (tray?.isInHand) return;
    if (level.mode === "swap") this.act(() => session.drag(cell, way));
    else if (isPlayersTurn()) view.message.say("No swapping here: tap a group of one colour.");
  }

  play(move: Move): void {
    this.act(() => this.host.session.play(move));
  }

  focus(cell: number): void {
    const { session, view, isPlayersTurn, cursor, apply } = this.host;
    if (cell !== cursor() && isPlayersTurn()) apply(session.placeCursor(cell));
    if (document.activeElement?.matches(":focus-visible")) view.point(cell);
  }

  private act(input: () => Outcome): void {
    if (!this.host.isPlayersTurn()) return;
    this.host.onInput();
    this.host.apply(input());
  }
}
