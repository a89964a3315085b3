import { fill, h } from "../ui";

/** Chromium's offer to install the page, which the standard types leave out. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** How long the page must have fetched nothing before an update may take over. */
const LULL_MS = 1000;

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

/** Resolves once no file has arrived for a while. One that is very slow to come goes unnoticed. */
function lull(): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      arrivals.disconnect();
      resolve();
    };
    let timer = setTimeout(end, LULL_MS);
    const arrivals = new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(end, LULL_MS);
    });
    arrivals.observe({ type: "resource" });
  });
}

/** Fills the offline cache. An update waits in the background: nothing here ever reloads the page. */
export async function prepareOffline(firstScreen: Promise<void>): Promise<void> {
  addEventListener("beforeinstallprompt", (event) => {
    // No banner over a game: the offer is in the settings.
    event.preventDefault();
    offer = event as InstallOffer;
  });
  if (!import.meta.env.PROD) return;
  try {
    const registration = await navigator.serviceWorker.register("./sw.js");
    const script = document.querySelector<HTMLScriptElement>("script[type=module]")?.src;
    // A request that is under way as an update takes over may be lost, or keep the old worker in place.
    const introduce = () => {
      const update = registration.waiting;
      if (update) firstScreen.then(lull).then(() => update.postMessage({ script }));
    };
    const follow = () => registration.installing?.addEventListener("statechange", introduce);
    introduce();
    follow();
    registration.addEventListener("updatefound", follow);
  } catch {
    // Without a secure address, or with storage blocked, the game works only online.
  }
}
