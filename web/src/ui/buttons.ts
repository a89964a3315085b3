import { h } from "./dom";
import { type IconName, icon } from "./icons";

/** Something that the player can do, shown as a button. */
export interface Action {
  label: string;
  icon?: IconName;
  look?: "primary" | "quiet" | "danger";
  run(): void;
}

export function button(action: Action): HTMLButtonElement {
  return h(
    "button",
    { type: "button", class: `button ${action.look ?? ""}`, onclick: () => action.run() },
    action.icon && icon(action.icon),
    action.label,
  );
}

/** A round button that shows only its icon. */
export function iconButton(name: IconName, label: string, run: () => void): HTMLButtonElement {
  return h(
    "button",
    { type: "button", class: "icon-button quiet", "aria-label": label, title: label, onclick: () => run() },
    icon(name),
  );
}
