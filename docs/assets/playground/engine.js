// Calls destiny_rules.playground.calls in a worker, which starts at the first call.
"use strict";

Destiny.Engine = (() => {
  const START_MS = 180_000;
  const CALL_MS = 30_000;
  let worker = null;
  let queue = Promise.resolve();

  /** The worker's next message. After any failure, the next call starts a fresh worker. */
  function reply(patience, failure) {
    return new Promise((resolve, reject) => {
      const fail = (cause) => {
        clearTimeout(timer);
        worker.terminate();
        worker = null;
        reject(new Error(`${failure} (${cause})`));
      };
      const timer = setTimeout(fail, patience, `no reply in ${patience / 1000} seconds`);
      worker.onerror = () => fail("its script failed");
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        if ("error" in data) fail(data.error);
        else resolve(data.reply);
      };
    });
  }

  async function send(name, values) {
    if (!worker) {
      worker = new Worker(new URL("assets/playground/worker.js", Destiny.root), { type: "module" });
      await reply(START_MS, "The engine could not be loaded. It needs a connection the first time.");
    }
    worker.postMessage({ name, values });
    return reply(CALL_MS, "The engine could not finish this.");
  }

  function call(name, values) {
    const result = queue.then(() => send(name, values));
    queue = result.catch(() => {});
    return result;
  }

  return { call, isStarted: () => Boolean(worker) };
})();
