import type { Direction } from "../engine";
import { isTyping } from "../ui";

export type Command =
  Direction | "choose" | "release" | "restart" | "undo" | "hint" | "list" | "goal" | "help";

const COMMANDS: Record<string, Command> = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  w: "up",
  s: "down",
  a: "left",
  d: "right",
  enter: "choose",
  " ": "choose",
  escape: "release",
  r: "restart",
  u: "undo",
  h: "hint",
  l: "list",
  g: "goal",
  "?": "help",
};

export function isDirection(command: string): command is Direction {
  return ["up", "down", "left", "right"].includes(command);
}

/** Listens on the whole page, so that the keys work before anything has the focus. */
export function followKeys(run: (command: Command) => void, signal: AbortSignal): void {
  function onKey(event: KeyboardEvent): void {
    const isChord = event.ctrlKey || event.altKey || event.metaKey;
    if (isChord || event.defaultPrevented || isTyping(event) || document.querySelector("dialog:modal"))
      return;
    // In an alphabet other than Latin, a key counts as the letter in its place.
    const isForeign = /^(?!\p{Script=Latin})\p{Letter}$/u.test(event.key);
    const command = COMMANDS[(isForeign ? event.code.replace("Key", "") : event.key).toLowerCase()];
    const isOnControl = event.target instanceof Element && event.target.closest("button, a, summary");
    if (!command || (command === "choose" && isOnControl)) return;
    if (command !== "release") event.preventDefault();
    if (!event.repeat) run(command);
  }
  document.addEventListener("keydown", onKey, { signal });
}
