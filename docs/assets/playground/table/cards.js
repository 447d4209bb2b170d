// The cards that can be put on the table, and finding one by the first letters of its name.
"use strict";

(() => {
  /** @param {string} text */
  const wordsOf = (text) =>
    text
      .normalize("NFD")
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];

  class Box {
    /** @param {Tabletop.CardData} data */
    constructor({ cards, ...defaults }) {
      this.defaults = defaults;
      this.entries = cards.map(([ref, title, subtitle, type, color, sides, health, mostDice, isSecondary]) => {
        const faces = sides.map(Destiny.Table.parseSide);
        const card = { ref, title, subtitle, type, color, sides: faces, health, mostDice, isSecondary };
        return { card, title: wordsOf(title), rest: wordsOf(`${subtitle ?? ""} ${ref}`) };
      });
      this.byRef = Object.fromEntries(this.entries.map(({ card }) => [card.ref, card]));
    }

    /** @type {Tabletop.Box["find"]} */
    find(query, preferred = new Set()) {
      const typed = wordsOf(query);
      const whole = typed.join("");
      /** @param {string[]} words */
      const fits = (words) => typed.every((start) => words.some((word) => word.startsWith(start)));
      const found = this.entries.flatMap(({ card, title, rest }) => {
        if (!whole) return preferred.has(card.ref) ? { card, rank: 0 } : [];
        const ways = [
          title.join("") === whole || wordsOf(card.ref).join("") === whole,
          // A character is known by either of its names, as "vader" is.
          title.join("").startsWith(whole) || (card.type === "character" && fits(title)),
          fits(title),
          fits([...title, ...rest]),
        ];
        const way = ways.indexOf(true);
        const isOwned = title.length > 1 && /['’]s /.test(card.title);
        const rank = way + (preferred.has(card.ref) ? -9 : card.isSecondary ? 9 : 0) + (isOwned ? 0.5 : 0);
        return way < 0 ? [] : { card, rank };
      });
      return found.sort((one, other) => one.rank - other.rank).map(({ card }) => card);
    }
  }

  Destiny.Tabletop = { ...Destiny.Tabletop, Box };
})();
