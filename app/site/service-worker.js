// Answers from the cache, so that the site opens offline. The page fills the cache and chooses
// the release (js/updates.js), so this file is the same in all of them.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = new URL(worker.registration.scope);

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const isDownload = request.cache === "no-store" && request.mode !== "navigate";
  if (origin !== home.origin || request.method !== "GET" || isDownload) return;
  const isIndex = [home.pathname, `${home.pathname}index.html`].includes(pathname);
  const kept = caches.match(isIndex ? home : request.url, { cacheName: `boggle ${home.pathname}` });
  event.respondWith(kept.catch(() => undefined).then((response) => response ?? fetch(request)));
});
