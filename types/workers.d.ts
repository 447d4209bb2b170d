// What the playground's worker gets from other scripts.

/** As much of pyodide.mjs as the playground calls. */
interface PyodideModule {
  version: string;
  loadPyodide(options: {
    indexURL: string;
    env: Record<string, string>;
    _makeSnapshot?: boolean;
    _loadSnapshot?: ArrayBuffer;
    createPyodideModule?: MakeWasm;
  }): Promise<Pyodide>;
}

/** What pyodide.asm.mjs exports. */
type MakeWasm = (settings: object) => Promise<{ growMemory(bytes: number): void }>;

interface Pyodide {
  unpackArchive(archive: ArrayBuffer, format: "zip"): void;
  runPython(code: string): void;
  pyimport(name: string): { respond(name: string, values: string): string };
  makeMemorySnapshot(): Uint8Array;
}

interface Started {
  python: Pyodide;
  /** A snapshot that is yet to be kept. */
  memory?: Uint8Array;
}

/** An engine's memory, in the browser's storage. */
interface Snapshots {
  /** Where to keep this worker's snapshot, if it is made of these parts and nothing else. */
  addressFor(...parts: BlobPart[]): Promise<string>;
  read(address: string): Promise<ArrayBuffer | undefined>;
  keep(address: string, memory: Uint8Array): Promise<void>;
}

declare var keptSnapshots: (root: string) => Snapshots;
