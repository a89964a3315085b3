import { clientsClaim } from "workbox-core";
import { addRoute, getCacheKeyForURL, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;

/** How long a poor connection may keep the player from the cached page. */
const PATIENCE_MS = 4000;
/** How often, and how far apart, an update looks for older pages. */
const LOOKS = 10;
const LOOK_MS = 500;

const pause = (ms: number) => new Promise<undefined>((resolve) => setTimeout(resolve, ms));
const { scope } = self.registration;
const isThePage = (url: URL) => [scope, `${scope}index.html`].includes(url.origin + url.pathname);

/** The network comes first, so that a newer server is never hidden by the cache. */
async function loadPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  const response = await Promise.race([fresh, pause(PATIENCE_MS)]);
  const isAnswer = response && response.type !== "error" && response.status < 500;
  return isAnswer ? response : ((await matchPrecache("index.html")) ?? fresh);
}

precache(self.__WB_MANIFEST);
registerRoute(
  ({ request, url }) => request.mode === "navigate" && isThePage(url),
  ({ request }) => loadPage(request),
);
addRoute();
clientsClaim();

// Taking over empties the old cache, from which an older page may yet want the studio or the solver.
// So an update waits until the only open page is one of its own release.
async function takeOverIfAlone(pageId: string): Promise<void> {
  // A page that was just closed or reloaded stays on the list for a moment.
  for (let look = 0; look < LOOKS; look++) {
    const pages = await self.clients.matchAll({ includeUncontrolled: true });
    if (pages.every(({ id, url }) => id === pageId || !url.startsWith(scope))) return self.skipWaiting();
    await pause(LOOK_MS);
  }
}

self.addEventListener("message", (event) => {
  const [script, page] = [event.data?.script, event.source];
  const isOfThisRelease = typeof script === "string" && getCacheKeyForURL(script);
  if (isOfThisRelease && page instanceof Client) event.waitUntil(takeOverIfAlone(page.id));
});
