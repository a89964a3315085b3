import { BOOSTER_NAMES, BOOSTERS, type BoosterName, type Stock } from "../app/boosters";
import { pieceIcon } from "../art";
import type { Move, Snapshot } from "../engine";
import { type Action, h, setAttribute, setText } from "../ui";
import type { Message } from "./message";

interface Host {
  message: Message;
  /** Tries a booster, and says whether it was played. */
  play(move: Move): boolean;
  /** One was taken in hand. */
  onTaken(): void;
}

/** The boosters beside the board. One is taken in hand, and spent only when a cell is chosen. */
export class BoosterTray {
  readonly element: HTMLElement;
  private inHand: BoosterName | undefined;
  private isOver = false;
  private readonly slots = BOOSTER_NAMES.map((name) => {
    const badge = h("b", { class: "booster-count" });
    const attributes = {
      type: "button",
      class: "booster",
      title: BOOSTERS[name].label,
      onclick: () => this.take(name),
    };
    return { name, badge, button: h("button", attributes, pieceIcon(`booster ${name}`, 40), badge) };
  });

  constructor(
    private readonly stock: Stock,
    private readonly host: Host,
  ) {
    const buttons = this.slots.map(({ button }) => button);
    this.element = h("div", { class: "play-boosters", role: "group", "aria-label": "Boosters" }, buttons);
  }

  get isInHand(): boolean {
    return this.inHand !== undefined;
  }

  show({ status }: Snapshot): void {
    this.isOver = status !== "playing";
    if (this.isOver) this.inHand = undefined;
    this.draw();
  }

  /** The game has changed under the booster in hand. */
  drop(): void {
    this.inHand = undefined;
  }

  putBack(): void {
    this.drop();
    this.host.message.whisper("Booster put back.");
    this.draw();
  }

  /** Uses the booster in hand. */
  useAt(cell: number): void {
    if (this.inHand) this.use(this.inHand, cell);
  }

  /** For a game that has run out of moves. */
  offerMoves({ status }: Snapshot): Action | undefined {
    const held = this.stock.count("moves");
    if (status !== "out_of_moves" || held === 0) return undefined;
    return {
      label: `Five more moves (you have ${held})`,
      icon: "plus",
      look: "primary",
      run: () => this.use("moves", 0),
    };
  }

  private take(name: BoosterName): void {
    const { label, prompt } = BOOSTERS[name];
    if (this.isOver) return;
    if (this.inHand === name) this.putBack();
    else if (this.stock.count(name) === 0)
      this.host.message.say(`${label}: none left. Stars and finished chapters earn more.`);
    else {
      this.inHand = name;
      this.host.onTaken();
      this.host.message.say(`${label}. ${prompt}`, "good");
      this.draw();
    }
  }

  private async use(name: BoosterName, cell: number): Promise<void> {
    const { message, play } = this.host;
    this.inHand = undefined;
    const wasHeld = await this.stock.spend(name, () => {
      const isPlayed = play(BOOSTERS[name].moveAt(cell));
      if (!isPlayed) message.say("That would do nothing, so you keep the booster.");
      return isPlayed;
    });
    if (!wasHeld) message.say("That booster has just been used in another tab.", "bad");
    this.draw();
  }

  private draw(): void {
    for (const { name, button, badge } of this.slots) {
      const held = this.stock.count(name);
      setText(badge, String(held));
      setAttribute(button, "aria-label", `${BOOSTERS[name].label}, ${held} left`);
      setAttribute(button, "aria-pressed", name === this.inHand);
      setAttribute(button, "aria-disabled", this.isOver || null);
      button.classList.toggle("spent", held === 0);
    }
  }
}
