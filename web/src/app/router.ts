import { h } from "../ui";

/** One stay on a screen. */
export interface Visit {
  /** The screen's own element, empty at first. */
  root: HTMLElement;
  /** Aborts when the player leaves. */
  signal: AbortSignal;
  /** The page was loaded, or reloaded, at this address. */
  isFirst: boolean;
}

/** Shows the screen at a route, which is the address's fragment without its `#`. */
export type ShowRoute = (route: string, visit: Visit) => Promise<void>;

export function go(route: string): void {
  location.hash = route;
}

/** Resolves once the first screen is shown. */
export function startRouter(show: ShowRoute): Promise<void> {
  let leave: AbortController | undefined;

  async function arrive() {
    const isFirst = !leave;
    leave?.abort();
    leave = new AbortController();
    const { signal } = leave;
    for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog.dialog")) dialog.close();
    const root = h("main");
    document.querySelector("main")?.replaceWith(root);
    scrollTo(0, 0);
    await show(location.hash.slice(1) || "/", { root, signal, isFirst });

    // A screen reader learns of the new screen from where the focus lands.
    const heading = root.querySelector("h1");
    if (!isFirst && heading && !signal.aborted && document.activeElement === document.body) {
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
    }
  }

  // Each screen finds its own place: the journey, the next level.
  history.scrollRestoration = "manual";
  addEventListener("hashchange", arrive);
  return arrive();
}
