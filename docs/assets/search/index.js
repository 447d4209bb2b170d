// What search knows of each item, and which items have each term. site/search/index.py lists the
// words as they are written, and each is unpacked when it is first asked for.
"use strict";

Destiny.Index = (() => {
  const { FILLER, remembered, table } = Destiny.Words;
  const SATURATION = 1.5;

  /** @param {string} grade */
  const countOf = (grade) => 2 ** ((grade.charCodeAt(0) - "e".charCodeAt(0)) / 2);

  return class {
    /**
     * @param {Site.Book} book
     * @param {Data.Clues} clues
     */
    constructor({ items }, { entries, cards, index, forms, aspects }) {
      const ofEntries = entries.map(([id, terms, questions, other, subject, cards, onTable]) => {
        const brief = items.get(id);
        return brief && !brief.isCard
          ? Object.assign(brief, { terms, questions, other, subject, cards, onTable })
          : undefined;
      });
      const ofCards = cards.map(([id, own, has]) => {
        const brief = items.get(id);
        /** @type {Search.Card["grounds"]} */
        const grounds = () => [[own, 0], ...has.map((at) => aspects[at])];
        return brief?.isCard ? Object.assign(brief, { grounds }) : undefined;
      });
      /** @type {(Search.Item | undefined)[]} An item is missing if the two files are of different builds. */
      this.places = [...ofEntries, ...ofCards];
      this.items = this.places.filter((item) => item !== undefined);
      this.packed = table(index);
      this.forms = table(forms);
      this.hits = remembered((/** @type {string} */ term) => this.unpack(term));
    }

    /** @param {string} term */
    wordsOf = (term) => (this.forms[term] ?? "").split(" ").filter((word) => word && !FILLER.has(word));

    /**
     * The items that have a term, each with a score from 0 to 1.
     * @param {string} term
     */
    unpack(term) {
      /** @type {Map<Search.Item, number>} */
      const counts = new Map();
      for (const word of this.wordsOf(term)) {
        let place = 0;
        for (const posting of this.packed[word].match(/\d+\D/g) ?? []) {
          place += Number.parseInt(posting, 10);
          const item = this.places[place];
          if (item) counts.set(item, (counts.get(item) ?? 0) + countOf(posting.slice(-1)));
        }
      }
      counts.forEach((count, item) => void counts.set(item, count / (count + SATURATION)));
      return counts;
    }

    /**
     * About how many items have a word, which the length of their list tells without unpacking it.
     * @param {string} word
     */
    uses = (word) => this.packed[word].length / 3;

    /**
     * How much it says of an item that it is one of so many.
     * @param {number} count
     */
    rarity = (count) => Math.log(2 + this.items.length / (count + 3));

    weight = remembered((/** @type {string} */ term) =>
      this.rarity(this.wordsOf(term).reduce((total, word) => total + this.uses(word), 0)),
    );
  };
})();
