// Starts the service worker, and offers to save the whole book.
"use strict";

(() => {
  if (!navigator.serviceWorker || !location.protocol.startsWith("http")) return;
  const SEARCH = ["./", ...Destiny.searchFiles];
  // As `keyOf` in service-worker.js looks it up.
  const at = (path) => new URL(path, Destiny.root).href.split(/[?#]/)[0].replace(/index\.html$/, "");
  const store = () => caches.open(`destiny-rules ${Destiny.root}`);
  const offer = document.querySelector(".save");
  const [button, status] = offer.children;

  async function start() {
    const cache = await store();
    // The worker misses what the first visit loaded before it started. Search is kept too, as its
    // results hold the answers of pages never opened, but not on the way to a single linked ruling.
    const staying = navigator.serviceWorker.controller || document.querySelector(".page-home");
    const loaded = [...document.querySelectorAll("script[src], link[rel=stylesheet], img")];
    const needed = [location.href, ...loaded.map((each) => each.src || each.href), ...(staying ? SEARCH : [])].map(at);
    const keep = async (url) => (await cache.match(url)) || cache.add(url);
    await Promise.allSettled([...new Set(needed)].map(keep));
    await navigator.serviceWorker.register(at("service-worker.js"));
    await navigator.serviceWorker.ready;
    button.disabled = false;
  }

  async function saveAll() {
    button.disabled = true;
    try {
      const cache = await store();
      const waiting = await (await fetch(at("data/offline.json"))).json();
      const total = waiting.length;
      const work = async () => {
        while (waiting.length) {
          await cache.add(new Request(at(waiting.pop()), { cache: "no-cache" }));
          status.textContent = `Saving: ${Math.floor(10 - (10 * waiting.length) / total) * 10}%`;
        }
      };
      const outcomes = await Promise.allSettled(Array.from({ length: 6 }, work));
      const whole = outcomes.every((outcome) => outcome.status === "fulfilled");
      status.textContent = whole ? "Saved. The whole book now works offline." : "Some pages could not be saved. Try again.";
    } catch {
      status.textContent = "Saving needs a connection.";
    }
    button.disabled = false;
  }

  // The offer takes its place now. A page that grew later would scroll to its anchor again.
  offer.hidden = false;
  button.addEventListener("click", saveAll);
  addEventListener("load", () => start().catch(() => (status.textContent = "The book cannot be kept in this browser just now.")));
})();
