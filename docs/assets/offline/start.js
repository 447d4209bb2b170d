// Starts the service worker. What there is to say of a saved book is left to status.js.
"use strict";

(() => {
  const { serviceWorker } = navigator;
  if (!serviceWorker || !location.protocol.startsWith("http")) return;
  const version = /@(\w+)\/start\.js$/.exec(document.currentScript?.getAttribute("src") ?? "")?.[1] ?? "draft";
  const offer = Destiny.select(".save", HTMLElement);
  const button = Destiny.select("button", HTMLButtonElement, offer);
  const status = Destiny.select("[role=status]", HTMLElement, offer);
  /** Only a site that has the engine offers it. */
  const [engineOffer] = Destiny.selectAll(".save-engine");
  let isTold = false;

  /** @type {Offline.Ask} */
  async function ask(ask, paths = []) {
    const { port1, port2 } = new MessageChannel();
    const addresses = [...new Set(paths.filter(Boolean).map((path) => new URL(path, Destiny.root).href))];
    (await serviceWorker.ready).active?.postMessage({ ask, version, addresses }, [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  }

  // The worker misses what a first visit loaded. Search is kept too, as its results hold the
  // answers of pages never opened, but not on the way to a single linked ruling.
  const isStaying = serviceWorker.controller || document.querySelector(".page-home");
  async function start() {
    ask("look");
    const sources = [...document.scripts, ...document.images].map(({ src }) => src);
    const styles = [...document.styleSheets].map(({ href }) => href ?? "");
    await ask("keep", [location.href, ...sources, ...styles, ...(isStaying ? ["./", ...Destiny.searchFiles] : [])]);
    offer.dataset.kept = "";
  }

  /** @param {"save" | "saveWithEngine"} what */
  function save(what) {
    navigator.storage?.persist?.();
    ask(what);
  }

  /** @param {Offline.State} state */
  function offerEngine({ saved, latest, isWanted, engine }) {
    const add = Destiny.select("button", HTMLButtonElement, engineOffer);
    const told = Destiny.select("[role=status]", HTMLElement, engineOffer);
    const bytes = (latest ?? saved)?.engineBytes;
    const words = {
      saved: "The engine is saved too, so the playground and the deck check work offline.",
      wanted: "The engine is being saved too.",
      lacking: `The playground and the deck check need the engine, which is not saved.${bytes ? ` It takes ${Math.ceil(bytes / 1e6)} MB more.` : ""}`,
    }[engine];
    if (told.textContent !== words) told.textContent = words;
    add.textContent = saved || isWanted ? "Save the engine too" : "Save the book with the engine";
    add.disabled = false;
    add.hidden = engine !== "lacking";
    add.onclick = () => save("saveWithEngine");
  }

  serviceWorker.onmessage = async (/** @type {MessageEvent<Offline.State>} */ { data }) => {
    const { saved, latest, isWanted, problem, refused, isReplaced } = data;
    if (isReplaced) return location.reload();
    // The worker of an earlier release says nothing of the engine.
    if (engineOffer && data.engine && version !== "draft") offerEngine(data);
    isTold ||= Boolean(saved || isWanted || problem || refused);
    if (isTold) {
      const show = await Destiny.load("assets/offline/status.js").catch(() => {});
      return /** @type {Offline.Show | undefined} */ (show)?.(data, version, ask);
    }
    button.disabled = version === "draft";
    const size = latest?.bytes ? ` It takes ${Math.ceil(latest.bytes / 1e6)} MB.` : "";
    status.textContent = button.disabled ? "A preview cannot be saved." : `Not saved on this device.${size}`;
  };
  button.onclick = () => save("save");
  Destiny.keepOffline = (paths) => ask("keep", paths);
  // The offer takes its place now. A page that grew later would scroll to its anchor again.
  offer.hidden = false;
  if (engineOffer) engineOffer.hidden = version === "draft";
  addEventListener("load", () => {
    serviceWorker.addEventListener("controllerchange", start);
    if (serviceWorker.controller) start();
    serviceWorker.register(new URL("service-worker.js", Destiny.root)).then(
      () => void (serviceWorker.controller || ask("look")),
      () => {
        if (!serviceWorker.controller) status.textContent = "The book cannot be kept in this browser just now.";
      },
    );
  });
})();
