// Ranks entries and cards for a query. A rough score picks the likely ones, and the weighted signals
// put those in order.
"use strict";

Destiny.Search = (() => {
  const { remembered, terms, words } = Destiny.Words;
  const LONGEST_QUERY = 200;
  /** How many general rules are weighed, and how many of the far more numerous items on cards. */
  const WEIGHED = { general: 60, onCards: 30 };
  const SURE = 0.55;
  const MOST_CARDS = 2;
  /** A score under this is seldom that of an answer. */
  const GOOD = 9.7;

  const titleKey = remembered((/** @type {string} */ title) => words(title.replace(/['’]/g, "")).join(""));

  const rulesOf = remembered((/** @type {Search.Card} */ card) => new Set(card.grounds().flatMap(([rules]) => rules)));
  /** @type {(rule: Site.Item, card: Search.Card) => boolean} */
  const governs = ({ id }, card) => rulesOf(card).has(id);

  /**
   * A question on a card is settled by an entry on that card or by a rule that governs it, and words
   * alone seldom tell which. So the best of each kind is brought up among the first three.
   * @param {Search.Item[]} ranked
   * @param {Search.Card[][]} cards each with its other versions
   */
  function withEachKind(ranked, cards) {
    const entries = ranked.filter((item) => !item.isCard);
    const onCards = cards.map((versions) => entries.find((entry) => versions.some(({ id }) => id === entry.subject)));
    const rule = entries.find((entry) => cards.flat().some((card) => governs(entry, card)));
    const kinds = [...new Set([...ranked.slice(0, 1), rule, ...onCards].flatMap((item) => item ?? []))].slice(0, 3);
    const firstThree = [...new Set([...kinds, ...ranked])].slice(0, 3);
    return [...ranked.filter((item) => firstThree.includes(item)), ...ranked];
  }

  return class {
    /**
     * @param {Site.Book} book
     * @param {Data.Clues} clues
     */
    constructor(book, clues) {
      this.book = book;
      this.sets = clues.sets.map(([code, name, size, database]) => ({ code, name, size, database }));
      this.index = new Destiny.Index(book, clues);
      this.mentions = new Destiny.Mentions(book, this.index, this.sets, clues.titles);
      this.reader = new Destiny.QueryReader(this.index, this.mentions, clues);
    }

    /** @param {string} query */
    question(query) {
      const ideas = this.reader.ideas(query.slice(0, LONGEST_QUERY));
      return new Destiny.Inquiry(ideas, this.mentions.within(ideas), this.index, this.mentions.byRef);
    }

    /**
     * The likely items with their signals, the best first.
     * @param {Search.Inquiry} question
     * @returns {Search.Weighed[]}
     */
    weigh(question) {
      const weighed = this.likely(question).map((item) => {
        const signals = Destiny.Signals(item, question, this.index);
        const score = Object.keys(signals).reduce((total, name) => total + signals[name] * Destiny.WEIGHTS[name], 0);
        return { item, signals, score };
      });
      return weighed.sort((a, b) => b.score - a.score);
    }

    /** @param {Search.Inquiry} question */
    likely({ parts, size, mentions, governing }) {
      /** @type {Map<Search.Item, number>} */
      const rough = new Map();
      /** @type {(item: Search.Item, score: number) => void} */
      const add = (item, score) => void rough.set(item, (rough.get(item) ?? 0) + score);
      for (const { scores, best, asking, naming } of parts) {
        scores.forEach((score, item) => void add(item, ((asking + naming / 4) * (1 + score / best)) / (size + 1)));
      }
      const named = new Map(mentions.flatMap(({ cards }) => [...cards]));
      for (const item of named.size ? this.index.items : []) {
        const refs = item.isCard ? [item.id] : item.cards;
        const sureness = refs.reduce((total, ref) => total + (named.get(ref) ?? 0), 0);
        const strength = governing.reduce((total, rules) => total + (rules.get(item.id) ?? 0), 0);
        if (sureness || strength) add(item, 2 * sureness + strength / 2);
      }
      const sorted = [...rough].sort((a, b) => b[1] - a[1]).map(([item]) => item);
      /** @param {Search.Item} item */
      const isOnCard = (item) => item.isCard || item.subject;
      return [
        ...sorted.filter((item) => !isOnCard(item)).slice(0, WEIGHED.general),
        ...sorted.filter(isOnCard).slice(0, WEIGHED.onCards),
      ];
    }

    /**
     * @param {string} query
     * @returns {Search.Found}
     */
    find(query) {
      const question = this.question(query);
      const weighed = this.weigh(question);
      const named = Destiny.named(query, this.book, this.sets);
      const titled = this.titled(query);
      const originals = titled.filter((card) => !card.original);
      const scored = weighed.map(({ item }) => item);
      const best = scored[0]?.isCard ? scored[0].id : (scored[0]?.subject ?? "");
      // A doubtful name by itself is taken as one if the best answer is about that card.
      const sure = question.mentions.filter(
        ({ cards, sureness }) => sureness >= SURE || (question.isNameAlone && cards.has(best)),
      );
      const meant = sure.map((mention) => this.cardsMeant(mention, question.isNameAlone ? [] : scored));
      // A title that is a word of the rules as well, as Block is, makes no sure mention. It comes third.
      const isTitle = meant.length > 0 || !question.parts.length;
      const first = [
        ...named.items,
        ...(isTitle ? originals : []),
        ...(question.isOnFacts ? meant.flat().slice(0, question.isNameAlone ? undefined : 1) : []),
      ];
      // A card that is not itself the answer is shown above the answers, and takes no place among them.
      const cards = meant
        .filter(([card]) => !first.some(({ title }) => titleKey(title) === titleKey(card.title)))
        .slice(0, MOST_CARDS);
      const answers = scored.filter((item) => !cards.some(([card]) => card === item));
      const ranked = [...first, ...withEachKind(answers, cards)];
      const items = [...new Set([...ranked.slice(0, 2), ...originals, ...ranked, ...titled])];
      const parts = named.items.length ? [] : question.parts;
      return {
        items,
        absent: named.absent,
        cards,
        respelt: parts.flatMap(({ typed, respelt }) => (respelt ? [[typed, respelt]] : [])),
        unknown: parts.filter(({ scores }) => !scores.size).map(({ typed }) => typed),
        isPoor: !first.length && (weighed[0]?.score ?? 0) < GOOD,
        governedBy: (item) => meant.map(([card]) => card).filter((card) => governs(item, card)),
        isMatch: remembered((word) => terms(word).some((term) => question.terms.has(term))),
      };
    }

    /**
     * Every printing whose whole title is the query.
     * @param {string} query
     */
    titled(query) {
      const key = titleKey(query);
      /** @param {Site.Card} card */
      const mayFit = ({ title }) => title.length >= key.length && title.length <= 2 * key.length;
      return this.mentions.cards.filter((card) => mayFit(card) && titleKey(card.title) === key);
    }

    /**
     * The card that a mention is of, and after it the other versions that it may as well be of.
     * @param {Search.Mention} mention
     * @param {Search.Item[]} ranked
     * @returns {Search.Card[]}
     */
    cardsMeant({ cards, sureness }, ranked) {
      const subjects = ranked.map((item) => (item.isCard ? item.id : (item.subject ?? "")));
      const surest = [...cards].sort((a, b) => b[1] - a[1]).map(([ref]) => ref);
      const refs = new Set([...subjects, ...surest].filter((ref) => (cards.get(ref) ?? 0) >= sureness * 0.85));
      const meant = [...refs].flatMap((ref) => this.mentions.byRef.get(ref) ?? []);
      return meant.filter(({ title }) => titleKey(title) === titleKey(meant[0].title));
    }
  };
})();
