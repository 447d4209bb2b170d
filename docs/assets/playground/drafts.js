// A draft as the browser keeps it, and as a link carries it. It touches no page.
"use strict";

Destiny.Drafts = (() => {
  const FIELDS = /** @type {const} */ (["text", "title", "answer", "source", "subject"]);

  /**
   * Only strings are taken, whatever a link or the browser's storage holds.
   * @param {(name: keyof Playground.Draft) => unknown} get
   * @returns {Playground.Draft}
   */
  const fields = (get) =>
    Object.fromEntries(FIELDS.map((name) => [name, get(name)]).filter(([, value]) => typeof value === "string"));

  /** @param {Playground.Slot} slot */
  function stored(slot) {
    try {
      const kept = JSON.parse(Destiny.preference(slot) ?? "null");
      return kept ? fields((name) => kept[name]) : null;
    } catch {
      return null;
    }
  }

  /** @type {Playground.Parts["Drafts"]["store"]} */
  function store(slot, draft) {
    Destiny.preference(slot, JSON.stringify(draft));
  }

  return {
    stored,
    store,

    /** A draft that a link displaces is put by, since the first keystroke overwrites it. */
    putBy(wanted) {
      const own = stored("draft");
      if (own?.text?.trim() && own.text !== wanted.text) store("earlier-draft", own);
    },

    link(draft) {
      const url = new URL(Destiny.address("playground/"));
      const written = FIELDS.filter((name) => draft[name] || name === "text");
      url.search = `edition=${Destiny.edition()}`;
      url.hash = String(new URLSearchParams(written.map((name) => [name, draft[name] ?? ""])));
      return url.href;
    },

    /** The reverse of `link`. */
    shared(hash) {
      const values = new URLSearchParams(hash.slice(1));
      return values.has("text") ? fields((name) => values.get(name)) : null;
    },

    /** A copy of the book's scenario with this id, if it can be had. */
    async variation(id) {
      try {
        const entry = (await Destiny.book()).items.get(id.split("/")[0]);
        if (!entry) return null;
        /** @type {Playground.Draft | undefined} */
        const start = (await Destiny.load(`data/scenarios/${entry.url.split("/#")[0]}.js`))[id];
        return start ? { draft: fields((name) => start[name]), entry } : null;
      } catch {
        return null;
      }
    },
  };
})();
