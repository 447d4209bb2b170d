// Reads the saved book: manifests, and the packs that site/packing.py wrote.
"use strict";

globalThis.savedBook = (root) => {
  const MOST_UNPACKED = 6;
  /** @type {Record<string, string>} */
  const TYPES = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml", png: "image/png" };
  const cacheName = `destiny-book ${root}`;
  /** @type {Map<string, Promise<Offline.Files>>} */
  const unpacked = new Map();

  /** @param {string} name */
  const stored = (name) => caches.match(`${root}packs/${name}`, { cacheName });
  /** @type {(name?: string) => Promise<Offline.Manifest | undefined>} */
  const manifest = async (name = "current") => (await stored(name))?.json();

  /** @param {string} hash */
  async function unpack(hash) {
    const body = (await stored(hash))?.body?.pipeThrough(new DecompressionStream("gzip"));
    /** @type {Offline.Pack} */
    const { texts, binaries } = await new Response(body).json();
    /** @type {string[]} */
    const lines = [];
    /** @type {Offline.Files} */
    const files = new Map(binaries);
    for (const [path, text] of texts) {
      const own = text.map((line) => lines[typeof line === "number" ? line : lines.push(line) - 1]);
      files.set(path, own);
    }
    return files;
  }

  /** @param {string} hash */
  function filesOf(hash) {
    const files = unpacked.get(hash) ?? unpack(hash);
    unpacked.delete(hash);
    unpacked.set(hash, files);
    if (unpacked.size > MOST_UNPACKED) unpacked.delete([...unpacked.keys()][0]);
    return files.catch(() => void unpacked.delete(hash));
  }

  return {
    open: () => caches.open(cacheName),
    stored,
    current: () => manifest(),

    async read(address, version) {
      const path = decodeURI(address).replace(/(?<=^|\/)$/, "index.html");
      const pack = version && (await manifest(version))?.packs.findLast(({ first }) => first <= path);
      const file = pack && (await filesOf(pack.hash))?.get(path);
      if (!file) return;
      const body = Array.isArray(file)
        ? file.join("\n").replaceAll("@\0/", `@${version}/`)
        : Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
      const type = TYPES[path.slice(path.lastIndexOf(".") + 1)] ?? "text/plain";
      return new Response(body, { headers: { "Content-Type": `${type};charset=utf-8`, "Cache-Control": "no-cache" } });
    },
  };
};
