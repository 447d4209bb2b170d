// Every entry and card in brief, loaded when a search or a preview first needs it.
"use strict";

(() => {
  const { element } = Destiny;
  const LABELS = { house: "House reading", proposed: "Proposed" };
  /** @type {Site.Book | undefined} */
  let book;

  /**
   * An entry whose title and text are those of the edition that the reader has picked.
   * @param {Site.Entry} entry
   * @returns {Site.Entry}
   */
  function byEdition(entry) {
    const now = () => entry.wordings.find(({ editions }) => editions.includes(Destiny.edition())) ?? entry;
    return {
      ...entry,
      wordings: [...entry.wordings, entry],
      get title() {
        return now().title;
      },
      get text() {
        return now().text;
      },
    };
  }

  /**
   * @param {Data.Book} packed
   * @returns {Site.Book}
   */
  function unpack({ topics, cards }) {
    /** @type {Map<string, Site.Item>} */
    const items = new Map();
    for (const [page, where, section, rows] of topics) {
      for (const [id, title, text, editions, labels, worded = []] of rows) {
        const url = `${page}#${id.replace(/^not-covered\./, "")}`;
        const wordings = worded.map(([editions, title, text]) => ({ editions, title, text }));
        const entry = { id, url, where, section, title, text, editions, labels, wordings };
        items.set(id, wordings.length ? byEdition(entry) : entry);
      }
    }
    for (const [id, title, subtitle, kind, color, own, sides, rulings, original] of cards) {
      const url = `card/${id.toLowerCase().replace(" ", "-")}/`;
      const where = `${kind} · ${id}${original ? `, a reprint of ${original}` : ""}`;
      const text = own ?? items.get(original ?? "")?.text ?? null;
      items.set(id, { id, url, where, title, subtitle, color, text, sides, rulings, original, isCard: true });
    }
    return { items };
  }

  Destiny.book = async () => {
    const data = await Destiny.load("data/book.js");
    book ??= unpack(data);
    return book;
  };

  /** An entry or a card as a search result or a preview. `mark` may highlight words of a text. */
  Destiny.brief = (item, mark = (text) => text) => {
    const edition = Destiny.editions.get(Destiny.edition());
    const labels = (item.isCard ? [] : item.labels).map((kind) => element(`span.label.${kind}`, {}, LABELS[kind]));
    if (!item.isCard && !item.editions.includes(Destiny.edition())) {
      labels.push(element("span.label.awaiting", {}, `Not in ${edition}`));
    } else if (!item.isCard && item.wordings.length) {
      labels.push(element("span.label", {}, `In ${edition}`));
    }
    const rulings = item.isCard && item.rulings > 0 && ` · ${Destiny.count(item.rulings, "ruling")}`;
    return [
      element("span.kicker", {}, item.where, rulings),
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
