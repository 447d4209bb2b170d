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

  /**
   * Whether the two sound alike or have the same letters.
   * @type {(typed: string, word: string) => boolean}
   */
  const isSlip = (typed, word) => sound(typed) === sound(word) || letters(typed) === letters(word);

  /**
   * Whether two words are within so many edits from these places on. To a finger a swap is one edit.
   * @type {(a: string, b: string, edits: number, i?: number, j?: number) => boolean}
   */
  function isWithin(a, b, edits, i = 0, j = 0) {
    if (Math.abs(a.length - i - (b.length - j)) > edits) return false;
    if (i === a.length || j === b.length) return true;
    if (a[i] === b[j]) return isWithin(a, b, edits, i + 1, j + 1);
    if (!edits) return false;
    const isSwap = a[i] === b[j + 1] && a[i + 1] === b[j];
    return (
      isWithin(a, b, edits - 1, i + 1, j + 1) ||
      isWithin(a, b, edits - 1, i + 1, j) ||
      isWithin(a, b, edits - 1, i, j + 1) ||
      (isSwap && isWithin(a, b, edits - 1, i + 2, j + 2))
    );
  }

  return class {
    static isWithin = isWithin;

    /** @type {Map<string, number>} */
    counts = new Map();

    /** @param {(term: string) => boolean} hasTerm whether some known word has a stem */
    constructor(hasTerm) {
      this.hasTerm = hasTerm;
    }

    /**
     * @param {string[]} list
     * @param {(word: string) => number} uses
     */
    learn(list, uses = () => 1) {
      for (const word of list) this.counts.set(word, this.count(word) + uses(word));
    }

    /** @param {string} word */
    has = (word) => this.counts.has(word);

    /** @param {string} word */
    count = (word) => this.counts.get(word) ?? 0;

    /** @param {string} start */
    completions(start) {
      if (!/[a-z]/.test(start)) return [];
      const longer = [...this.counts.keys()].filter((word) => word !== start && word.startsWith(start));
      return longer.sort((a, b) => this.count(b) - this.count(a)).slice(0, 12);
    }

    /**
     * The words within so many edits.
     * @param {string} typed
     * @param {1 | 2} edits
     */
    within(typed, edits) {
      return new Set([...this.counts.keys()].filter((word) => isWithin(typed, word, edits)));
    }

    /**
     * The closest words. A likely slip counts as less of an edit, and a new first letter as more.
     * @param {string} typed
     */
    nearest(typed) {
      if (typed.length < 3) return [];
      const allowed = typed.length < 4 ? 0.6 : typed.length < 6 ? 1.2 : typed.length < 7 ? 1.4 : 2.2;
      /** @param {string} word */
      const cost = (word) =>
        (isWithin(typed, word, 1) ? 1 : 2) - (isSlip(typed, word) ? 0.6 : 0) + (word[0] === typed[0] ? 0 : 0.15);
      const near = [...this.within(typed, allowed < 1.4 ? 1 : 2)].filter((word) => cost(word) <= allowed);
      near.sort((a, b) => cost(a) - cost(b) || this.count(b) - this.count(a));
      return near.filter((word) => cost(word) < cost(near[0]) + 0.7).slice(0, 4);
    }

    /**
     * The known word from which `resolvable` or `secretly` is made.
     * @param {string} word
     */
    base(word) {
      const base = word.replace(/(ly|able|ment|ion|er|or|ness)s?$/, "");
      return base.length > 3 && base !== word && this.hasTerm(stem(base)) ? base : undefined;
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
