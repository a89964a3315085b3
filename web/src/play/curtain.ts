import { fill, h } from "../ui";

/** Holds the panel that closes a game, which the player may put away and fetch again. */
export class Curtain {
  readonly element = h("div", { class: "play-curtain" });
  private panel: HTMLElement | undefined;

  constructor(private readonly focusBoard: () => void) {}

  get isOpen(): boolean {
    return this.panel?.isConnected ?? false;
  }

  open(build: () => HTMLElement): void {
    this.panel ??= build();
    this.element.append(this.panel);
    // Not a button: one more Enter, meant for the board, must not start anything.
    this.panel.querySelector<HTMLElement>(".ending-title")?.focus({ preventScroll: true });
  }

  close(): void {
    const hadFocus = this.element.contains(document.activeElement);
    fill(this.element);
    if (hadFocus) this.focusBoard();
  }

  /** The game has changed, so the panel is out of date. */
  discard(): void {
    this.close();
    this.panel = undefined;
  }
}
