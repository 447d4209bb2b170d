// Follows the words of a query along one card's title.
"use strict";

Destiny.Titles = (() => {
  const { ARTICLES, FILLER, remembered, stem, stems, titleWords, words } = Destiny.Words;

  const nameOf = remembered((/** @type {Site.Card} */ card) => {
    const title = titleWords(card.title);
    // The terms for which a word may stand, as `c3po` does for two.
    const forms = new Map(title.map((word) => [stem(word), [stem(word)]]));
    for (const parts of card.title.split(" ").map(words)) {
      if (parts.length > 1) forms.set(stem(parts.join("")), parts.map(stem));
    }
    return {
      terms: title.map(stem),
      telling: stems(title),
      needed: title.filter((word) => !ARTICLES.has(word)).map(stem),
      forms,
      hints: new Set(stems(words(`${card.subtitle ?? ""} ${card.id.split(" ")[0]}`))),
    };
  });

  /** @type {WeakMap<Search.Idea, Search.Reading[]>} Each is tried on many titles. */
  const known = new WeakMap();

  /**
   * All that a word may be in a title, the strongest first.
   * @param {Search.Idea} idea
   */
  function waysOf(idea) {
    let ways = known.get(idea);
    if (!ways) {
      ways = [...idea.spellings.map(([word, trust]) => ({ terms: [stem(word)], trust })), ...idea.readings];
      known.set(
        idea,
        ways.sort((a, b) => b.trust * b.terms.length - a.trust * a.terms.length),
      );
    }
    return ways;
  }

  /**
   * The words from `start` on that keep to the title's order, and the trust in each term that they give.
   * @param {ReturnType<typeof nameOf>} name
   * @param {Search.Idea[]} ideas
   * @param {number} start
   */
  function run(name, ideas, start) {
    /** @type {Map<string, number>} */
    const trust = new Map();
    const taken = [];
    let reached = -1;
    let isAbbreviated = false;
    /** @type {Search.Reading | undefined} */
    let last;
    /** @param {Search.Reading} way */
    const termsOf = (way) => way.terms.flatMap((term) => name.forms.get(term) ?? "");
    /** @param {string} term */
    const isAhead = (term) => name.terms.lastIndexOf(term) > reached;
    /** @param {Search.Reading} way */
    const follows = (way) => way === last || way.terms.every((term) => name.forms.get(term)?.every(isAhead));
    for (let at = start; at < ideas.length; at++) {
      const { readings, typed } = ideas[at];
      const way = waysOf(ideas[at]).find(follows);
      if (!way) {
        // The word before may have stood for this one too, as "bala" does for "tik".
        const isTold = last && termsOf(last).slice(1).includes(stem(typed)) && typed !== ideas[at - 1].typed;
        if (isTold) taken.push(at);
        if (isTold || (last && ARTICLES.has(typed))) continue;
        break;
      }
      // A word that is slang for something else is less likely to be this title's.
      const isOtherSlang = !way.isSlang && readings.some((each) => each.isSlang && each.trust > 0.8 && !follows(each));
      // Nor do "back up" and "over there" often mean the one word that they make.
      const isDoubtful = isOtherSlang || way.isByChance;
      for (const term of termsOf(way)) trust.set(term, way.trust * (isDoubtful ? 0.5 : 1));
      if (way !== last) reached = Math.max(...termsOf(way).map((term) => name.terms.indexOf(term, reached + 1)));
      if (termsOf(way).length > 1 && name.telling.every((term) => trust.has(term))) {
        isAbbreviated = true;
        for (const term of name.terms) trust.set(term, way.trust);
      }
      taken.push(at);
      last = way;
    }
    return { trust, taken, isAbbreviated };
  }

  /** @type {Search.Parts["Titles"]["follow"]} */
  function follow(card, ideas, start) {
    const name = nameOf(card);
    const { trust, taken, isAbbreviated } = run(name, ideas, start);
    const isWhole = name.needed.every((term) => trust.has(term));
    const telling = taken.filter((at) => isWhole || !FILLER.has(ideas[at].typed));
    if (!telling.length) return undefined;
    let [from, to] = [telling[0], telling[telling.length - 1] + 1];
    const length = to - from;
    /** @param {number} at */
    const isHint = (at) => at in ideas && name.hints.has(stem(ideas[at].spellings[0][0]));
    while (isHint(to) || (FILLER.has(ideas[to]?.typed) && isHint(to + 1))) to += 1;
    while (isHint(from - 1)) from -= 1;
    const isHinted = to - from > length;
    if (isHinted && ideas[to]?.typed === card.id.split(" ")[1].toLowerCase()) to += 1;
    const told = isWhole ? length : stems([...trust.keys()]).length;
    return { from, to, trust, told, share: isWhole ? 1 : told / name.needed.length, isWhole, isAbbreviated, isHinted };
  }

  return { follow };
})();
