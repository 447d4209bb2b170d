// Runs the site's own files as classic scripts, on as much of a page as core.js needs.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runInThisContext } from "node:vm";

export const ROOT = "https://example.org/book/";

/** What the browser's local storage holds. @type {Map<string, string>} */
export const storage = new Map();

/** @param {string} path from docs/ */
export function runScript(path) {
  const filename = fileURLToPath(new URL(`../../docs/${path}`, import.meta.url));
  runInThisContext(readFileSync(filename, "utf8"), { filename });
}

/**
 * Open a page of a book with the editions `old` and `new`, which makes a fresh `Destiny`.
 * @param {string[]} scripts from docs/assets/, in the order in which they run
 * @param {string} address from the root of the site
 */
export function openPage(scripts, address = "") {
  const dataset = { editionNames: '[["old", "Old"], ["new", "New"]]' };
  const browser = {
    location: new URL(address, ROOT),
    localStorage: { getItem: (/** @type {string} */ key) => storage.get(key) ?? null, setItem: storage.set.bind(storage) },
    document: {
      currentScript: { src: `${ROOT}assets/site/core.js`, dataset },
      documentElement: { dataset: {}, classList: { replace() {} } },
    },
  };
  for (const [name, value] of Object.entries(browser)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  for (const script of ["site/core.js", ...scripts]) runScript(`assets/${script}`);
}
