// Every entry and card in brief, loaded when a search or a preview first needs it.
"use strict";

(() => {
  const { element } = Destiny;
  const LABELS = { house: "House reading", proposed: "Proposed" };
  /** @type {Site.Book | undefined} */
  let book;

  /**
   * @param {Data.Book} packed
   * @returns {Site.Book}
   */
  function unpack({ topics, cards, sets, slang }) {
    /** @type {Map<string, Site.Item>} */
    const items = new Map();
    for (const [page, where, section, rows] of topics) {
      for (const [id, title, text, editions, labels, cards, terms, cited, other] of rows) {
        const url = `${page}#${id}`;
        items.set(id, { id, url, where, section, title, text, editions, labels, cards, terms, cited, other });
      }
    }
    for (const [id, title, subtitle, kind, color, own, sides, cited, original] of cards) {
      const url = `card/${id.toLowerCase().replace(" ", "-")}/`;
      const where = `${kind} · ${id}${original ? `, a reprint of ${original}` : ""}`;
      const text = own ?? items.get(original ?? "")?.text ?? null;
      items.set(id, { id, url, where, title, subtitle, color, text, sides, cited, original, isCard: true });
    }
    return { items, slang, sets: sets.map(([code, name, size, database]) => ({ code, name, size, database })) };
  }

  Destiny.book = async () => {
    const data = await Destiny.load("data/book.js");
    book ??= unpack(data);
    return book;
  };

  /** An entry or a card as a search result or a preview. `mark` may highlight words of a text. */
  Destiny.brief = (item, mark = (text) => text) => {
    const labels = (item.isCard ? [] : item.labels).map((kind) => element(`span.label.${kind}`, {}, LABELS[kind]));
    if (!item.isCard && !item.editions.includes(Destiny.edition())) {
      labels.push(element("span.label.awaiting", {}, `Not in ${Destiny.editions.get(Destiny.edition())}`));
    }
    const rulings = item.cited ? Destiny.count(item.cited, "entry", "entries") : "No rulings here";
    return [
      element("span.kicker", {}, item.where, item.isCard && ` · ${rulings}`),
      element(
        "strong",
        {},
        mark(item.title),
        item.isCard && item.subtitle && element("small", {}, " ", mark(item.subtitle)),
        labels,
      ),
      item.text && element("span.gist", {}, mark(item.text)),
    ];
  };
})();
