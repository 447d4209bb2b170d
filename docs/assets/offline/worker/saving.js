// Saves and updates the book, and tells every tab how that stands.
"use strict";

globalThis.bookSaving = (root, book, visits) => {
  const AT_ONCE = 4;
  const SILENCE_MS = 20_000;
  const { clients } = /** @type {ServiceWorkerGlobalScope & typeof self} */ (self);
  const folder = `${root}packs/`;
  /** @type {Offline.Work} */
  let work = {};
  /** @type {Offline.Version | undefined} */
  let latest;
  /** @type {Promise<string | undefined> | undefined} */
  let asking;
  /** @type {Promise<void> | undefined} */
  let running;
  let cancel = new AbortController();

  const put = async (/** @type {string} */ name, /** @type {Response} */ response) =>
    (await book.open()).put(folder + name, response);
  const drop = async (/** @type {string} */ name) => (await book.open()).delete(folder + name);
  const names = async () => (await (await book.open()).keys()).map(({ url }) => url.slice(folder.length));
  const total = (/** @type {{ bytes: number }[]} */ packs) => packs.reduce((sum, { bytes }) => sum + bytes, 0);
  // A worker that is being replaced may still be at work.
  const alone = (/** @type {() => Promise<void>} */ task) => navigator.locks.request(folder, task);

  /** @param {Offline.Manifest} manifest */
  async function lacking({ packs }) {
    const have = await names();
    return packs.filter(({ hash }) => !have.includes(hash));
  }

  /** Slow is fine, but silence is a failure. @param {string} url */
  async function download(url) {
    const silence = new AbortController();
    const wait = () => setTimeout(() => silence.abort(), SILENCE_MS);
    let timer = wait();
    cancel.signal.addEventListener("abort", () => silence.abort());
    const response = await fetch(url, { cache: "no-store", signal: silence.signal });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    const watch = new TransformStream({
      transform(chunk, out) {
        clearTimeout(timer);
        timer = wait();
        out.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(watch), { headers: response.headers });
  }

  /** @type {(response: Response, hash: string) => Promise<boolean>} */
  async function matches(response, hash) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
    return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
      .join("")
      .startsWith(hash);
  }

  /** A hall's sign-in page, for one, answers in place of any file. */
  async function checked(/** @type {string} */ url, /** @type {string} */ hash) {
    const response = await download(url);
    if (await matches(response, hash)) return response;
    throw new Error(`${url} is damaged`);
  }

  /** @returns {Promise<Offline.Manifest>} */
  const newManifest = async () => (await download(`${folder}manifest.json`)).json();

  async function fetchBook() {
    const manifest = await newManifest();
    const waiting = await lacking(manifest);
    let left = total(waiting);
    const fetchPacks = async () => {
      for (let pack = waiting.pop(); pack && !cancel.signal.aborted; pack = waiting.pop()) {
        await put(pack.hash, await checked(`${folder}${pack.hash}.bin`, pack.hash));
        left -= pack.bytes;
        work = { progress: 1 - left / manifest.bytes };
        await tell();
      }
    };
    const lanes = Array.from({ length: AT_ONCE }, fetchPacks);
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
    // Whoever has kept Python for the deck page must have this version's.
    for (const [path, hash] of Object.entries(manifest.runtime)) {
      const kept = (await visits.newest(path))?.response;
      if (!kept) continue;
      await visits.keep(path, manifest.version, (await matches(kept, hash)) ? kept : await checked(root + path, hash));
    }
    cancel.signal.throwIfAborted();
    await put(manifest.version, Response.json(manifest));
    // This one write is the switch to the new book.
    await put("current", Response.json(manifest));
    await drop("wanted");
    latest = manifest;
  }

  /** Delete what neither the saved book nor an open tab needs. */
  async function tidy() {
    if (await book.stored("wanted")) return;
    const open = (await clients.matchAll({ type: "all" })).map(({ id }) => id);
    const saved = await book.current();
    const needed = await visits.tidy(open, saved?.version);
    const spared = ["wanted", "current"];
    for (const version of saved ? new Set([saved.version, ...needed]) : []) {
      /** @type {Offline.Manifest | undefined} */
      const manifest = await (await book.stored(version))?.json();
      spared.push(version, ...(manifest?.packs.map(({ hash }) => hash) ?? []));
    }
    for (const name of await names()) if (!spared.includes(name)) await drop(name);
  }

  /** @param {unknown} error */
  async function fail(error) {
    const isFull = error instanceof DOMException && /Quota|Security/.test(error.name);
    work = cancel.signal.aborted ? {} : { problem: isFull ? "storage" : "network" };
    if (isFull) await drop("wanted");
  }

  /** Go on with a saving that was asked for, whatever stopped it. */
  function resume() {
    running ??= alone(async () => {
      if (await book.stored("wanted")) {
        cancel = new AbortController();
        await fetchBook().then(() => (work = {}), fail);
      }
      await tidy();
    }).finally(() => (running = undefined));
    return running.then(() => tell());
  }

  /** @type {Offline.Saving["tell"]} */
  async function tell(news) {
    const current = await book.current();
    const saved = current && !(await lacking(current)).length ? current : undefined;
    const isWanted = Boolean(await book.stored("wanted"));
    /** @type {Offline.State} */
    const state = { ...work, ...news, saved, latest, isWanted };
    for (const tab of await clients.matchAll()) tab.postMessage(state);
  }

  async function askVersion() {
    const response = await fetch(`${folder}version.json`, { cache: "no-cache", signal: AbortSignal.timeout(8000) });
    if (response.status === 404) return "draft";
    /** @type {Offline.Version} */
    const told = await response.json();
    if (told.version !== latest?.version) latest = told;
    return told.version;
  }

  function published() {
    asking ??= askVersion()
      .catch(() => undefined)
      .finally(() => (asking = undefined));
    return asking;
  }

  async function remove() {
    await drop("wanted");
    cancel.abort();
    await alone(async () => {
      await drop("current");
      await tidy();
    });
    work = {};
    await tell();
  }

  return {
    tell,
    published,
    remove,

    async inherit() {
      if (!(await book.current()) && (await visits.read("entries.json", "earlier")))
        await put("wanted", new Response());
    },

    async save() {
      work = {};
      await put("wanted", new Response()).catch(fail);
      await tell();
      await running;
      await resume();
    },

    async look() {
      await tell();
      const resumed = resume();
      const offered = (await published()) ? latest : undefined;
      const saved = await book.current();
      // `serve` now has this address, and a saved book would hide every edit.
      if (offered?.version === "draft") {
        await remove();
        if (saved) await tell({ isReplaced: true });
      } else if (saved && offered && offered.version !== saved.version) {
        offered.toFetch ??= await newManifest()
          .then(lacking)
          .then(total, () => undefined);
      }
      await tell();
      await resumed;
    },
  };
};
