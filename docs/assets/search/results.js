// What a search shows: a verdict, the cards that it took the query to name, and the results.
"use strict";

Destiny.Results = (() => {
  const { address, element } = Destiny;

  /** @param {string} word */
  const quoted = (word) => `“${word}”`;

  /**
   * What lies between two marks stays one piece, since a node for each word is slow to lay out.
   * @param {string} text
   * @param {Search.Found} found
   */
  function marked(text, { isMatch }) {
    const pieces = [];
    let from = 0;
    for (const { 0: word, index } of text.matchAll(/[\p{L}\d]+/gu)) {
      if (!isMatch(word)) continue;
      pieces.push(text.slice(from, index), element("mark", {}, word));
      from = index + word.length;
    }
    return [...pieces, text.slice(from)];
  }

  /** @type {Search.Parts["Results"]["item"]} */
  function item(item, found) {
    /** @param {string} text */
    const mark = (text) => marked(text, found);
    const governed = found.governedBy(item).map(({ title }) => title);
    const note = governed.length > 0 && element("span.governs", {}, `Governs ${governed.join(" and ")}`);
    const link = element("a.brief", { href: address(item.url), "data-id": item.id }, Destiny.brief(item, mark), note);
    return element("li", {}, link);
  }

  /** @type {Search.Parts["Results"]["cards"]} */
  function cards({ cards }) {
    return cards.map(([card, ...others]) => {
      const links = others.map(({ id, subtitle, url }) => element("a", { href: address(url) }, subtitle ?? id));
      return element(
        `div.named-card.${card.color}`,
        {},
        element("a.brief", { href: address(card.url), "data-card": card.id }, Destiny.brief(card)),
        links.length > 0 && element("p.other-versions", {}, "Same title:", links),
      );
    });
  }

  /** @type {Search.Parts["Results"]["verdict"]} */
  function verdict({ items, absent, cards, respelt, unknown, isPoor }) {
    if (absent) {
      const printed = absent.url && element("a.outside", { href: absent.url }, "See its printed text");
      return [`${absent.ref} has no rulings here. `, printed];
    }
    if (!items.length) return ["Nothing matches. Try other words, or a card's number such as AW 35."];
    const card = cards[0]?.[0];
    const rules = card && element("a", { href: address(`${card.url}#rules`) }, `the rules that govern ${card.title}`);
    return [
      isPoor
        ? [element("strong", {}, "No good answer."), " These are the nearest. ", rules && ["See also ", rules, ". "]]
        : "Best answers first. ",
      respelt.map(([typed, word]) => element("strong", {}, `Read ${quoted(typed)} as ${quoted(word)}. `)),
      unknown.length > 0 && `Nothing has ${unknown.map(quoted).join(" or ")}.`,
    ];
  }

  return { cards, item, verdict };
})();
