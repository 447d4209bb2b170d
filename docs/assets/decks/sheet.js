// Draws a deck's sheet: its cards as they were read, then the errata and rulings that touch them.
"use strict";

Destiny.deckSheet = (() => {
  const { element, address } = Destiny;
  const { cardLink } = Destiny.DeckVerdict;
  const LABELS = { house: "House reading", proposed: "Proposed" };

  /** @param {Decks.ListedCard[]} cards */
  const names = (cards) => cards.map(({ ref, name }, index) => [index > 0 && ", ", cardLink(ref, name)]);

  /** @type {(title: string, cards: Decks.ListedCard[], number: (card: Decks.ListedCard) => string) => Site.Child} */
  function group(title, cards, number) {
    const items = cards.map((card) =>
      element("li", {}, element("b", {}, number(card)), cardLink(card.ref, card.listed_as)),
    );
    return cards.length > 0 && [element("h3", {}, title), element("ul.listed", {}, items)];
  }

  /** @param {Decks.Touch} touch */
  const title = ({ entry, wording }) => [
    element("a", { href: address(entry.url) }, wording.title),
    entry.labels.map((kind) => [" ", element(`span.label.${kind}`, {}, LABELS[kind])]),
  ];

  /** @type {(other: Decks.SheetWording, shown: Decks.SheetWording) => Site.Child} */
  const otherWording = (other, shown) =>
    other !== shown &&
    element(
      "div.other-wording",
      {},
      element("p.kicker", {}, `In ${other.editions.map((name) => Destiny.editions.get(name)).join(", ")}`),
      other.title !== shown.title && element("p", {}, element("strong", {}, other.title)),
      element("p", {}, other.text),
    );

  /** @param {Decks.Touch} touch */
  function inFull(touch) {
    const { entry, wording, cards } = touch;
    return element(
      "section.entry.quoted",
      {},
      element("p.kicker", {}, names(cards)),
      element("h3", {}, title(touch)),
      element("div.answer", {}, element("p", {}, wording.text)),
      entry.sources.length > 0 && element("p.citation", {}, `Source: ${entry.sources.join("; ")}`),
      !entry.is_erratum && entry.wordings.map((other) => otherWording(other, wording)),
    );
  }

  /** @param {Decks.Touch} touch */
  const inBrief = (touch) => element("li", {}, title(touch), " ", element("small", {}, touch.cards[0].name));

  /** @type {(words: string, cards: Decks.ListedCard[]) => Site.Child} */
  const warning = (words, cards) => cards.length > 0 && element("p.notice", {}, `${words}: `, names(cards), ".");

  /** @type {(cards: Decks.ListedCard[], data: Decks.SheetData) => Site.Child[]} */
  function rulingsOn(cards, data) {
    const edition = Destiny.edition();
    const { errata, rulings, mentions, unlisted, later } = Destiny.rulingsFor(cards, data, edition);
    const picked = `The errata and rulings below are those of ${Destiny.editions.get(edition)}, the edition picked.`;
    return [
      edition !== Destiny.newest && element("p.notice", {}, picked),
      element("h2", {}, "Errata"),
      element(
        "p.quiet",
        {},
        `${errata.length ? "These are in force" : "None of its cards has one"} in ${data.editions[edition]}.`,
      ),
      warning("The card database flags an erratum that the Rules Reference lacks, so read the card there", unlisted),
      warning("Newer than the Rules Reference, which has no errata or rulings for them", later),
      errata.map(inFull),
      element("h2", {}, "Rulings"),
      rulings.length ? rulings.map(inFull) : element("p.quiet", {}, "No ruling is about one of its cards."),
      mentions.length > 0 && [
        element("h2", {}, "Other entries that name its cards"),
        element("ul.entry-list", {}, mentions.map(inBrief)),
      ],
    ];
  }

  return ({ team, battlefields, deck, aside }, data) => {
    /** @param {Decks.ListedCard} card */
    const copies = (card) => `${card.number}×`;
    return [
      element("h2", {}, "The list, as it was read"),
      group("Team and points", team, (card) => String(card.number)),
      group(battlefields.length > 1 ? "Battlefields" : "Battlefield", battlefields, copies),
      group("Deck", deck, copies),
      group("Set aside", aside, copies),
      data
        ? rulingsOn([...team, ...battlefields, ...deck, ...aside], data)
        : element(
            "p.notice",
            {},
            "The errata and rulings could not be loaded. Check the connection, or reload the page.",
          ),
    ];
  };
})();
