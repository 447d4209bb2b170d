// Keeps whatever the reader has visited. The network comes first, so a ruling is never stale
// while there is a connection, but a slow one is not waited for.
"use strict";

const ROOT = self.registration.scope;
const PATIENCE_MS = 2500;
const store = () => caches.open(`destiny-rules ${ROOT}`);
const keyOf = (url) => url.split(/[?#]/)[0].replace(/index\.html$/, "");

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  // A preview's live reload holds its request open, and must not be answered from the store.
  if (request.url.includes("/livereload/")) return;
  const fresh = fetch(request);
  // A worker may be stopped as soon as it has nothing to wait for.
  event.waitUntil(fresh.then((response) => keep(request, response)).catch(() => {}));
  event.respondWith(answer(request, fresh));
});

async function keep(request, response) {
  if (response.status !== 200 || response.redirected) return;
  const copy = response.clone();
  await (await store()).put(keyOf(request.url), copy);
}

async function answer(request, fresh) {
  const kept = await (await store()).match(keyOf(request.url));
  if (!kept) return fresh.catch(() => standIn(request));
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), tooSlow]);
}

// Offline, a permanent link is looked up, and a page that was never kept becomes a search.
async function standIn(request) {
  if (request.mode !== "navigate") return Response.error();
  const cache = await store();
  const [folder, ...rest] = keyOf(request.url).slice(ROOT.length).split("/").filter(Boolean);
  const listing = folder === "go" && (await cache.match(`${ROOT}entries.json`));
  const entry = listing && (await listing.json()).find(({ id }) => id === rest[0]);
  if (entry) return Response.redirect(ROOT + entry.url.replace("#", `${new URL(request.url).search}#`));
  if (!folder || !(await cache.match(ROOT))) return Response.error();
  return Response.redirect(`${ROOT}?q=${(rest.at(-1) ?? folder).replace(/[-.]/g, "+")}`);
}
