// Runs the site's own files as classic scripts, on as much of a page as core.js needs.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runInThisContext } from "node:vm";

export const ROOT = "https://example.org/book/";

/** What the browser's local storage holds. @type {Map<string, string>} */
export const storage = new Map();

/** The addresses of the scripts that the page can load. @type {Set<string>} */
const served = new Set();

/** The only kind of element that this page can make. */
class Script {
  src = "";
  onload() {}
  onerror() {}

  /** @type {(name: "src", value: string) => void} */
  setAttribute(name, value) {
    this[name] = value;
  }
}

/**
 * Put a script of data on the open page's site.
 * @type {Site.Core["supply"]}
 */
export function supply(path, data) {
  served.add(ROOT + path);
  Destiny.supply(path, data);
}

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
  served.clear();
  const dataset = { editionNames: '[["old", "Old"], ["new", "New"]]' };
  const browser = {
    location: new URL(address, ROOT),
    localStorage: {
      getItem: (/** @type {string} */ key) => storage.get(key) ?? null,
      setItem: storage.set.bind(storage),
    },
    document: {
      currentScript: { src: `${ROOT}assets/site/core.js`, dataset },
      createElement: () => new Script(),
      head: {
        append: (/** @type {Script} */ script) =>
          queueMicrotask(served.has(script.src) ? script.onload : script.onerror),
      },
      documentElement: { dataset: {}, classList: { replace() {} } },
    },
  };
  for (const [name, value] of Object.entries(browser)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  for (const script of ["site/core.js", ...scripts]) runScript(`assets/${script}`);
}
