// What the playground's worker gets from other scripts.

/** As much of pyodide.mjs as the playground calls. */
interface PyodideModule {
  loadPyodide(options: { indexURL: string }): Promise<{
    unpackArchive(archive: ArrayBuffer, format: "zip"): void;
    pyimport(name: string): { respond(name: string, values: string): string };
  }>;
}
