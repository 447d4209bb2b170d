// Where the book is kept for offline use. Pages and the service worker both load this.
"use strict";

globalThis.offlineStore = (root) => {
  // Raise this when a script moves, or stops working with the pages of an earlier build. The
  // service worker then fetches afresh all that its reader has kept.
  const VERSION = 2;
  const AT_ONCE = 6;
  const name = `destiny-rules ${VERSION} ${root}`;

  return {
    key: (address) => new URL(address, root).href.split(/[?#]/)[0].replace(/index\.html$/, ""),
    open: () => caches.open(name),

    async outdated() {
      const names = await caches.keys();
      return names.filter((each) => each !== name && each.startsWith("destiny-rules ") && each.endsWith(` ${root}`));
    },

    async inTurn(addresses, task) {
      const waiting = addresses.values();
      const work = async () => {
        for (const address of waiting) await task(address);
      };
      const workers = Array.from({ length: AT_ONCE }, work);
      await Promise.allSettled(workers);
      await Promise.all(workers);
    },
  };
};
