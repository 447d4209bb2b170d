// Runs the project's own Python, away from the page so that typing never waits for it.
"use strict";

const RUNTIME = new URL("../../playground/runtime/", self.location.href);

async function startPython() {
  const code = fetch(new URL("destiny.zip", RUNTIME)).then((response) => {
    if (!response.ok) throw new Error(`destiny.zip: ${response.status}`);
    return response.arrayBuffer();
  });
  /** @type {Promise<PyodideModule>} */
  const module = import(new URL("pyodide.mjs", RUNTIME).href);
  const python = module.then(({ loadPyodide }) => loadPyodide({ indexURL: RUNTIME.href }));
  const [archive, pyodide] = await Promise.all([code, python]);
  pyodide.unpackArchive(archive, "zip");
  return pyodide.pyimport(`destiny_rules.playground.${self.name}`).respond;
}

/**
 * The last line of a Python traceback names the error.
 * @param {unknown} error
 */
function report(error) {
  const message = error instanceof Error ? error.message : String(error);
  self.postMessage({ error: message.trim().split("\n").at(-1) });
}

startPython().then((respond) => {
  self.onmessage = (/** @type {MessageEvent<{ name: string, values: object }>} */ { data }) => {
    try {
      self.postMessage({ reply: JSON.parse(respond(data.name, JSON.stringify(data.values))) });
    } catch (error) {
      report(error);
    }
  };
  self.postMessage({ reply: "ready" });
}, report);
