// What every other script shares. It runs before the page is drawn, so that neither the wrong
// colors nor the wrong edition flash by. All are classic scripts: a page opened from disk may not
// load modules.
"use strict";

globalThis.Destiny = (() => {
  const root = new URL("../..", document.currentScript.src);
  const editions = new Map(JSON.parse(document.currentScript.dataset.editionNames));
  const newest = [...editions.keys()].at(-1);
  const loading = new Map();
  const supplied = new Map();

  /** Read a preference, or set it. A browser that refuses storage just forgets. */
  function preference(key, value) {
    try {
      if (value) localStorage.setItem(`destiny-rules.${key}`, value);
      return localStorage.getItem(`destiny-rules.${key}`);
    } catch {
      return null;
    }
  }

  /** Run a script of the site once, and give whatever data it supplied. */
  function load(path) {
    if (!loading.has(path)) {
      const loaded = new Promise((resolve, reject) => {
        const script = element("script", { src: new URL(path, root) });
        script.onload = () => resolve(supplied.get(path));
        script.onerror = () => {
          loading.delete(path);
          reject(new Error(`Could not load ${path}`));
        };
        document.head.append(script);
      });
      loading.set(path, loaded);
    }
    return loading.get(path);
  }

  /** Make an element. Strings among `children` become text, never markup. */
  function element(name, attributes = {}, ...children) {
    const [tag, ...classes] = name.split(".");
    const made = document.createElement(tag);
    if (classes.length) made.className = classes.filter(Boolean).join(" ");
    for (const [key, value] of Object.entries(attributes)) {
      if (value != null && value !== false) made.setAttribute(key, value);
    }
    made.append(...children.flat(Infinity).filter((child) => child || child === 0));
    return made;
  }

  /** Where to send the reader. From disk, a folder does not stand for its index.html. */
  function address(path) {
    const url = new URL(path, root);
    if (url.protocol === "file:" && url.pathname.endsWith("/")) url.pathname += "index.html";
    return url.href;
  }

  const page = document.documentElement;
  const pinned = new URLSearchParams(location.search).get("edition");
  page.dataset.edition = [pinned, preference("edition"), newest].find((name) => editions.has(name));
  page.dataset.theme = preference("theme") ?? "system";
  page.classList.replace("no-js", "js");

  return {
    root,
    editions,
    newest,
    preference,
    load,
    element,
    address,
    supply: (path, data) => supplied.set(path, data),
    edition: () => page.dataset.edition,
    count: (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`,
  };
})();
