// One query, set against the book: the cards that it names, and what the rest of it asks.
"use strict";

Destiny.Inquiry = (() => {
  const { stems, words } = Destiny.Words;
  const NEARLY_SURE = 0.85;
  const UNKNOWN_WEIGHT = 4;
  /** What a card's own page tells. */
  const FACTS = new Set(
    stems(
      words(`points pts cost health hp legal banned ban restricted format standard infinite trilogy arh ffg rotated
        elite sides die text say subtype color unique rarity set errata erratum current reprint stats card`),
    ),
  );

  /** @param {number[]} numbers */
  const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

  /**
   * Each item's score for the reading that suits it best. It must have all of a reading's terms.
   * @param {Search.Reading[]} readings
   * @param {Search.Index} index
   */
  function scoresOf(readings, index) {
    /** @type {Map<Search.Item, number>} */
    const scores = new Map();
    for (const { terms, trust } of readings) {
      const hits = terms.map(index.hits).sort((a, b) => a.size - b.size);
      const having = [...hits[0].keys()].filter((item) => hits.every((each) => each.has(item)));
      const worth = trust * index.rarity(having.length);
      for (const item of having) {
        const score = (worth * sum(hits.map((each) => each.get(item) ?? 0))) / hits.length;
        if (score > (scores.get(item) ?? 0)) scores.set(item, score);
      }
    }
    return scores;
  }

  /**
   * Less any slang that leads away from the card: the "force" of Force Throw does not mean "must".
   * @param {Search.Reading[]} readings
   * @param {Search.Mention} mention
   * @param {Map<string, Search.Card>} byRef
   */
  function asName(readings, { cards }, byRef) {
    const own = new Set([...cards.keys()].flatMap((ref) => stems(words(byRef.get(ref)?.title ?? ""))));
    return readings.filter(({ isSlang, terms }) => !isSlang || terms.every((term) => own.has(term)));
  }

  /**
   * The ids of the rules that govern the cards of a mention, each with a strength from 0 to 1.
   * @param {Search.Mention} mention
   * @param {Map<string, Search.Card>} byRef
   */
  function governing({ cards }, byRef) {
    /** @type {Map<string, number>} */
    const strengths = new Map();
    for (const [ref, sureness] of cards) {
      for (const [rules, sharing] of byRef.get(ref)?.grounds() ?? []) {
        // The fewer cards share a reason, the likelier it is that the question is about it.
        const strength = sureness * (1 - Math.log(sharing + 1) / 16);
        for (const id of rules) strengths.set(id, Math.max(strength, strengths.get(id) ?? 0));
      }
    }
    return strengths;
  }

  return class {
    /**
     * @param {Search.Idea[]} ideas
     * @param {Search.Mention[]} mentions
     * @param {Search.Index} index
     * @param {Map<string, Search.Card>} byRef
     */
    constructor(ideas, mentions, index, byRef) {
      this.mentions = mentions;
      /** @type {Search.Part[]} */
      this.parts = ideas.flatMap((idea, at) => {
        if (!idea.readings.length) return [];
        const mention = mentions.find(({ from, to }) => from <= at && at < to);
        const naming = Math.min(1, (mention?.sureness ?? 0) / NEARLY_SURE);
        const readings = mention && naming > 0.75 ? asName(idea.readings, mention, byRef) : idea.readings;
        const scores = scoresOf(readings, index);
        // A word that nothing has is part of the question too, and no item meets it.
        const weight = idea.importance * (scores.size ? index.rarity(scores.size) : UNKNOWN_WEIGHT);
        const best = [...scores.values()].reduce((most, score) => Math.max(most, score), 0);
        return {
          ...idea,
          readings,
          scores,
          best,
          isName: Boolean(mention),
          asking: weight * (1 - naming),
          naming: weight * naming,
        };
      });
      this.terms = new Set(this.parts.flatMap(({ readings }) => readings).flatMap(({ terms }) => terms));
      /** How much is asked, beyond the names of cards. One word of middling rarity makes about 4. */
      this.size = sum(this.parts.map(({ asking }) => asking));
      const rest = this.parts.filter(({ isName }) => !isName).flatMap(({ spellings }) => stems([spellings[0][0]]));
      this.isNameAlone = mentions.length === 1 && !rest.length;
      this.isOnFacts = mentions.length === 1 && rest.every((term) => FACTS.has(term));
      this.governing = mentions.map((mention) => governing(mention, byRef));
    }

    /**
     * For each mention, how strongly a rule governs its card.
     * @param {Search.Item} item
     */
    governs = (item) => this.governing.map((rules) => rules.get(item.id) ?? 0);

    /**
     * How much of what is asked passes a test. A little is added below, so that the last scrap of a
     * card's name does not pass for a whole question.
     * @param {(part: Search.Part) => number | boolean} test
     */
    share = (test) => sum(this.parts.map((part) => part.asking * Number(test(part)))) / (this.size + 1);

    /**
     * For each mention, how surely it is of one of these cards.
     * @param {string[]} refs
     */
    naming = (refs) => this.mentions.map(({ cards }) => Math.max(0, ...refs.map((ref) => cards.get(ref) ?? 0)));
  };
})();
