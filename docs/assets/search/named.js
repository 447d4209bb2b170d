// Queries that are no question, but the id, address or number of one thing.
"use strict";

Destiny.named = (() => {
  const { words } = Destiny.Words;

  /**
   * The card in `aw35`, `Awakenings #35` or the community database's `01035`.
   * @param {string} text
   * @param {Site.Book} book
   * @param {Search.CardSet[]} sets
   * @returns {Search.Named}
   */
  function numbered(text, book, sets) {
    const [, name, number, face] =
      text.match(/^(\d\d(?=\d{3})|.*?[a-z]1(?=[ #-])|\D+?)[ #-]*0*(\d{1,3})([a-d]?)$/) ?? [];
    if (!name) return { items: [] };
    /** @param {Search.CardSet} set */
    const namesOf = (set) => [set.code, set.name, set.database?.slice(-2) ?? ""];
    /** @param {Search.CardSet} set */
    const isNamed = (set) => namesOf(set).some((each) => words(each).join() === words(name).join());
    const set = words(name).length && sets.find(isNamed);
    if (!set || Number(number) < 1 || Number(number) > set.size) return { items: [] };
    const ref = `${set.code} ${number}${face.toUpperCase()}`;
    // A face that the card lacks is no card of its own, here or in the database.
    const bare = `${set.code} ${number}`;
    const card = book.items.get(ref) ?? book.items.get(bare) ?? book.items.get(`${bare}A`);
    const url = set.database && set.database + number.padStart(3, "0") + face.toUpperCase();
    return card ? { items: [card] } : { items: [], absent: { ref, url } };
  }

  /**
   * What the query names outright: an entry by its id or address, or a card by its number.
   * @param {string} query
   * @param {Site.Book} book
   * @param {Search.CardSet[]} sets
   * @returns {Search.Named}
   */
  function named(query, book, sets) {
    const text = query.trim().toLowerCase();
    const address = text.replace(/\?\w+=[^#]*/, "").replace(/index\.html$/, "");
    const id = address.match(/([a-z\d.-]+)\/?$/)?.[1];
    const entry = book.items.get(id ?? "");
    if (entry) return { items: [entry] };
    const isPartOfId = /^[a-z\d-]{3,}\.[a-z\d.-]+$|^\w+(-\w+){3,}$/.test(text);
    if (isPartOfId) return { items: [...book.items.values()].filter((item) => item.id.includes(text)) };
    return numbered(text, book, sets);
  }

  return named;
})();
