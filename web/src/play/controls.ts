/** The buttons round the board. */

import "./controls.css";
import "./header.css";
import type { LevelInfo, Snapshot } from "../engine";
import { button, fill, h, type IconName, icon, iconButton, setAttribute } from "../ui";
import { isPuzzle } from "./adviser";
import type { Autoplay } from "./autoplay";
import type { Command } from "./keys";
import type { PlayOptions } from "./options";

export type Tool = Command | "solve" | "sound" | "pause" | "step" | "result";

const OFFER_MS = 7000;

function tool(name: IconName, label: string, run: () => void, key?: string): HTMLButtonElement {
  const attributes = { type: "button", class: "tool", "aria-keyshortcuts": key, onclick: run };
  return h("button", attributes, face(name, label));
}

function face(name: IconName, label: string): HTMLElement[] {
  return [h("span", { class: "tool-disc" }, icon(name)), h("span", { class: "tool-label" }, label)];
}

export class Controls {
  readonly header: HTMLElement;
  readonly tools: HTMLElement;
  private readonly sound: HTMLButtonElement;
  private readonly undo: HTMLButtonElement;
  private readonly pause: HTMLButtonElement;
  private readonly step: HTMLButtonElement;
  private readonly result: HTMLButtonElement;
  private readonly list: HTMLButtonElement;
  private readonly advice: HTMLButtonElement[];

  constructor(level: LevelInfo, options: PlayOptions, run: (tool: Tool) => void) {
    const { back, eyebrow, title = level.name, headingLevel, openSettings, replay } = options;
    // A board looks the same in either mode, and swapping is what players expect.
    const kind = [eyebrow, level.mode === "tap" && "Tap"].filter(Boolean).join(" · ");
    this.sound = iconButton("mute", "Sound", () => run("sound"));
    this.header = h(
      "div",
      { class: "play-header on-scenery" },
      back && iconButton("back", back.label, back.run),
      h(
        "div",
        { class: "play-title" },
        kind && h("p", { class: "eyebrow" }, kind),
        h(
          headingLevel === 2 ? "h2" : "h1",
          { style: `--letters: ${title.length}` },
          title || "Untitled level",
        ),
      ),
      this.sound,
      iconButton("help", "How to play", () => run("help")),
      openSettings && iconButton("settings", "Settings", openSettings),
    );

    this.undo = tool("undo", "Undo", () => run("undo"), "U");
    this.pause = tool("pause", "Pause", () => run("pause"));
    this.step = tool("step", "Step", () => run("step"));
    this.result = tool("trophy", "Result", () => run("result"));
    this.list = tool("list", "Moves", () => run("list"), "L");
    this.advice = [tool("hint", "Hint", () => run("hint"), "H")];
    if (isPuzzle(level)) this.advice.push(tool("route", "Solution", () => run("solve")));
    this.tools = h(
      "div",
      { class: "play-tools", role: "group", "aria-label": replay ? "Replay" : "Game" },
      replay ? [this.pause, this.step] : [level.refill !== "random" && this.undo, this.advice, this.list],
      this.result,
      tool("restart", "Restart", () => run("restart"), "R"),
    );
  }

  /** A bubble under the sound button, which leaves by itself. */
  offerSound(turnOn: () => void): void {
    const accept = () => {
      bubble.remove();
      turnOn();
    };
    const bubble = h(
      "div",
      { class: "play-offer" },
      button({ label: "Play with sound", icon: "sound", look: "primary", run: accept }),
      iconButton("close", "No sound", () => bubble.remove()),
    );
    this.header.append(bubble);
    setTimeout(() => bubble.matches(":focus-within") || bubble.remove(), OFFER_MS);
  }

  showSound(on: boolean): void {
    setAttribute(this.sound, "aria-pressed", on);
    fill(this.sound, icon(on ? "sound" : "mute"));
  }

  /** A button that cannot be used stays in the tab order, so that the focus is never dropped. */
  showState({ status, can_undo }: Snapshot): void {
    const isOver = status !== "playing";
    setAttribute(this.undo, "aria-disabled", !can_undo || null);
    for (const each of this.advice) setAttribute(each, "aria-disabled", isOver || null);
    this.list.hidden = isOver;
    this.result.hidden = !isOver;
  }

  showAutoplay({ isRunning, hasMore }: Autoplay): void {
    const label = isRunning ? "Pause" : "Play";
    if (this.pause.textContent !== label) fill(this.pause, face(isRunning ? "pause" : "play", label));
    for (const each of [this.pause, this.step]) setAttribute(each, "aria-disabled", !hasMore || null);
  }
}
