// What each signal of signals.js adds to an item's score. `npm run fit-search` gives the numbers.
"use strict";

Destiny.WEIGHTS = {
  words: 8.2, // It has the question's words, and prominently.
  covered: 1.8, // It has them at all.
  title: 2.9, // Its title is like the question.
  sentence: 4.8, // So is one of its questions, scenario names or sentences.
  phrasing: 2.3, // Words stand side by side in both.
  nameWords: 3.9, // It has the words of the cards' names.
  namedCard: 0, // It is a card that the query names.
  namedPlay: 1.4, // It shows that card in play.
  namedRuling: 4.2, // It is a ruling or an erratum on that card.
  namedAndCovered: 4, // It is any of those three, and has the question's words.
  unnamedCard: -2.1, // These three are the same, for a card that the query does not name.
  unnamedPlay: -4.7,
  unnamedRuling: -1.8,
  linksCard: 1.3, // It speaks of a named card, though it is not about it.
  linksBoth: 1.4, // It speaks of two named cards.
  showsBoth: 2.6, // It has two named cards, if only in a scenario.
  governs: 3.6, // It is a rule that governs a named card.
  governsBoth: 2.5, // It governs two.
  defines: 3.2, // The query is a term that it defines.
  edgeCase: -2.2,
  example: -0.9,
  otherEdition: -3, // It does not hold in the reader's edition.
  multiplayer: -3.1, // It is a multiplayer rule, which the query does not ask for.
};
