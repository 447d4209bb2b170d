// Runs the project's own Python, away from the page so that typing never waits for it.
const RUNTIME = new URL("../../playground/runtime/", import.meta.url);

async function start() {
  const code = fetch(new URL("destiny.zip", RUNTIME)).then((response) => {
    if (!response.ok) throw new Error(`destiny.zip: ${response.status}`);
    return response.arrayBuffer();
  });
  const python = import(new URL("pyodide.mjs", RUNTIME)).then(({ loadPyodide }) => loadPyodide({ indexURL: RUNTIME.href }));
  const [archive, pyodide] = await Promise.all([code, python]);
  pyodide.unpackArchive(archive, "zip");
  return pyodide.pyimport("destiny_rules.playground.calls").respond;
}

const lastLine = (error) => String(error.message ?? error).trim().split("\n").at(-1);

try {
  const respond = await start();
  onmessage = ({ data: { name, values } }) => {
    try {
      postMessage({ reply: JSON.parse(respond(name, JSON.stringify(values))) });
    } catch (error) {
      postMessage({ error: lastLine(error) });
    }
  };
  postMessage({ reply: "ready" });
} catch (error) {
  postMessage({ error: lastLine(error) });
}
