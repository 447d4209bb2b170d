// Starts the service worker, and offers to save the whole book.
"use strict";

(() => {
  if (!navigator.serviceWorker || !location.protocol.startsWith("http")) return;
  const SEARCH = ["./", ...Destiny.searchFiles];
  const store = offlineStore(Destiny.root.href);
  const offer = Destiny.select(".save", HTMLElement);
  const button = Destiny.select("button", HTMLButtonElement, offer);
  const status = Destiny.select("[role=status]", HTMLElement, offer);

  /** @param {string[]} addresses */
  async function keep(addresses) {
    const cache = await store.open();
    const urls = [...new Set(addresses.filter(Boolean).map(store.key))];
    const results = await Promise.allSettled(urls.map(async (url) => (await cache.match(url)) || cache.add(url)));
    return results.every(({ status }) => status === "fulfilled");
  }

  async function start() {
    // The worker misses what the first visit loaded before it started. Search is kept too, as its
    // results hold the answers of pages never opened, but not on the way to a single linked ruling.
    const staying = navigator.serviceWorker.controller || document.querySelector(".page-home");
    const sources = [...document.scripts, ...document.images].map(({ src }) => src);
    const styles = [...document.styleSheets].map(({ href }) => href ?? "");
    await keep([location.href, ...sources, ...styles, ...(staying ? SEARCH : [])]);
    await navigator.serviceWorker.register(store.key("service-worker.js"));
    const { active } = await navigator.serviceWorker.ready;
    // The worker misses a page that was loading as it took over, and one that was reloaded by force.
    if (!navigator.serviceWorker.controller) active?.postMessage("claim");
    button.disabled = false;
  }

  async function saveAll() {
    button.disabled = true;
    try {
      const cache = await store.open();
      /** @type {string[]} */
      const paths = await (await fetch(store.key("data/offline.json"))).json();
      let saved = 0;
      const saving = store.inTurn(paths, async (path) => {
        await cache.add(new Request(store.key(path), { cache: "no-cache" }));
        saved += 1;
        status.textContent = `Saving: ${Math.floor((10 * saved) / paths.length) * 10}%`;
      });
      status.textContent = await saving.then(
        () => "Saved. The book now works offline. A card that has no rulings is found by search, but has no page.",
        () => "Some pages could not be saved. Try again.",
      );
    } catch {
      status.textContent = "Saving needs a connection.";
    }
    button.disabled = false;
  }

  Destiny.keepOffline = (paths) => navigator.serviceWorker.ready.then(() => keep(paths)).catch(() => false);
  // The offer takes its place now. A page that grew later would scroll to its anchor again.
  offer.hidden = false;
  button.addEventListener("click", saveAll);
  addEventListener("load", () =>
    start().catch(() => (status.textContent = "The book cannot be kept in this browser just now.")),
  );
})();
