// What every other script shares. It runs before the page is drawn, so that neither the wrong
// colors nor the wrong edition flash by. All are classic scripts: a page opened from disk may not
// load modules.
"use strict";

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL("../..", script.src);
  /** @type {Map<string, string>} */
  const editions = new Map(JSON.parse(script.dataset.editionNames ?? "[]"));
  const newest = [...editions.keys()][editions.size - 1];
  /** @type {Map<string, Promise<unknown>>} */
  const loading = new Map();
  /** @type {Map<string, unknown>} */
  const supplied = new Map();

  /**
   * Read a preference, or set it. A browser that refuses storage just forgets.
   * @type {Site.Core["preference"]}
   */
  function preference(key, value) {
    try {
      if (value) localStorage.setItem(`destiny-rules.${key}`, value);
      return localStorage.getItem(`destiny-rules.${key}`);
    } catch {
      return null;
    }
  }

  /**
   * Read the edition that a link brought, or set it, or with "" drop it. It lasts as long as the
   * tab, and leaves the reader's own choice as it was.
   * @type {Site.Core["tabEdition"]}
   */
  function tabEdition(name) {
    try {
      if (name !== undefined) sessionStorage.setItem("destiny-rules.edition", name);
      return sessionStorage.getItem("destiny-rules.edition");
    } catch {
      return null;
    }
  }

  /**
   * Run a script of the site once, and give whatever data it supplied.
   * @type {Site.Core["load"]}
   */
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
    return /** @type {Promise<Data.Supplied<typeof path>>} */ (loading.get(path));
  }

  /**
   * Make an element. Strings among `children` become text, never markup.
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag | `${Tag}.${string}`} name
   * @param {Site.Attributes} attributes
   * @param {Site.Child[]} children
   */
  function element(name, attributes = {}, ...children) {
    const [tag, ...classes] = name.split(".");
    const made = document.createElement(tag);
    if (classes.length) made.className = classes.filter(Boolean).join(" ");
    for (const [key, value] of Object.entries(attributes)) {
      if (value != null && value !== false) made.setAttribute(key, String(value));
    }
    add(made, children);
    return /** @type {HTMLElementTagNameMap[Tag]} */ (made);
  }

  /** @type {(parent: Element, child: Site.Child) => void} */
  function add(parent, child) {
    if (Array.isArray(child)) for (const each of child) add(parent, each);
    else if (typeof child === "number") parent.append(String(child));
    else if (child) parent.append(child);
  }

  /**
   * Put `children` in place of all that an element holds, on the terms of `element`.
   * @type {Site.Core["fill"]}
   */
  function fill(parent, ...children) {
    parent.replaceChildren();
    add(parent, children);
  }

  /**
   * An element that the page must have.
   * @type {Site.Core["select"]}
   */
  function select(selector, kind, within = document) {
    const found = within.querySelector(selector);
    if (found instanceof kind) return found;
    throw new Error(`The page has no ${kind.name} at ${selector}`);
  }

  /**
   * Where to send the reader. From disk, a folder does not stand for its index.html.
   * @type {Site.Core["address"]}
   */
  function address(path) {
    const url = new URL(path, root);
    if (url.protocol === "file:" && url.pathname.endsWith("/")) url.pathname += "index.html";
    return url.href;
  }

  const page = document.documentElement;
  /** @param {string | null} name */
  const known = (name) => (name && editions.has(name) ? name : null);
  const ownEdition = () => known(preference("edition")) ?? newest;
  const linked = known(new URLSearchParams(location.search).get("edition"));
  if (linked) tabEdition(linked);
  page.dataset.edition = linked ?? known(tabEdition()) ?? ownEdition();
  page.dataset.theme = preference("theme") ?? "system";
  page.classList.replace("no-js", "js");

  /** @type {Site.Core} */
  const core = {
    root,
    editions,
    newest,
    preference,
    tabEdition,
    ownEdition,
    load,
    element,
    fill,
    select,
    selectAll: (selector, within = document) =>
      [...within.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement),
    closest: ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null),
    isWithin: ({ target }, part) => target instanceof Node && part.contains(target),
    address,
    supply: (path, data) => supplied.set(path, data),
    edition: () => page.dataset.edition ?? newest,
    count: (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`,
  };
  Object.assign(globalThis, { Destiny: core });
})();
