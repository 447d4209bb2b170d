// Ranks entries and cards for a query. MiniSearch scores the words, and query.js gives the ideas.
//
// An item scores its best reading of each idea, and one that meets more of the ideas beats one that
// meets a few of them strongly.
"use strict";

Destiny.Search = (() => {
  const { refTerm, remembered, stem, stems, terms, words } = Destiny.Words;
  const FIELDS = { title: 2.2, name: 1.6, terms: 1.5, cards: 1, where: 1, text: 0.8, other: 0.5 };
  /** @type {Record<string, number>} */
  const SECTIONS = { rules: 1.15, cards: 0.85, "edge-cases": 0.9, community: 0.9 };
  const RARE = 20; // A word in no more items than this is enough to name a card.
  const MULTIPLAYER = ["multiplayer", "alliance", "teammate", "free for all", "eliminated"].map(terms);

  /** @param {string} title */
  const titleKey = (title) =>
    title
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^a-z\d]/g, "");
  const nameTerms = remembered(terms);
  /** @param {string[]} list */
  const pairs = (list) => list.slice(1).map((term, at) => `${list[at]} ${term}`);

  /**
   * Every pair of terms in which a reading of one idea can run into a reading of the next.
   * @param {Search.Idea} first
   * @param {Search.Idea} second
   */
  const junctions = (first, second) =>
    first.readings.flatMap((left) =>
      second.readings
        .filter((right) => right.terms !== left.terms)
        .map((right) => `${left.terms.at(-1)} ${right.terms[0]}`),
    );

  return class {
    /** @param {Site.Book} book */
    constructor({ items, slang, sets }) {
      this.items = items;
      this.sets = sets;
      this.index = new MiniSearch({
        fields: Object.keys(FIELDS),
        tokenize: terms,
        processTerm: (term) => term,
        searchOptions: { boost: FIELDS, tokenize: (term) => [term], bm25: { k: 0.9, b: 0.6, d: 0.4 } },
      });
      /** @type {(term: string) => Map<string, number>} */
      this.hits = remembered((term) => new Map(this.index.search(term).map(({ id, score }) => [id, score])));
      this.outline = remembered((/** @type {Site.Item} */ item) => this.outlineOf(item));
      // A reprint is found by its number, or after all else by its title, so it crowds out no ruling.
      const all = [...items.values()].filter((item) => !(item.isCard && item.original));
      /** @type {Map<string, Site.Card[]>} */
      this.titled = new Map();
      for (const item of items.values()) {
        if (item.isCard)
          this.titled.set(titleKey(item.title), [...(this.titled.get(titleKey(item.title)) ?? []), item]);
      }
      const fields = all.map((item) => this.fieldsOf(item));
      this.index.addAll(all.map(({ id }, at) => ({ id, ...fields[at] })));
      const texts = fields.map((each) => Object.values(each).join(" "));
      this.reader = new Destiny.QueryReader(
        texts,
        [...items.values()].filter((item) => item.isCard === true),
        slang,
      );
      this.gameTerms = new Set(all.flatMap((item) => (item.isCard ? [] : item.terms)).flatMap(terms));
    }

    /** @param {Site.Item} item */
    fieldsOf(item) {
      if (item.isCard)
        return { title: item.title, name: item.subtitle ?? "", cards: refTerm(item.id), text: item.text ?? "" };
      return {
        title: item.title,
        text: item.text,
        where: item.where,
        other: item.other,
        name: item.id.replace(/[.-]/g, " "),
        terms: item.terms.join(" "),
        cards: item.cards.map((ref) => `${this.items.get(ref)?.title ?? ""} ${refTerm(ref)}`).join(" "),
      };
    }

    /**
     * What ranking needs of an item beyond the scores of its words.
     * @param {Site.Item} item
     * @returns {{ title: string[], subjects: Site.Item[], pairs: Set<string> }}
     */
    outlineOf(item) {
      const title = stems(words(item.title));
      if (item.isCard) return { title, subjects: [], pairs: new Set(pairs(title)) };
      const name = stems(words(item.id));
      const heading = new Set([...title, ...name]);
      /** @param {Site.Item} card */
      const isSubject = (card) => stems(words(card.title)).every((term) => heading.has(term));
      const subjects = item.cards.flatMap((ref) => this.items.get(ref) ?? []).filter(isSubject);
      return {
        title,
        subjects,
        pairs: new Set([title, name, stems(words(`${item.text} ${item.other}`))].flatMap(pairs)),
      };
    }

    /**
     * The best items first, the words that nothing has, and a test for words to highlight.
     * @param {string} query
     * @returns {Search.Found}
     */
    find(query) {
      const ideas = this.reader.ideas(query.slice(0, 200));
      const asked = new Set(ideas.flatMap((idea) => idea.readings).flatMap((reading) => reading.terms));
      /** @type {Map<string, { score: number, weight: number }>} */
      const found = new Map();
      const unknown = [];
      let totalWeight = 0;
      for (const { typed, readings, importance, isDoubtful } of ideas) {
        const scores = this.score(readings);
        if (!scores.size || isDoubtful) unknown.push(typed);
        // Missing a rare word matters more than missing a common one.
        const weight = scores.size ? importance * Math.log(2 + this.items.size / scores.size) : 0;
        totalWeight += weight;
        for (const [id, score] of scores) {
          const sum = found.get(id) ?? { score: 0, weight: 0 };
          found.set(id, { score: sum.score + importance * score, weight: sum.weight + weight });
        }
      }
      const neighbors = ideas.slice(1).map((idea, at) => junctions(ideas[at], idea));
      const titled = this.titled.get(titleKey(query)) ?? [];
      const ranked = [...found].flatMap(([id, { score, weight }]) => {
        const item = this.items.get(id);
        if (!item) return [];
        const prior = item.isCard ? this.cardPrior(item, ideas, asked, titled) : this.entryPrior(item, ideas, asked);
        const cited = 1 + Math.log1p(item.cited) * 0.03;
        return { item, score: score * (weight / totalWeight) * prior * cited * this.phrasing(item, neighbors) };
      });
      ranked.sort((a, b) => b.score - a.score);
      const named = this.named(query);
      return {
        items: [...new Set([...named.items, ...ranked.map(({ item }) => item), ...titled])],
        absent: named.absent,
        unknown: named.items.length ? [] : unknown,
        isMatch: (word) => terms(word).some((term) => asked.has(term)),
      };
    }

    /**
     * Each item's score for the reading that suits it best. It must have all of a reading's terms.
     * @param {Search.Reading[]} readings
     */
    score(readings) {
      /** @type {Map<string, number>} */
      const scores = new Map();
      for (const { terms, trust } of readings) {
        const hits = terms.map(this.hits);
        for (const id of hits[0].keys()) {
          if (!hits.every((each) => each.has(id))) continue;
          const sum = hits.reduce((total, each) => total + (each.get(id) ?? 0), 0);
          // The root keeps one word that is in every field from outweighing the rest of the query.
          const value = trust * (sum / Math.sqrt(terms.length)) ** 0.4;
          scores.set(id, Math.max(scores.get(id) ?? 0, value));
        }
      }
      return scores;
    }

    /**
     * A bonus for words that stand side by side both in the query and in the item.
     * @param {Site.Item} item
     * @param {string[][]} neighbors
     */
    phrasing(item, neighbors) {
      const { pairs } = this.outline(item);
      const met = neighbors.filter((ways) => ways.some((pair) => pairs.has(pair)));
      return 1 + (0.3 * met.length) / (neighbors.length + 1);
    }

    /**
     * Whether the query asks for nothing but this name, and whether it asks for all of it.
     * @param {string} name
     * @param {Search.Idea[]} ideas
     * @param {Set<string>} asked
     */
    naming(name, ideas, asked) {
      const whole = nameTerms(name);
      /** @param {Search.Reading} reading */
      const fits = (reading) => reading.terms.every((term) => whole.includes(term));
      const within = ideas.every(({ readings }) => readings.some(fits));
      /** @param {string[]} list */
      const isAsked = (list) => list.length && list.every((term) => asked.has(term));
      return { within, exactly: within && (isAsked(stems(words(name))) || asked.has(stem(words(name).join("")))) };
    }

    /**
     * How likely the card is to be wanted, whatever its words score.
     * @param {Site.Card} card
     * @param {Search.Idea[]} ideas
     * @param {Set<string>} asked
     * @param {Site.Card[]} titled those whose whole title is the query
     */
    cardPrior(card, ideas, asked, titled) {
      if (card.id.startsWith("EX ")) return 0.5;
      if (titled.length && !titled.includes(card)) return 0.85;
      const { within, exactly } = this.naming(card.title, ideas, asked);
      if (exactly) return 3.5;
      // A bare name such as "vader" more often means the character than his belongings.
      return (card.subtitle ? 1.1 : 1) * (within ? 1.8 : 0.85);
    }

    /**
     * How likely the entry is to be wanted, whatever its words score.
     * @param {Site.Entry} entry
     * @param {Search.Idea[]} ideas
     * @param {Set<string>} asked
     */
    entryPrior(entry, ideas, asked) {
      const { title, subjects } = this.outline(entry);
      /** @param {string[]} list */
      const share = (list) => list.filter((term) => asked.has(term)).length / list.length;
      const factors = [SECTIONS[entry.section] ?? 1, 1 + 0.5 * share([...title, ""])];
      if (entry.terms.some((term) => this.naming(term, ideas, asked).exactly)) factors.push(2);
      if (!entry.editions.includes(Destiny.edition())) factors.push(0.8);
      // An entry on one card, or on multiplayer games, is wanted by those who name it.
      if (subjects.length) {
        factors.push(0.7 + 0.4 * Math.max(...subjects.map((card) => this.recognition(card, asked))));
        if (subjects.some((card) => this.naming(card.title, ideas, asked).exactly)) factors.push(1.5);
      }
      if (entry.url.includes("/multiplayer/") && !MULTIPLAYER.some((name) => share(name) === 1)) factors.push(0.7);
      return factors.reduce((product, factor) => product * factor);
    }

    /**
     * From 0 to 1, how surely the query names a card: by its title, its number or a rare word of it.
     * @param {Site.Item} card
     * @param {Set<string>} asked
     */
    recognition(card, asked) {
      const name = this.outline(card).title;
      const typed = name.filter((term) => asked.has(term));
      if (typed.length === name.length || asked.has(refTerm(card.id))) return 1;
      const telling = typed.filter((term) => !this.gameTerms.has(term));
      return Math.min(1, Math.max(0, ...telling.map((term) => RARE / this.hits(term).size)));
    }

    /**
     * What the query names outright: an entry by its id or address, or a card by its number.
     * @param {string} query
     * @returns {Search.Named}
     */
    named(query) {
      const text = query.trim().toLowerCase();
      const address = text.replace(/\?\w+=[^#]*/, "").replace(/index\.html$/, "");
      const id = address.match(/([a-z\d.-]+)\/?$/)?.[1];
      const entry = this.items.get(id ?? "");
      if (entry) return { items: [entry] };
      const isPartOfId = /^[a-z\d-]{3,}\.[a-z\d.-]+$|^\w+(-\w+){3,}$/.test(text);
      if (isPartOfId) return { items: [...this.items.values()].filter((item) => item.id.includes(text)) };
      const numbered = this.numbered(text);
      return numbered.items.length || numbered.absent ? numbered : { items: this.version(text) };
    }

    /**
     * The character in `Vader2` or `eVader2`: the second of that name to be printed.
     * @param {string} text
     */
    version(text) {
      const [, name, place] = text.match(/^([a-z]+)([1-9])$/) ?? [];
      if (!name) return [];
      /** @param {Site.Item} item */
      const isNamed = (item) => words(item.title).some((word) => name === word || name === `e${word}`);
      const versions = [...this.items.values()].filter(
        (item) => item.isCard && !item.original && item.where.includes("character") && isNamed(item),
      );
      return versions.slice(Number(place) - 1, Number(place));
    }

    /**
     * The card in `aw35`, `Awakenings #35` or the community database's `01035`.
     * @param {string} text
     * @returns {Search.Named}
     */
    numbered(text) {
      const [, name, number, face] =
        text.match(/^(\d\d(?=\d{3})|.*?[a-z]1(?=[ #-])|\D+?)[ #-]*0*(\d{1,3})([a-d]?)$/) ?? [];
      if (!name) return { items: [] };
      /** @param {Site.CardSet} set */
      const namesOf = (set) => [set.code, set.name, set.database?.slice(-2) ?? ""];
      /** @param {Site.CardSet} set */
      const isNamed = (set) => namesOf(set).some((each) => words(each).join() === words(name).join());
      const set = words(name).length && this.sets.find(isNamed);
      if (!set || Number(number) < 1 || Number(number) > set.size) return { items: [] };
      const ref = `${set.code} ${number}${face.toUpperCase()}`;
      // A face that the card lacks is no card of its own, here or in the database.
      const bare = `${set.code} ${number}`;
      const card = this.items.get(ref) ?? this.items.get(bare) ?? this.items.get(`${bare}A`);
      const url = set.database && set.database + number.padStart(3, "0") + face.toUpperCase();
      return card ? { items: [card] } : { items: [], absent: { ref, url } };
    }
  };
})();
