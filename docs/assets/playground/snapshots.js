// Keeps the memory of a started engine in the browser's storage, for worker.js. See docs/offline.md.
"use strict";

globalThis.keptSnapshots = (root) => {
  const cacheName = `destiny-started ${root}`;

  /** @type {Snapshots["addressFor"]} */
  async function addressFor(...parts) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await new Blob(parts).arrayBuffer()));
    return `${root}started/${Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("")}/${self.name}`;
  }

  /**
   * A damaged copy, which gzip's checksum shows, is removed.
   * @param {string} address
   */
  async function read(address) {
    const body = (await caches.match(address, { cacheName }))?.body;
    if (!body) return;
    return new Response(body.pipeThrough(new DecompressionStream("gzip")))
      .arrayBuffer()
      .catch(async () => void (await (await caches.open(cacheName)).delete(address)));
  }

  /**
   * In place of those of any other engine.
   * @type {(address: string, memory: Uint8Array) => Promise<void>}
   */
  async function keep(address, memory) {
    const cache = await caches.open(cacheName);
    const folder = new URL(".", address).href;
    for (const { url } of await cache.keys()) if (!url.startsWith(folder)) await cache.delete(url);
    const packed = await new Response(inPieces(memory).pipeThrough(new CompressionStream("gzip"))).blob();
    await cache.put(address, new Response(packed));
  }

  /**
   * Compressing takes a second or two, and the reader's calls are answered between the pieces.
   * @param {Uint8Array} memory
   */
  function inPieces(memory) {
    const PIECE_BYTES = 2 ** 20;
    let at = 0;
    return new ReadableStream({
      async pull(out) {
        await new Promise((resolve) => setTimeout(resolve));
        out.enqueue(memory.slice(at, at + PIECE_BYTES));
        at += PIECE_BYTES;
        if (at >= memory.length) out.close();
      },
    });
  }

  return { addressFor, read, keep };
};
