import { SHEET_ICON, SHEET_TITLE, spreadsheet } from "./spreadsheet";
import { Topic } from "./topic";

/** Two presses of Escape within this time are the boss key. */
const DOUBLE_PRESS_MS = 500;
/** A first press is held back this long, so that the boss key leaves a selection or a dialog as it was. */
const HOLD_MS = 300;

const disguised = new Topic<boolean>();
/** Gemfall, or the title of an exported game. */
const GAME = document.title;
let title = GAME;
let unmask: (() => void) | undefined;

/** Names the tab, now or when the spreadsheet is put away. */
export function setTitle(screen?: string): void {
  title = screen ? `${screen} · ${GAME}` : GAME;
  if (!unmask) document.title = title;
}

/** Tells `suspend` whether the spreadsheet is showing, now if it is and then at each change. */
export function followBossKey(suspend: (isHidden: boolean) => void, signal: AbortSignal): void {
  if (unmask) suspend(true);
  disguised.listen(suspend, signal);
}

export function watchForBossKey(): void {
  let firstPress = Number.NEGATIVE_INFINITY;
  let held: ReturnType<typeof setTimeout> | undefined;
  let isPassingOn = false;

  function passOn() {
    if (held === undefined) return;
    clearTimeout(held);
    held = undefined;
    isPassingOn = true;
    pressEscape();
    isPassingOn = false;
  }

  function interrupt() {
    firstPress = Number.NEGATIVE_INFINITY;
    passOn();
  }

  function onKey(event: KeyboardEvent) {
    if (isPassingOn) return;
    if (unmask) event.stopImmediatePropagation();
    const isPlain = !(event.ctrlKey || event.altKey || event.metaKey || event.isComposing);
    if (event.key !== "Escape" || !isPlain) return interrupt();
    event.stopImmediatePropagation();
    event.preventDefault();
    if (event.repeat) return;
    if (event.timeStamp - firstPress > DOUBLE_PRESS_MS) {
      passOn();
      firstPress = event.timeStamp;
      if (!unmask) held = setTimeout(passOn, HOLD_MS);
      return;
    }
    clearTimeout(held);
    held = undefined;
    firstPress = Number.NEGATIVE_INFINITY;
    if (unmask) unmask();
    else disguise();
  }

  addEventListener("keydown", onKey, { capture: true });
  addEventListener("pointerdown", interrupt, { capture: true });
}

/** Does what the browser would have done with the key. */
function pressEscape(): void {
  const event = new KeyboardEvent("keydown", {
    key: "Escape",
    code: "Escape",
    bubbles: true,
    cancelable: true,
  });
  const focused = document.activeElement ?? document.body;
  const dialog = focused.closest("dialog") ?? document.querySelector<HTMLDialogElement>("dialog:modal");
  if (focused.dispatchEvent(event)) dialog?.close();
}

function disguise(): void {
  const sheet = spreadsheet();
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  const ownIcon = icon?.href ?? "";
  unmask = () => {
    unmask = undefined;
    delete document.documentElement.dataset.boss;
    // Closing gives the focus back to where it was.
    sheet.close();
    sheet.remove();
    document.title = title;
    icon?.setAttribute("href", ownIcon);
    disguised.tell(false);
  };
  // A phone's back gesture closes any dialog.
  sheet.addEventListener("close", () => sheet.isConnected && unmask?.());
  document.body.append(sheet);
  sheet.showModal();
  document.documentElement.dataset.boss = "";
  document.title = SHEET_TITLE;
  icon?.setAttribute("href", SHEET_ICON);
  disguised.tell(true);
}
