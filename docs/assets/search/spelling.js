// The words that the book and the slang know, and guesses at the words that they do not.
"use strict";

Destiny.Spelling = (() => {
  const { remembered, stem } = Destiny.Words;

  /** Edits between two words, where swapping neighbors is one edit. */
  function distance(a, b) {
    let [older, above] = [[], [...Array(b.length + 1).keys()]];
    for (let i = 1; i <= a.length; i++) {
      const row = [i];
      for (let j = 1; j <= b.length; j++) {
        const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
        const changed = above[j - 1] + (a[i - 1] !== b[j - 1]);
        row[j] = Math.min(above[j] + 1, row[j - 1] + 1, changed, swapped ? older[j - 2] + 1 : Infinity);
      }
      [older, above] = [above, row];
    }
    return above[b.length];
  }

  /** A word's consonants, roughly as spoken: `grevius` and `grievous` come out alike. */
  const sound = remembered((word) =>
    word
      .replace(/ph/g, "f")
      .replace(/c(?=[eiy])|z/g, "s")
      .replace(/[cq]/g, "k")
      .replace(/(?!^)[aeiouyh]/g, "")
      .replace(/(.)\1+/g, "$1"),
  );

  const letters = (word) => [...word].sort().join("");
  const isSlip = (typed, word) => sound(typed) === sound(word) || letters(typed) === letters(word);

  return class {
    static distance = distance;
    static isSlip = isSlip;

    counts = new Map();
    stems = new Set();

    learn(list) {
      for (const word of list) {
        this.counts.set(word, (this.counts.get(word) ?? 0) + 1);
        this.stems.add(stem(word));
      }
    }

    has(word) {
      return this.counts.has(word);
    }

    completions(start) {
      if (!/[a-z]/.test(start)) return [];
      const longer = [...this.counts.keys()].filter((word) => word !== start && word.startsWith(start));
      return longer.sort((a, b) => this.counts.get(b) - this.counts.get(a)).slice(0, 12);
    }

    /** The closest words. A likely slip counts as less of an edit, and a new first letter as more. */
    nearest(typed) {
      const allowed = typed.length < 4 ? 0.6 : typed.length < 6 ? 1.2 : typed.length < 7 ? 1.4 : 2.2;
      const near = [];
      for (const word of this.counts.keys()) {
        if (typed.length < 3 || Math.abs(word.length - typed.length) > allowed + 1) continue;
        const edits = distance(typed, word);
        if (edits > allowed + 1) continue;
        const cost = edits - (isSlip(typed, word) ? 0.6 : 0) + (word[0] === typed[0] ? 0 : 0.15);
        if (cost <= allowed) near.push({ word, cost });
      }
      near.sort((a, b) => a.cost - b.cost || this.counts.get(b.word) - this.counts.get(a.word));
      return near.filter(({ cost }) => cost < near[0].cost + 0.7).slice(0, 4).map(({ word }) => word);
    }

    /** The known word from which `resolvable` or `secretly` is made. */
    base(word) {
      const base = word.replace(/(ly|able|ment|ion|er|or|ness)s?$/, "");
      return base.length > 3 && base !== word && this.stems.has(stem(base)) ? base : undefined;
    }

    /** The two known words that a word runs together, as in `crimelord` and `3shields`. */
    halves(word) {
      const isPart = (half) => /^\d+$/.test(half) || (half.length > 1 && this.has(half));
      const cuts = [...word].map((_, at) => [word.slice(0, at), word.slice(at)]).filter((pair) => pair.every(isPart));
      return /[a-z]/.test(word) ? cuts.find((pair) => pair.every((half) => half.length > 2)) ?? cuts[0] : undefined;
    }
  };
})();
