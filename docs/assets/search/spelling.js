// The words that the book and the slang know, and guesses at the words that they do not.
"use strict";

Destiny.Spelling = (() => {
  const { remembered, stem } = Destiny.Words;

  /** A word's consonants, roughly as spoken: `grevius` and `grievous` come out alike. */
  const sound = remembered((/** @type {string} */ word) =>
    word
      .replace(/ph/g, "f")
      .replace(/c(?=[eiy])|z/g, "s")
      .replace(/[cq]/g, "k")
      .replace(/(?!^)[aeiouyh]/g, "")
      .replace(/(.)\1+/g, "$1"),
  );

  /** @param {string} word */
  const letters = (word) => [...word].sort().join("");

  /** @type {Search.SpellingClass["isSlip"]} */
  const isSlip = (typed, word) => sound(typed) === sound(word) || letters(typed) === letters(word);

  /**
   * The word with each pair of neighboring letters swapped in turn.
   * @param {string} word
   */
  const swaps = (word) =>
    [...word.slice(1)].map((next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2));

  return class {
    static isSlip = isSlip;

    /** @type {Map<string, number>} */
    counts = new Map();
    /** @type {Set<string>} */
    stems = new Set();
    index = new MiniSearch({ fields: ["id"], tokenize: (word) => [word] });

    /** @param {string[]} list */
    learn(list) {
      for (const word of list) {
        if (!this.has(word)) this.index.add({ id: word });
        this.counts.set(word, this.count(word) + 1);
        this.stems.add(stem(word));
      }
    }

    /** @param {string} word */
    has = (word) => this.counts.has(word);

    /** @param {string} word */
    count = (word) => this.counts.get(word) ?? 0;

    /** @type {(word: string, how: { prefix?: boolean, fuzzy?: number }) => string[]} */
    matches = (word, how) => this.index.search(word, how).map(({ id }) => id);

    /** @param {string} start */
    completions(start) {
      if (!/[a-z]/.test(start)) return [];
      const longer = this.matches(start, { prefix: true }).filter((word) => word !== start);
      return longer.sort((a, b) => this.count(b) - this.count(a)).slice(0, 12);
    }

    /**
     * The words within so many edits. To MiniSearch a swap is two, but to a finger it is one.
     * @param {string} typed
     * @param {1 | 2} edits
     */
    within(typed, edits) {
      const swapped = swaps(typed).flatMap((word) => this.matches(word, { fuzzy: edits - 1 }));
      return new Set([...this.matches(typed, { fuzzy: edits }), ...swapped]);
    }

    /**
     * The closest words. A likely slip counts as less of an edit, and a new first letter as more.
     * @param {string} typed
     */
    nearest(typed) {
      if (typed.length < 3) return [];
      const allowed = typed.length < 4 ? 0.6 : typed.length < 6 ? 1.2 : typed.length < 7 ? 1.4 : 2.2;
      const closest = this.within(typed, 1);
      /** @param {string} word */
      const cost = (word) =>
        (closest.has(word) ? 1 : 2) - (isSlip(typed, word) ? 0.6 : 0) + (word[0] === typed[0] ? 0 : 0.15);
      const near = [...this.within(typed, 2)].filter((word) => cost(word) <= allowed);
      near.sort((a, b) => cost(a) - cost(b) || this.count(b) - this.count(a));
      return near.filter((word) => cost(word) < cost(near[0]) + 0.7).slice(0, 4);
    }

    /**
     * The known word from which `resolvable` or `secretly` is made.
     * @param {string} word
     */
    base(word) {
      const base = word.replace(/(ly|able|ment|ion|er|or|ness)s?$/, "");
      return base.length > 3 && base !== word && this.stems.has(stem(base)) ? base : undefined;
    }

    /**
     * The two known words that a word runs together, as in `crimelord` and `3shields`.
     * @param {string} word
     */
    halves(word) {
      /** @param {string} half */
      const isPart = (half) => /^\d+$/.test(half) || (half.length > 1 && this.has(half));
      const cuts = [...word].map((_, at) => [word.slice(0, at), word.slice(at)]).filter((pair) => pair.every(isPart));
      return /[a-z]/.test(word) ? (cuts.find((pair) => pair.every((half) => half.length > 2)) ?? cuts[0]) : undefined;
    }
  };
})();
