// Which errata and rulings touch a deck in an edition. It touches no page.
"use strict";

Destiny.rulingsFor = (cards, { entries, other_faces, unlisted_errata }, edition) => {
  /** @type {Map<string, (typeof cards)[number]>} */
  const brought = new Map();
  for (const card of cards) {
    for (const ref of [card.original, ...(other_faces[card.original] ?? [])]) {
      if (!brought.has(ref)) brought.set(ref, card);
    }
  }
  const listed = [...new Set(brought.values())];
  const touching = entries
    .flatMap((entry) => {
      const wording = entry.wordings.find(({ editions }) => editions.includes(edition));
      // An erratum's other wordings tell of the editions that do not have it.
      if (!wording || (entry.is_erratum && wording !== entry.wordings[0])) return [];
      return { entry, wording, cards: listed.filter((card) => entry.cards.some((ref) => brought.get(ref) === card)) };
    })
    .filter((each) => each.cards.length > 0)
    .sort((one, other) => listed.indexOf(one.cards[0]) - listed.indexOf(other.cards[0]));
  /** @param {Decks.Touch<unknown>} touch */
  const isAboutOwnCard = ({ entry }) => brought.has(entry.subject ?? "");
  const errata = touching.filter((each) => each.entry.is_erratum && isAboutOwnCard(each));
  const rulings = touching.filter((each) => !errata.includes(each) && (isAboutOwnCard(each) || each.cards.length > 1));
  return {
    errata,
    rulings,
    mentions: touching.filter((each) => !errata.includes(each) && !rulings.includes(each)),
    unlisted: listed.filter((card) => unlisted_errata.includes(card.original)),
    later: listed.filter((card) => card.is_later),
  };
};
