// What a draft is, and how an address carries or asks for one. It touches no page.
"use strict";

Destiny.Drafts = (() => {
  const LINKED = /** @type {const} */ (["text", "title", "answer", "source", "subject"]);
  const KEPT = /** @type {const} */ ([...LINKED, "table"]);

  /**
   * Only strings are taken, whatever a link or the browser's storage holds.
   * @param {readonly (keyof Playground.Draft)[]} names
   * @param {(name: keyof Playground.Draft) => unknown} get
   * @returns {Playground.Draft}
   */
  const fields = (names, get) =>
    Object.fromEntries(names.map((name) => [name, get(name)]).filter(([, value]) => typeof value === "string"));

  /** @param {Playground.Draft} draft */
  function tableLabel({ table }) {
    try {
      const { label } = JSON.parse(table ?? "");
      return typeof label === "string" ? label.trim() : "";
    } catch {
      return "";
    }
  }

  /** @param {Playground.Draft} draft */
  function gist({ text = "" }) {
    const lines = text.split("\n").map((line) => line.trim());
    const heading = lines.map((line) => /^Scenario(?: Outline)?:\s*(.+)/.exec(line)?.[1]).find(Boolean);
    const steps = lines
      .filter((line) => line && !/^[@#]/.test(line))
      .map((line) => line.replace(/^(Given|When|Then|And|But) +| \([A-Za-z0-9]+ \d+[A-Za-z]?\)/g, ""));
    return heading ?? (steps.join(" · ") || text.trim());
  }

  return {
    read: (value) => fields(KEPT, (name) => Object(value)[name]),
    isEmpty: (draft) => KEPT.every((name) => name === "subject" || !draft[name]?.trim()),
    areSame: (one, other) => KEPT.every((name) => (one[name] || "") === (other[name] || "")),

    label(draft) {
      const words = draft.title?.trim() || tableLabel(draft) || gist(draft) || draft.answer?.trim() || "Untitled";
      const letters = [...words];
      return letters.length > 90 ? `${letters.slice(0, 89).join("")}…` : words;
    },

    link(draft) {
      const url = new URL(Destiny.address("playground/"));
      const written = LINKED.filter((name) => draft[name] || name === "text");
      url.search = `edition=${Destiny.edition()}`;
      url.hash = String(new URLSearchParams(written.map((name) => [name, draft[name] ?? ""])));
      return url.href;
    },

    /** The reverse of `link`. */
    shared(hash) {
      const values = new URLSearchParams(hash.slice(1));
      return values.has("text") ? fields(LINKED, (name) => values.get(name)) : null;
    },

    /** The hash comes first, since it alone can change under an open page. */
    askedBy({ search, hash }) {
      const shared = Destiny.Drafts.shared(hash);
      if (shared) return { shared };
      const deck = new URLSearchParams(hash.slice(1)).get("deck");
      if (deck) return { deck };
      const [from, card] = ["from", "card"].map((name) => new URLSearchParams(search).get(name));
      if (from) return { from };
      return card ? { card } : null;
    },

    withoutAsking(address) {
      const url = new URL(address);
      for (const name of ["from", "card"]) url.searchParams.delete(name);
      url.hash = "";
      return url.href;
    },

    /** A copy of the book's scenario with this id, if it can be had. */
    async variation(id) {
      try {
        const entry = (await Destiny.book()).items.get(id.split("/")[0]);
        if (!entry) return null;
        /** @type {Playground.Draft | undefined} */
        const start = (await Destiny.load(`data/scenarios/${entry.url.split("/#")[0]}.js`))[id];
        return start ? { draft: fields(LINKED, (name) => start[name]), entry } : null;
      } catch {
        return null;
      }
    },
  };
})();
