// What the service worker and the playground's worker get from other scripts.

/** site/store.js, which pages load too. */
interface OfflineStore {
  /** The address under which a file is kept. It may be given from the root of the site. */
  key(address: string): string;
  open(): Promise<Cache>;
  /** The names of the caches in which earlier versions of this site kept their files. */
  outdated(): Promise<string[]>;
  /** Run a task for each address, a few at a time. Once all have stopped, it fails if any did. */
  inTurn(addresses: string[], task: (address: string) => Promise<void>): Promise<void>;
}
declare var offlineStore: (root: string) => OfflineStore;

/** As much of pyodide.mjs as the playground calls. */
interface PyodideModule {
  loadPyodide(options: { indexURL: string }): Promise<{
    unpackArchive(archive: ArrayBuffer, format: "zip"): void;
    pyimport(name: string): { respond(name: string, values: string): string };
  }>;
}
