import { clientsClaim } from "workbox-core";
import { addRoute, getCacheKeyForURL, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;

/** How long a poor connection may keep the player from the cached page. */
const PATIENCE_MS = 4000;

const { scope } = self.registration;
const isThePage = (url: URL) => [scope, `${scope}index.html`].includes(url.origin + url.pathname);

/** The network comes first, so that a newer server is never hidden by the cache. */
async function loadPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, timeout]);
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
self.addEventListener("message", ({ data }) => {
  if (typeof data?.script !== "string" || !getCacheKeyForURL(data.script)) return;
  self.clients.matchAll({ includeUncontrolled: true }).then((pages) => {
    if (pages.filter((page) => page.url.startsWith(scope)).length === 1) self.skipWaiting();
  });
});
