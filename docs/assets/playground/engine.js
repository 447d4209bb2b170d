// Calls a module of destiny_rules.playground in a worker, which starts while the page loads.
"use strict";

Destiny.Engine = (() => {
  const START_MS = 180_000;
  const CALL_MS = 30_000;
  const calls = document.currentScript?.dataset.calls;
  const obstacle = !document.querySelector("meta[name=playground-runtime]")
    ? "This copy of the site was built without the engine. To add it, build or serve the site with --playground."
    : location.protocol === "file:" &&
      "A browser will not start the engine from a folder on disk. Put the site on a web server, or run destiny-rules serve.";
  /** @type {Promise<Worker> | null} */
  let starting = null;
  let isReady = false;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /**
   * The worker's next message. After any failure, the next call starts a fresh worker.
   * @param {Worker} from
   * @param {number} patience
   * @param {string} failure
   * @returns {Promise<unknown>}
   */
  function reply(from, patience, failure) {
    return new Promise((resolve, reject) => {
      /** @param {string} cause */
      const fail = (cause) => {
        clearTimeout(timer);
        from.terminate();
        starting = null;
        isReady = false;
        reject(new Error(`${failure} (${cause})`));
      };
      const timer = setTimeout(fail, patience, `no reply in ${patience / 1000} seconds`);
      from.onerror = () => fail("its script failed");
      from.onmessage = ({ data }) => {
        clearTimeout(timer);
        if ("error" in data) fail(data.error);
        else resolve(data.reply);
      };
    });
  }

  async function start() {
    const worker = new Worker(new URL("assets/playground/worker.js", Destiny.root), { type: "module", name: calls });
    const how = await reply(worker, START_MS, "The engine could not be loaded. It needs a connection the first time.");
    // Nothing else shows whether a snapshot was used, since the results are the same.
    document.documentElement.dataset.engine = String(how);
    isReady = true;
    return worker;
  }

  /**
   * @param {string} name
   * @param {object} values
   * @param {number} patience
   */
  async function send(name, values, patience) {
    starting ??= start();
    const worker = await starting;
    worker.postMessage({ name, values });
    return reply(worker, patience, "The engine could not finish this.");
  }

  /** @type {Playground.Parts["Engine"]["call"]} */
  function call(name, values, patience = CALL_MS) {
    const result = queue.then(() => send(name, values, patience));
    queue = result.catch(() => {});
    return /** @type {Promise<Data.Calls[typeof name]["gives"]>} */ (result);
  }

  if (!obstacle) {
    starting = start();
    // If nobody is waiting yet, the first call tries again and tells of the failure.
    starting.catch(() => {});
  }

  return { call, obstacle, isReady: () => isReady };
})();
