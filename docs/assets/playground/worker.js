// Runs the project's own Python, away from the page so that typing never waits for it.
"use strict";

const SITE = new URL("../../", self.location.href);
const RUNTIME = new URL("playground/runtime/", SITE);
const CALLS = `destiny_rules.playground.${self.name}`;
// With a fixed seed, sets have the same order in every start, and no chance is kept in a snapshot.
const SETTINGS = { indexURL: RUNTIME.href, env: { PYTHONHASHSEED: "0" } };

/**
 * Starts from nothing, and copies the memory before the reader's first call can leave a trace in it.
 * @type {(runtime: PyodideModule, archive: ArrayBuffer) => Promise<Started>}
 */
async function startAfresh(runtime, archive) {
  const python = await runtime.loadPyodide({ ...SETTINGS, _makeSnapshot: true });
  python.unpackArchive(archive, "zip");
  python.runPython(`from destiny_rules.playground import snapshot; snapshot.prepare("${CALLS}")`);
  try {
    return { python, memory: python.makeMemorySnapshot() };
  } catch {
    // A small device may have no room for the copy.
    return { python };
  }
}

/** @type {(runtime: PyodideModule, kept: Promise<ArrayBuffer | undefined>) => Promise<Started | undefined>} */
async function resume(runtime, kept) {
  /** @type {[ArrayBuffer | undefined, { default: MakeWasm }]} */
  const [memory, wasm] = await Promise.all([kept, import(new URL("pyodide.asm.mjs", RUNTIME).href)]);
  if (!memory) return;
  const python = await runtime.loadPyodide({
    ...SETTINGS,
    _loadSnapshot: memory,
    // Pyodide makes no room for a snapshot larger than its first 30 MB: pyodide/pyodide#6254.
    async createPyodideModule(settings) {
      const module = await wasm.default(settings);
      module.growMemory(memory.byteLength);
      return module;
    },
  });
  python.runPython("snapshot.restore_files()");
  return { python };
}

async function fetchArchive() {
  const response = await fetch(new URL("destiny.zip", RUNTIME));
  if (!response.ok) throw new Error(`destiny.zip: ${response.status}`);
  return response.arrayBuffer();
}

/** Whatever goes wrong with storage or a snapshot only costs the time of a fresh start. */
async function serve() {
  /** @type {[PyodideModule, ArrayBuffer, unknown]} */
  const [runtime, archive] = await Promise.all([
    import(new URL("pyodide.mjs", RUNTIME).href),
    fetchArchive(),
    import(new URL("snapshots.js", self.location.href).href),
  ]);
  const snapshots = keptSnapshots(SITE.href);
  const recipe = `${runtime.version} ${JSON.stringify(SETTINGS.env)} ${startAfresh}`;
  const address = await snapshots.addressFor(recipe, archive).catch(() => undefined);
  const resumed = address && (await resume(runtime, snapshots.read(address)).catch(() => undefined));
  let { python, memory } = resumed || (await startAfresh(runtime, archive));
  python.runPython("import random; random.seed()");
  const { respond } = python.pyimport(CALLS);

  self.onmessage = (/** @type {MessageEvent<{ name: string, values: object }>} */ { data }) => {
    try {
      self.postMessage({ reply: JSON.parse(respond(data.name, JSON.stringify(data.values))) });
    } catch (error) {
      report(error);
    }
    // Only now, so that the first verdict does not wait for it.
    if (address && memory) snapshots.keep(address, memory).catch(() => {});
    memory = undefined;
  };
  self.postMessage({ reply: resumed ? "resumed" : "fresh" });
}

/**
 * The last line of a Python traceback names the error.
 * @param {unknown} error
 */
function report(error) {
  const message = error instanceof Error ? error.message : String(error);
  self.postMessage({ error: message.trim().split("\n").at(-1) });
}

serve().catch(report);
