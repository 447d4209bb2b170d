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

  const wantsEngine = async () => Boolean(await book.stored("engine"));
  /** Its notice of licences is never loaded. @param {Offline.Manifest} manifest */
  const engineFiles = ({ runtime }) => Object.keys(runtime).filter((path) => !path.endsWith(".txt"));

  /** @param {Offline.Manifest} manifest */
  async function hasEngine(manifest) {
    const kept = await Promise.all(engineFiles(manifest).map((path) => visits.read(path, manifest.version)));
    return kept.length > 0 && kept.every(Boolean);
  }

  async function fetchBook() {
    const manifest = await newManifest();
    const waiting = await lacking(manifest);
    const withEngine = await wantsEngine();
    const engineBytes = withEngine ? (manifest.engineBytes ?? 0) : 0;
    let left = total(waiting) + engineBytes;
    /** @param {number} bytes */
    const advance = (bytes) => {
      left -= bytes;
      work = { progress: 1 - left / (manifest.bytes + engineBytes) };
      return tell();
    };
    const fetchPacks = async () => {
      for (let pack = waiting.pop(); pack && !cancel.signal.aborted; pack = waiting.pop()) {
        await put(pack.hash, await checked(`${folder}${pack.hash}.bin`, pack.hash));
        await advance(pack.bytes);
      }
    };
    const lanes = Array.from({ length: AT_ONCE }, fetchPacks);
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
    // Whoever has kept the engine by using it must have this version's too.
    for (const path of engineFiles(manifest)) {
      cancel.signal.throwIfAborted();
      const hash = manifest.runtime[path];
      const kept = (await visits.newest(path))?.response;
      if (!kept && !withEngine) continue;
      const file = kept && (await matches(kept, hash)) ? kept : await checked(root + path, hash);
      const { size } = await file.clone().blob();
      await visits.keep(path, manifest.version, file);
      if (engineBytes) await advance(size);
    }
    cancel.signal.throwIfAborted();
    await put(manifest.version, Response.json(manifest));
    // This one write is the switch to the new book.
    await put("current", Response.json(manifest));
    // If the engine was asked for meanwhile, the saving is not over.
    if (withEngine === (await wantsEngine())) await drop("wanted");
    latest = manifest;
  }

  /** Delete what neither the saved book nor an open tab needs. */
  async function tidy() {
    if (await book.stored("wanted")) return;
    const open = (await clients.matchAll({ type: "all" })).map(({ id }) => id);
    const saved = await book.current();
    const needed = await visits.tidy(open, saved?.version);
    const spared = ["wanted", "current", "engine"];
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
    if (!isFull) return;
    await drop("wanted");
    // The book alone may still fit.
    await drop("engine");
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
    const coming = isWanted && (await wantsEngine()) ? "wanted" : "lacking";
    const engine = saved && (await hasEngine(saved)) ? "saved" : coming;
    /** @type {Offline.State} */
    const state = { ...work, ...news, saved, latest, isWanted, engine };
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
      if (await drop("engine")) await visits.forget("playground/runtime/");
      // The playground's snapshots, which it makes again if it is used.
      await caches.delete(`destiny-started ${root}`);
      await drop("current");
      await tidy();
    });
    work = {};
    await tell();
  }

  /** @param {string[]} marks */
  async function save(...marks) {
    work = {};
    await Promise.all(marks.map((mark) => put(mark, new Response()))).catch(fail);
    await tell();
    await running;
    await resume();
  }

  return {
    save: () => save("wanted"),
    saveWithEngine: () => save("engine", "wanted"),
    tell,
    published,
    remove,

    async inherit() {
      if (!(await book.current()) && (await visits.read("entries.json", "earlier")))
        await put("wanted", new Response());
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
