import "./message.css";
import { fill, h, icon } from "../ui";

export type Tone = "plain" | "good" | "bad";

/** The line under the board: the latest message, or else the level's tip. */
export class Message {
  private readonly status = h("p", { role: "status" });
  private readonly tip: HTMLElement;
  readonly element: HTMLElement;

  constructor(tip: string) {
    this.tip = h("p", { class: "play-tip" }, icon("hint"), h("span", null, tip));
    this.element = h("div", { class: "play-message" }, this.status, this.tip);
  }

  /** Shows a message. A screen reader hears `unseen` first: what the eye gets from the board. */
  say(text: string, tone: Tone = "plain", unseen = ""): void {
    fill(
      this.status,
      unseen && h("span", { class: "visually-hidden" }, `${unseen} `),
      text && h("span", { class: `play-said ${tone}` }, text),
    );
    this.tip.hidden = text !== "";
  }

  /** Keeps the present message from the eye until then, so that it does not give away an animation. */
  holdUntil(shown: Promise<void>): void {
    const said = this.status.querySelector(".play-said");
    said?.classList.add("held");
    shown.then(() => said?.classList.remove("held"));
  }

  /** Tells only a screen reader, and puts the tip back. */
  whisper(text: string): void {
    this.say("", "plain", text);
  }
}
