/**
 * A press acts only on what the player has seen. The board keeps to that by passing over the cells that its
 * picture has yet to reach. The eye lags too: when a press changes what lies under it, its spot is shielded
 * for a moment, so that the second half of a double click or tap lands on nothing.
 */

import { h } from "./dom";

const DOUBLE_PRESS_MS = 400;

let lower: (() => void) | undefined;

/** Shields the spot of a click. One from a key or from assistive technology has no spot. */
export function shieldSpot({ detail, clientX, clientY }: MouseEvent): void {
  if (detail === 0) return;
  lower?.();
  const shield = h("div", {
    class: "press-shield",
    popover: "manual",
    style: `left: ${clientX}px; top: ${clientY}px`,
    // The focus stays where the first press put it.
    onmousedown: (event) => event.preventDefault(),
  });
  // Outside a modal dialog it would be inert.
  ([...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body).append(shield);
  shield.showPopover();
  const timer = setTimeout(() => shield.remove(), DOUBLE_PRESS_MS);
  lower = () => {
    clearTimeout(timer);
    shield.remove();
  };
}

/** Shields the spot of each link, and of each button that gives way to something else. */
export function shieldControls(): void {
  addEventListener("click", (event) => {
    const control = event.target instanceof Element && event.target.closest("a[href], button");
    if (!control || event.detail === 0) return;
    const stays = control.contains(document.elementFromPoint(event.clientX, event.clientY));
    if (!stays || control.matches("a, .ending *")) shieldSpot(event);
  });
}
