// The lists that the reader has brought, as a tab keeps them and a link carries one. It touches no page.
"use strict";

Destiny.Shelf = (() => {
  const KEY = "destiny-rules.deck-lists";

  /** @type {Decks.Parts["Shelf"]["source"]} */
  const source = (label, text = "", refusal = null) => ({ label, text, refusal, rows: null });

  /** @param {Decks.Source} each */
  const isBlank = ({ text, refusal }) => !text.trim() && !refusal;

  return {
    source,
    isBlank,

    /** Two players' files may have one name, and neither may displace the other. */
    freeLabel(sources, stem) {
      const taken = new Set(sources.filter((each) => !isBlank(each)).map(({ label }) => label));
      let label = stem;
      for (let number = 2; taken.has(label); number++) label = `${stem} (${number})`;
      return label;
    },

    totals(sources) {
      const verdicts = sources.flatMap(({ rows }) => rows ?? []).map(({ verdict }) => verdict);
      const counts = ["legal", "illegal", "unreadable"].map(
        (kind) => `${verdicts.filter((each) => each === kind).length} ${kind}`,
      );
      return `${Destiny.count(verdicts.length, "list")}: ${counts.join(", ")}`;
    },

    /** So that following a link to a rule loses nothing. A browser with no room just forgets. */
    store(sources, shown) {
      const kept = sources.map(({ label, text, refusal }) => [label, text, refusal]);
      try {
        sessionStorage.removeItem(KEY);
        sessionStorage.setItem(KEY, JSON.stringify({ kept, shown }));
      } catch {}
    },

    stored() {
      try {
        /** @type {{ kept: Parameters<typeof source>[], shown: number }} */
        const { kept, shown } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
        return kept[shown] ? { sources: kept.map((each) => source(...each)), shown } : null;
      } catch {
        return null;
      }
    },

    link(text, format) {
      return `${Destiny.address("deck-check/")}#${new URLSearchParams({ format, list: text })}`;
    },

    /** The reverse of `link`. */
    shared(hash) {
      const values = new URLSearchParams(hash.slice(1));
      const text = values.get("list");
      return text ? { text, format: values.get("format") ?? "" } : null;
    },
  };
})();
