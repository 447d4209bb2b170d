// Which cards a query names. Many titles are everyday words, so each mention has a sureness.
"use strict";

Destiny.Mentions = (() => {
  const { ARTICLES, FILLER, remembered, stem, stems, table, terms, titleWords, words } = Destiny.Words;
  /** What the same evidence is worth for a part of a title. A person is often called by one name. */
  const PART = { character: 0.9, other: 0.7 };
  const LEAST_SURE = 0.2;

  /** @param {Site.Card} card */
  const isCharacter = (card) => card.where.includes("character");
  /** @param {number[]} chances */
  const anyOf = (chances) => 1 - chances.reduce((none, chance) => none * (1 - chance), 1);

  /** EoD1 73 is not EoD 173. @param {string[]} parts a set's code and a number */
  const numberKey = (...[code, number]) => `${code}${/\d$/.test(code) ? " " : ""}${number}`.toLowerCase();

  return class {
    /**
     * @param {Site.Book} book
     * @param {Search.Index} index
     * @param {Search.CardSet[]} sets
     * @param {Data.Lexicon["titles"]} titles
     */
    constructor({ items }, index, sets, titles) {
      this.items = items;
      this.index = index;
      this.titles = table(titles);
      this.cards = [...items.values()].filter((item) => item.isCard === true);
      const known = index.items.filter((item) => item.isCard === true);
      this.byRef = new Map(known.map((card) => [card.id, card]));
      this.prefixes = sets.map(({ code }) => ({ code, prefix: numberKey(code, "") }));
      this.codes = new Map(
        sets.flatMap(({ code, name }) => [code, name].map((each) => [words(each).join(""), code.toLowerCase()])),
      );
      this.phraseNameness = remembered((/** @type {string} */ title) => this.phraseNamenessOf(title));
      this.nameness = remembered((/** @type {string} */ term) => this.namenessOf(term));
    }

    /**
     * The first printings that have a term in their titles.
     * @param {string} term
     */
    withTerm = (term) =>
      (this.titles[term] ?? []).map((place) => this.index.places[place]).filter((item) => item?.isCard === true);

    /** @param {string} term */
    isOfPerson = (term) => this.withTerm(term).some((card) => isCharacter(card) && terms(card.title).includes(term));

    /**
     * The first printing's ref, for a number such as `aw35`. With no face, it is of the first face.
     * @param {string} key
     */
    numbered(key) {
      const sets = this.prefixes.filter(({ prefix }) => key.startsWith(prefix));
      const refs = sets.map(({ code, prefix }) => `${code} ${key.slice(prefix.length).toUpperCase()}`);
      const card = refs
        .map((ref) => this.items.get(ref) ?? this.items.get(`${ref}A`))
        .find((item) => item?.isCard === true);
      return card && (card.original ?? card.id);
    }

    /**
     * From 0 to 1. The book uses `vader` only of the cards of that name, and `block` of much else.
     * @param {string} term
     */
    namenessOf(term) {
      if (FILLER.has(term) || /^\d$/.test(term)) return 0;
      const cards = this.withTerm(term);
      const titled = new Set(cards.map(({ id }) => id));
      /** @param {string} ref */
      const isTitled = (ref) => titled.has(ref);
      const isPerson = cards.some((card) => isCharacter(card) && card.subtitle);
      let plainUses = 0;
      for (const item of this.index.hits(term).keys()) {
        if (item.isCard || item.cards.some(isTitled) || item.onTable.split(",").some(isTitled)) continue;
        // Entries name people without a link, and questions have no capitals to tell them by.
        if (!isPerson || `${item.title} ${item.text}`.includes(` ${term}`)) plainUses += item.subject ? 0.2 : 1;
      }
      return 1 / (1 + plainUses / 3);
    }

    /**
     * The same for a whole title, which the rules may use as a plain phrase, as they do "take control".
     * @param {string} title
     */
    phraseNamenessOf(title) {
      const phrase = title.toLowerCase();
      /** @param {Search.Item} item */
      const uses = (item) => !item.isCard && !item.cards.length && `${item.text} ${item.questions}`.includes(phrase);
      return 1 / (1 + [...this.index.hits(stems(titleWords(title))[0] ?? "").keys()].filter(uses).length / 2);
    }

    /**
     * The surest mentions that share no word.
     * @param {Search.Idea[]} ideas one for every word, filler too
     * @returns {Search.Mention[]}
     */
    within(ideas) {
      /** @type {Map<string, Search.Mention>} */
      const bySpan = new Map();
      for (const { card, from, to, sureness } of ideas.flatMap((_, at) => this.startingAt(ideas, at))) {
        if (sureness < LEAST_SURE) continue;
        const mention = bySpan.get(`${from} ${to}`) ?? { from, to, sureness, cards: new Map() };
        mention.sureness = Math.max(mention.sureness, sureness);
        mention.cards.set(card.id, Math.max(sureness, mention.cards.get(card.id) ?? 0));
        bySpan.set(`${from} ${to}`, mention);
      }
      /** @param {Search.Mention} mention */
      const merit = ({ from, to, sureness }) => sureness * Math.sqrt(to - from);
      /** @type {Search.Mention[]} */
      const kept = [];
      for (const mention of [...bySpan.values()].sort((a, b) => merit(b) - merit(a))) {
        if (kept.every(({ from, to }) => to <= mention.from || mention.to <= from)) kept.push(mention);
      }
      return kept.sort((a, b) => a.from - b.from);
    }

    /**
     * @param {Search.Idea[]} ideas
     * @param {number} from
     * @returns {Search.Sighting[]}
     */
    startingAt(ideas, from) {
      const own = [
        ...ideas[from].spellings.map(([word]) => stem(word)),
        ...ideas[from].readings.map((r) => r.terms[0]),
      ];
      const next = ideas[from + 1]?.spellings.map(([word]) => stem(word)) ?? [];
      // Hundreds of titles have "the" or "of". Such a word starts a mention only if the next goes on.
      const starts = FILLER.has(ideas[from].typed)
        ? [...own.slice(1), ...next.filter((term) => !ARTICLES.has(term))]
        : own;
      const cards = new Set((ideas[from + 1] ? starts : own).flatMap(this.withTerm));
      const titled = [...cards].flatMap((card) => this.byTitle(card, ideas, from) ?? []);
      // Vader2 is the second character of that name to be printed.
      const version = titled.filter(({ card }) => isCharacter(card))[(ideas[from].version ?? 0) - 1];
      return [...(version ? [{ ...version, sureness: 1 }] : titled), ...this.byNumber(ideas, from)];
    }

    /**
     * `aw35`, `aw 35` or `awakenings 35`, for any printing.
     * @param {Search.Idea[]} ideas
     * @param {number} from
     * @returns {Search.Sighting[]}
     */
    byNumber(ideas, from) {
      const typed = ideas.slice(from, from + 5).map((idea) => idea.typed);
      return typed.flatMap((last, at) => {
        const code = at ? this.codes.get(typed.slice(0, at).join("")) : "";
        const number = code === undefined ? "" : numberKey(code, last.replace(/^0+/, ""));
        const card = this.byRef.get(this.numbered(number) ?? "");
        // In "res 2", players mean resources.
        const isSlang = at === 1 && last.length === 1 && ideas[from].readings.some(({ isSlang }) => isSlang);
        return card ? [{ card, from, to: from + at + 1, sureness: isSlang ? 0.3 : 1 }] : [];
      });
    }

    /**
     * @param {Search.Card} card
     * @param {Search.Idea[]} ideas
     * @param {number} start
     * @returns {Search.Sighting | undefined}
     */
    byTitle(card, ideas, start) {
      const match = Destiny.Titles.follow(card, ideas, start);
      if (!match) return undefined;
      const { from, to, isWhole } = match;
      const chances = [...match.trust].map(([term, trust]) => trust * this.nameness(term));
      // Words that are plain alone are seldom side by side by chance.
      const together = match.isAbbreviated ? 0.8 : 1 - (isWhole ? 0.45 : 0.8) ** (match.told - 1);
      if (together) chances.push(together * (isWhole ? this.phraseNameness(card.title) : 1));
      // A title of one plain word may be meant all the same, and one with its subtitle surely is.
      if (isWhole) chances.push(match.isHinted ? 0.7 : 0.15);
      const worth = isWhole ? 1 : PART[isCharacter(card) ? "character" : "other"] * match.share ** 0.1;
      return { card, from, to, sureness: anyOf(chances) * worth };
    }
  };
})();
