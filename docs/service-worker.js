// Answers from the saved book, or else from the network and what was visited. A tab is only ever
// given files of its page's version. See docs/offline.md.
"use strict";

importScripts(...["book", "visits", "saving"].map((name) => `assets/offline/worker/${name}.js`));

const worker = /** @type {ServiceWorkerGlobalScope & typeof self} */ (self);
const ROOT = worker.registration.scope;
const PATIENCE_MS = 2500;
const STAMP = /(?<=assets\/[\w-]+)@([0-9a-f]{12})(?=\/)/;
const book = savedBook(ROOT);
const visits = keptVisits(ROOT);
const saving = bookSaving(ROOT, book, visits);

worker.addEventListener("install", (event) => event.waitUntil(saving.inherit().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(obey(event)));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  if (/^(downloads|livereload|packs)\//.test(pathOf(request.url))) return;
  // If the browser refuses storage, the site must still work.
  event.respondWith((request.mode === "navigate" ? page(event) : part(event)).catch(() => fetch(request)));
});

/** @param {string} url */
const pathOf = (url) =>
  url
    .slice(ROOT.length)
    .split(/[?#]/)[0]
    .replace(/(?<=^|\/)index\.html$/, "");

/** @param {Response} response */
const isFault = ({ status, type }) => type === "error" || status >= 500 || status === 429;

/** @param {Response} response */
const stampOf = async (response) =>
  response.headers.get("Content-Type")?.includes("html") ? STAMP.exec(await response.clone().text())?.[1] : undefined;

/** @param {Request} request */
const fresh = (request) => fetch(request, { cache: "no-cache" }).catch(() => Response.error());

/** @param {ExtendableMessageEvent} event */
async function obey({ data, source, ports: [reply] }) {
  const { ask, version, addresses = [] } = /** @type {Offline.Message} */ (data);
  if (version && source && "id" in source) await visits.pin(source.id, version).catch(() => {});
  await worker.clients.claim();
  if (ask !== "keep") return ask && saving[ask]();
  const kept = await Promise.all(addresses.map((url) => keep(url, version).catch(() => false)));
  reply.postMessage(kept.every(Boolean));
}

/** @param {FetchEvent} event */
async function page(event) {
  const { request, resultingClientId } = event;
  const path = pathOf(request.url);
  const saved = await book.current();
  const inBook = await book.read(path, saved?.version);
  let found = saved && inBook && { response: inBook, version: saved.version };
  if (!found) {
    if (await book.read(`${path}/`, saved?.version)) return redirect(`${path}/`, request);
    const coming = fresh(request);
    event.waitUntil(coming.then((response) => keepPage(path, response.clone())).catch(() => {}));
    const kept = (await visits.newest(path)) ?? (await permanentLink(path, request));
    // A preview is slow while it rebuilds, and worth the wait.
    const isHurried = kept ? kept.version !== "draft" : saved;
    const tooSlow = new Promise((resolve) => isHurried && setTimeout(resolve, PATIENCE_MS, Response.error()));
    const response = /** @type {Response} */ (await Promise.race([coming, tooSlow]));
    found = isFault(response) ? kept : { response, version: "draft" };
    if (!found) return path && (saved || (await visits.newest(""))) ? searchFor(path) : response;
  }
  await visits.pin(resultingClientId, (await stampOf(found.response)) ?? found.version).catch(() => {});
  return found.response;
}

/** Whatever a page loads. @param {FetchEvent} event */
async function part(event) {
  const { request, clientId, resultingClientId } = event;
  const path = pathOf(request.url);
  const version = STAMP.exec(path)?.[1] ?? (await visits.pinned(clientId));
  // A page's own workers are of its version too.
  if (resultingClientId) await visits.pin(resultingClientId, version).catch(() => {});
  // With storage full, a tab of the saved book may have no pin.
  const inBook = async () => (version === "earlier" ? book.read(path, (await book.current())?.version) : undefined);
  const kept = (await keptPart(path, version)) ?? (await inBook());
  if (kept && version !== "draft") return kept;
  const { response, published } = await fetchPart(request, version);
  // The scripts that tell the reader of a refusal cannot be refused themselves.
  const isFussy = version !== "earlier" && version !== "draft" && !path.startsWith("assets/offline/");
  if (published === version) event.waitUntil(visits.keep(path, version, response.clone()).catch(() => {}));
  else if (published && isFussy) {
    event.waitUntil(saving.tell({ refused: version }));
    return Response.error();
  }
  return isFault(response) ? (kept ?? response) : response;
}

/** @type {(path: string, version: string) => Promise<Response | undefined>} */
const keptPart = async (path, version) =>
  (await book.read(path.replace(STAMP, ""), version)) ??
  (await (STAMP.test(path) ? caches.match(ROOT + path) : visits.read(path, version)));

/** A file, and the version that the site now has, unless the address settles that. */
async function fetchPart(/** @type {Request} */ request, /** @type {string} */ version) {
  if (STAMP.test(request.url)) return { response: await fetch(request), published: version };
  const [response, published] = await Promise.all([fresh(request), saving.published()]);
  return { response, published };
}

/** @type {(path: string, response: Response) => Promise<boolean>} */
async function keepPage(path, response) {
  const version = response.ok && ((await stampOf(response)) ?? (await saving.published()));
  return version ? visits.keep(path, version, response) : false;
}

/** @type {(url: string, version: string) => Promise<boolean>} */
async function keep(url, version) {
  const path = pathOf(url);
  if (await keptPart(path, version)) return true;
  if (/(^|\/)$/.test(path)) return keepPage(path, await fresh(new Request(url)));
  const { response, published } = await fetchPart(new Request(url), version);
  return published === version && visits.keep(path, version, response);
}

/** @type {(address: string, request: Request) => Response} */
const redirect = (address, { url }) => Response.redirect(ROOT + address.replace(/#|$/, `${new URL(url).search}$&`));

/** @param {string} path */
const searchFor = (path) => Response.redirect(`${ROOT}?q=${path.match(/([^/]*)\/*$/)?.[1].replace(/[-.]/g, "+")}`);

/** A book that an earlier release saved has a list of entries in place of go/. */
async function permanentLink(/** @type {string} */ path, /** @type {Request} */ request) {
  const listing = path.startsWith("go/") && (await visits.read("entries.json", "earlier"));
  /** @type {{ id: string, url: string }[]} */
  const entries = listing ? await listing.json() : [];
  const entry = entries.find(({ id }) => id === path.split("/")[1]);
  return entry && { response: redirect(entry.url, request), version: "earlier" };
}
