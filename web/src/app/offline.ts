import { fill, h } from "../ui";

/** Chromium's offer to install the page, which the standard types leave out. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallOffer | undefined;

/** Asks the browser to install the game, if it has offered to. */
export function installer(): (() => void) | undefined {
  return (
    offer &&
    (() => {
      offer?.prompt();
      offer = undefined;
    })
  );
}

/** Whether the game would start with the network off. */
function isReadyOffline(): boolean {
  return Boolean(navigator.serviceWorker?.controller);
}

/** A line that says whether the game plays offline yet, and keeps itself true. */
export function offlineLine(): HTMLElement {
  const line = h("p", { class: "soft" });
  const show = () =>
    fill(line, isReadyOffline() ? "Ready to play offline." : "Not yet saved for playing offline.");
  navigator.serviceWorker?.addEventListener("controllerchange", show, { once: true });
  show();
  return line;
}

export class MissingPart extends Error {}

/** Fetches a part of the game. A browser's own words for a failure name only some file. */
export async function fetchPart<Part>(part: Promise<Part>): Promise<Part> {
  try {
    return await part;
  } catch (cause) {
    throw new MissingPart("a part of the game could not be fetched. Check the connection, and try again", {
      cause,
    });
  }
}

/** Fills the offline cache. An update waits in the background: nothing here ever reloads the page. */
export async function prepareOffline(): Promise<void> {
  addEventListener("beforeinstallprompt", (event) => {
    // No banner over a game: the offer is in the settings.
    event.preventDefault();
    offer = event as InstallOffer;
  });
  if (!import.meta.env.PROD) return;
  try {
    const registration = await navigator.serviceWorker.register("./sw.js");
    const script = document.querySelector<HTMLScriptElement>("script[type=module]")?.src;
    const introduce = () => registration.waiting?.postMessage({ script });
    const follow = () => registration.installing?.addEventListener("statechange", introduce);
    introduce();
    follow();
    registration.addEventListener("updatefound", follow);
  } catch {
    // Without a secure address, or with storage blocked, the game works only online.
  }
}
