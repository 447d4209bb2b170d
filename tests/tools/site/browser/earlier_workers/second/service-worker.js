// Keeps whatever the reader has visited. The network comes first, so a ruling is never stale
// while there is a connection, but a slow one is not waited for.
"use strict";

importScripts("assets/site/store.js");

const worker = /** @type {ServiceWorkerGlobalScope & typeof self} */ (self);
const ROOT = worker.registration.scope;
const PATIENCE_MS = 2500;
const store = offlineStore(ROOT);

worker.addEventListener("install", (event) => event.waitUntil(renew().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  // A preview's live reload holds its request open, and must not be answered from the store.
  if (request.url.includes("/livereload/")) return;
  const fresh = fetch(request);
  // A worker may be stopped as soon as it has nothing to wait for.
  event.waitUntil(fresh.then((response) => keep(request, response)).catch(() => {}));
  event.respondWith(answer(request, fresh));
});

/**
 * Fetch afresh what an earlier version kept, whose pages would not run with today's scripts.
 * If that fails, its worker stays in charge, and the next visit goes on from where this stopped.
 */
async function renew() {
  const outdated = await store.outdated();
  if (!outdated.length) return;
  const kept = await Promise.all(outdated.map(async (name) => (await caches.open(name)).keys()));
  /** @type {string[]} */
  const wholeBook = await (await fetch(store.key("data/offline.json"), { cache: "no-cache" })).json();
  const assets = wholeBook.filter((path) => path.startsWith("assets/")).map(store.key);
  const cache = await store.open();
  await store.inTurn([...new Set([...assets, ...kept.flat().map(({ url }) => url)])], async (url) => {
    if (await cache.match(url)) return;
    const request = new Request(url, { cache: "no-cache" });
    const response = await fetch(request);
    if (isServerFault(response)) throw new Error(`${url}: ${response.status}`);
    await keep(request, response);
  });
}

async function takeOver() {
  await worker.clients.claim();
  for (const name of await store.outdated()) await caches.delete(name);
}

/** @param {Response} response */
const isServerFault = ({ status }) => status >= 500 || status === 429;

/**
 * @param {Request} request
 * @param {Response} response
 */
async function keep(request, response) {
  if (response.status !== 200 || response.redirected) return;
  const copy = response.clone();
  await (await store.open()).put(store.key(request.url), copy);
}

/**
 * @param {Request} request
 * @param {Promise<Response>} fresh
 * @returns {Promise<Response>}
 */
async function answer(request, fresh) {
  const kept = await (await store.open()).match(store.key(request.url));
  if (!kept) return fresh.catch(() => standIn(request));
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  // A page that is gone is gone, but a kept page may still need a script that has moved.
  /** @param {Response} response */
  const isUseless = (response) => isServerFault(response) || (response.status === 404 && request.mode !== "navigate");
  return Promise.race([
    fresh.then(
      (response) => (isUseless(response) ? kept : response),
      () => kept,
    ),
    tooSlow,
  ]);
}

/**
 * Offline, a permanent link is looked up, and a page that was never kept becomes a search.
 * @param {Request} request
 */
async function standIn(request) {
  if (request.mode !== "navigate") return Response.error();
  const cache = await store.open();
  const [folder, ...rest] = store.key(request.url).slice(ROOT.length).split("/").filter(Boolean);
  const listing = folder === "go" && (await cache.match(`${ROOT}entries.json`));
  /** @type {{ id: string, url: string }[]} */
  const entries = listing ? await listing.json() : [];
  const entry = entries.find(({ id }) => id === rest[0]);
  if (entry) return Response.redirect(ROOT + entry.url.replace("#", `${new URL(request.url).search}#`));
  if (!folder || !(await cache.match(ROOT))) return Response.error();
  return Response.redirect(`${ROOT}?q=${(rest.at(-1) ?? folder).replace(/[-.]/g, "+")}`);
}
