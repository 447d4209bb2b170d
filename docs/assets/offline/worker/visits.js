// The files that were visited, in a cache for each version, and which version each tab shows.
"use strict";

globalThis.keptVisits = (root) => {
  const MOST_VERSIONS = 5;
  const MOST_TABS = 100;
  const tabs = `destiny-tabs ${root}`;

  /** The caches, newest first. Those of earlier releases have no version in their names. */
  async function all() {
    const names = (await caches.keys()).filter(
      (name) => name.startsWith("destiny-rules ") && name.endsWith(` ${root}`),
    );
    return names.reverse().map((cacheName) => ({ cacheName, version: / @(\w+) /.exec(cacheName)?.[1] ?? "earlier" }));
  }

  /** @type {(path: string, only?: string) => Promise<Offline.Found | undefined>} */
  async function newest(path, only) {
    for (const { cacheName, version } of await all()) {
      const response = (only ?? version) === version && (await caches.match(root + path, { cacheName }));
      if (response) return { response, version };
    }
  }

  /** @param {string} tab */
  const pinned = async (tab) => (await caches.match(root + tab, { cacheName: tabs }))?.text() ?? "earlier";

  return {
    newest,
    pinned,
    read: async (path, version) => (await newest(path, version))?.response,
    // A worker may be stopped at any time, so it cannot just remember.
    pin: async (tab, version) => (await caches.open(tabs)).put(root + tab, new Response(version)),

    async keep(path, version, response) {
      if (response.status !== 200 || response.redirected) return false;
      await (await caches.open(`destiny-rules @${version} ${root}`)).put(root + path, response);
      return true;
    },

    async forget(folder) {
      for (const { cacheName } of await all()) {
        const cache = await caches.open(cacheName);
        for (const { url } of await cache.keys()) if (url.startsWith(root + folder)) await cache.delete(url);
      }
    },

    async tidy(open, saved) {
      const needed = await Promise.all(open.map(pinned));
      const engine = await newest("playground/runtime/destiny.zip");
      const spared = [...needed, ...(saved ? [saved] : ["earlier", engine?.version])];
      for (const { cacheName, version } of (await all()).slice(saved ? 0 : MOST_VERSIONS)) {
        if (!spared.includes(version)) await caches.delete(cacheName);
      }
      const pins = await caches.open(tabs);
      for (const { url } of (await pins.keys()).slice(0, -MOST_TABS)) {
        if (!open.includes(url.slice(root.length))) await pins.delete(url);
      }
      return needed;
    },
  };
};
