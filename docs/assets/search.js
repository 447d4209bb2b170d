// Ranks entries and cards for a query. MiniSearch scores the words; this decides what was meant.
//
// A query is cut into ideas. An idea is a word, or a phrase of docs/slang.yaml, with its readings:
// as typed, as slang, completed, or respelt. An item scores its best reading of each idea, and
// one that meets more of the ideas beats one that meets a few of them strongly.
"use strict";

(() => {
  const FILLER = new Set(
    `a am an and any are as at be by can could did do does for from get gets happen happens has have how i if in is it
    its many me mean much my of on or rule rules should so still that the their them then there they this to u vs was we what when
    where which who why will with work works would you your`.split(/\s+/),
  );
  const NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
  const FIELDS = { title: 2.2, terms: 1.5, name: 1.3, cards: 1.3, where: 1, text: 1, other: 0.5 };
  const SECTIONS = { rules: 1.2, cards: 0.75, "edge-cases": 0.85, community: 0.9 };
  const TRUST = { slang: 0.9, completed: 0.7, respelt: 0.7 };

  /** Lower-case words, without accents or apostrophes. `+2` is kept whole. */
  function words(text) {
    const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    return bare.replace(/['’`]s\b/g, "").replace(/['’`]/g, "").match(/\+?\d+(?![a-z\d])|[a-z\d]+/g) ?? [];
  }

  /** The parts of `Qui-Gon` and `C-3PO` run together, as people type them. */
  const joined = (text) => (text.match(/[\p{L}\d]+(?:-[\p{L}\d]+)+/gu) ?? []).map((name) => words(name).join(""));

  function stem(word) {
    if (NUMBERS.includes(word)) return String(NUMBERS.indexOf(word));
    if (word === "dice") return "die";
    if (word.length < 4 || /\d/.test(word)) return word;
    const singular = word.replace(/ies$/, "y").replace(/([^su])s$/, "$1");
    const root = singular.replace(/ied$/, "y").replace(/^(.*[aeiouy].+)(ing|ed)$/, "$1");
    return root.length > 3 ? root.replace(/e$/, "").replace(/([^aeiouls])\1$/, "$1") : root;
  }

  const meaningful = (list) => list.filter((word) => !FILLER.has(word));
  const terms = (text) => [...meaningful(words(text)), ...joined(text)].map(stem);

  /** Edits between two words, where swapping neighbours is one edit. */
  function distance(a, b) {
    const table = [...Array(a.length + 1)].map((_, i) => [...Array(b.length + 1)].map((_, j) => i + j));
    for (let i = 1; i <= a.length; i++) {
      for (let j = 1; j <= b.length; j++) {
        const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
        table[i][j] = Math.min(
          table[i - 1][j] + 1,
          table[i][j - 1] + 1,
          table[i - 1][j - 1] + (a[i - 1] !== b[j - 1]),
          swapped ? table[i - 2][j - 2] + 1 : Infinity,
        );
      }
    }
    return table[a.length][b.length];
  }

  Destiny.Search = class {
    constructor({ items, slang, sets }) {
      this.items = items;
      this.sets = sets;
      this.slang = new Map(Object.entries(slang).map(([key, meanings]) => [words(key).map(stem).join(" "), meanings]));
      this.spellings = new Set(Object.keys(slang).filter((key) => /^[a-z]+$/.test(key)));
      this.index = new MiniSearch({
        fields: Object.keys(FIELDS),
        tokenize: terms,
        processTerm: (term) => term,
        searchOptions: { boost: FIELDS, combineWith: "AND", tokenize: (text) => text.split(" "), bm25: { k: 0.9, b: 0.5, d: 0.5 } },
      });
      for (const item of items.values()) {
        const fields = this.fieldsOf(item);
        this.index.add({ id: item.id, ...fields });
        const text = Object.values(fields).join(" ");
        for (const word of [...words(text), ...joined(text)]) this.spellings.add(word);
      }
    }

    fieldsOf(item) {
      if (item.isCard) return { title: item.title, name: item.subtitle ?? "", text: item.text ?? "" };
      return {
        title: item.title,
        text: item.text,
        where: item.where,
        other: item.other,
        name: item.id.replace(/[.-]/g, " "),
        terms: item.terms.join(" "),
        cards: item.cards.map((ref) => this.items.get(ref)?.title).join(" "),
      };
    }

    /** The best items first, the words that nothing has, and a test for words to highlight. */
    find(query) {
      const ideas = this.ideas(query.slice(0, 200));
      const found = new Map();
      const matched = new Set();
      const unknown = [];
      let totalWeight = 0;
      for (const { typed, readings } of ideas) {
        const scores = this.score(readings, matched);
        if (!scores.size) unknown.push(typed);
        // Missing a rare word matters more than missing a common one.
        const weight = scores.size ? Math.log(2 + this.items.size / scores.size) : 0;
        totalWeight += weight;
        for (const [id, score] of scores) {
          const sum = found.get(id) ?? { score: 0, weight: 0 };
          found.set(id, { score: sum.score + score, weight: sum.weight + weight });
        }
      }
      const ranked = [...found].map(([id, { score, weight }]) => {
        const item = this.items.get(id);
        return { item, score: score * (weight / totalWeight) * this.standing(item, ideas) };
      });
      ranked.sort((a, b) => b.score - a.score);
      const named = this.named(query);
      const items = [...new Set([...named.items, ...ranked.map(({ item }) => item)])];
      return { items, absent: named.absent, unknown: named.items.length ? [] : unknown, isMatch: (word) => terms(word).some((term) => matched.has(term)) };
    }

    ideas(query) {
      const typed = words(query);
      const hasMeaning = meaningful(typed).length > 0;
      const ideas = [];
      for (let at = 0; at < typed.length; ) {
        const phrase = [4, 3, 2]
          .map((length) => typed.slice(at, at + length))
          .find((run) => run.length > 1 && this.slang.has(run.map(stem).join(" ")));
        const run = phrase ?? [typed[at]];
        at += run.length;
        const unfinished = at === typed.length && !/\s$/.test(query);
        const readings = phrase ? this.plainReadings(phrase, 1) : this.wordReadings(run[0], unfinished, hasMeaning);
        if (readings.length) ideas.push({ typed: run.join(" "), readings });
      }
      return ideas;
    }

    plainReadings(run, trust) {
      const slang = this.slang.get(run.map(stem).join(" ")) ?? [];
      const readings = slang.map((meaning) => ({ terms: meaningful(words(meaning)).map(stem), trust: trust * TRUST.slang }));
      return [{ terms: meaningful(run).map(stem), trust }, ...readings].filter((reading) => reading.terms.length);
    }

    wordReadings(word, unfinished, hasMeaning) {
      const readings = this.plainReadings([word], 1);
      if (FILLER.has(word) && hasMeaning) return readings;
      const known = this.spellings.has(word) || this.slang.has(stem(word));
      const others = (spellings, trust) => spellings.flatMap((each) => this.plainReadings([each], trust));
      if (!known || (unfinished && !this.slang.has(stem(word)))) {
        const completions = [...this.spellings].filter((each) => each !== word && each.startsWith(word));
        const trust = TRUST.completed * (known ? 0.5 : 1);
        if (/[a-z]/.test(word)) readings.push(...others(completions.slice(0, 40), trust));
        if (completions.length) return readings;
      }
      if (known || this.index.search(stem(word)).length) return readings;
      const respelt = this.nearest(word).map((each) => [each]);
      const runs = respelt.length ? respelt : this.halves(word);
      return [...readings, ...runs.flatMap((run) => this.plainReadings(run, TRUST.respelt))];
    }

    /** The ways in which a word is two words with the space left out. */
    halves(word) {
      const cuts = [...word].map((_, at) => [word.slice(0, at), word.slice(at)]);
      return cuts.filter((pair) => pair.every((half) => half.length > 1 && this.spellings.has(half)));
    }

    nearest(word) {
      const allowed = word.length < 4 ? 0 : word.length < 7 ? 1 : 2;
      const near = [...this.spellings]
        .filter((each) => Math.abs(each.length - word.length) <= allowed)
        .map((each) => [each, distance(word, each)])
        .filter(([, edits]) => edits <= allowed);
      const fewest = Math.min(...near.map(([, edits]) => edits));
      return near.filter(([, edits]) => edits === fewest).map(([each]) => each);
    }

    score(readings, matched) {
      const scores = new Map();
      for (const { terms, trust } of readings) {
        for (const term of terms) matched.add(term);
        for (const { id, score } of this.index.search(terms.join(" "))) {
          // MiniSearch multiplies by the number of words. The root keeps one word that is in
          // every field from outweighing the rest of the query.
          const value = trust * Math.sqrt(score / terms.length ** 1.5);
          scores.set(id, Math.max(scores.get(id) ?? 0, value));
        }
      }
      return scores;
    }

    /** How likely the item is to be wanted, whatever its words score. */
    standing(item, ideas) {
      const asked = new Set(ideas.flatMap((idea) => idea.readings).flatMap((reading) => reading.terms));
      const isAsked = (name) => {
        const wanted = meaningful(words(name)).map(stem);
        const whole = [...wanted, ...joined(name)];
        const within = ideas.every(({ readings }) => readings.some(({ terms }) => terms.every((term) => whole.includes(term))));
        return { within, exactly: within && wanted.every((term) => asked.has(term)) };
      };
      const cited = 1 + Math.log1p(item.cited) / 25;
      if (item.isCard) {
        const { within, exactly } = isAsked(item.title);
        // A bare name such as "vader" more often means the character than his belongings.
        const person = item.subtitle ? 1.1 : 1;
        return cited * person * (item.id.startsWith("EX ") ? 0.5 : exactly ? 2.2 : within ? 1.8 : 0.85);
      }
      const defines = item.terms.some((term) => isAsked(term).exactly);
      const holds = item.editions.includes(Destiny.edition());
      const title = terms(item.title);
      const share = title.filter((term) => asked.has(term)).length / (title.length + 1);
      return cited * (1 + share * 0.5) * (SECTIONS[item.section] ?? 1) * (defines ? 2 : 1) * (holds ? 1 : 0.8);
    }

    /** What the query names outright: an entry by its id, or a card by its set and number. */
    named(query) {
      const text = query.trim().toLowerCase();
      if (this.items.has(text)) return { items: [this.items.get(text)] };
      // A name such as "Then" is all filler, which the index leaves out.
      const typed = words(text);
      if (typed.length && !meaningful(typed).length) {
        const isName = (name) => words(name).join() === typed.join();
        return { items: [...this.items.values()].filter((item) => (item.terms ?? [item.title]).some(isName)) };
      }
      const [, code, number, face] = text.match(/^(eod1(?= )|[a-z]+)[ -]?0*(\d{1,3})([a-d]?)$/) ?? [];
      const set = this.sets.find((each) => each.code.toLowerCase() === code);
      if (!set || number < 1 || number > set.size) return { items: [] };
      const ref = `${set.code} ${number}${face.toUpperCase()}`;
      const card = this.items.get(ref) ?? this.items.get(`${ref}A`);
      const url = set.database && set.database + number.padStart(3, "0") + face.toUpperCase();
      return card ? { items: [card] } : { items: [], absent: { ref, url } };
    }
  };
})();
