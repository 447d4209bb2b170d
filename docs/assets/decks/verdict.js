// Draws the verdict on one list, and the table of all of them.
"use strict";

Destiny.DeckVerdict = (() => {
  const { element, count } = Destiny;
  const WORDS = { legal: "Legal", illegal: "Illegal", unreadable: "Cannot be read" };

  /** @type {Decks.Parts["DeckVerdict"]["cardLink"]} */
  const cardLink = (ref, name) =>
    element(
      "a.card",
      { href: Destiny.address(`card/${ref.toLowerCase().replace(" ", "-")}/`), "data-brief": ref },
      name,
    );

  /**
   * A fault's message, with a link at each card that it names.
   * @param {string} text
   * @param {[name: string, ref: string][]} cards
   * @returns {Site.Child}
   */
  function linked(text, cards) {
    if (!cards.length) return text;
    const [[name, ref], ...others] = cards;
    return text.split(name).map((piece, index) => [index > 0 && cardLink(ref, name), linked(piece, others)]);
  }

  /**
   * An item for each rule that is broken, with all the faults under it.
   * @param {Decks.Fault[]} faults
   */
  const faultItems = (faults) =>
    [...new Set(faults.map(({ entry }) => entry))].map((rule) => {
      const broken = faults.filter(({ entry }) => entry === rule);
      const messages = broken.map(({ message, cards }) => element("p", {}, linked(message, Object.entries(cards))));
      return element("li", {}, messages, element("small", {}, "Rule: ", Destiny.Table.cite(rule)));
    });

  /** @type {(verdict: Decks.Verdict, heading: string, ...rest: Site.Child[]) => HTMLElement} */
  const banner = (verdict, heading, ...rest) => element(`div.banner.${verdict}`, {}, element("h2", {}, heading), rest);

  return {
    cardLink,

    read({ headline, faults, notes, deck }, { verdict, name, points }, label) {
      const size = deck.reduce((sum, card) => sum + card.number, 0);
      return [
        banner(
          verdict,
          headline,
          element(
            "p",
            {},
            element("b", {}, name ?? label),
            ` · ${count(points ?? 0, "point")} · ${count(size, "card")}`,
          ),
        ),
        faults.length > 0 && element("ul.findings", { "aria-label": "Faults" }, faultItems(faults)),
        element("p.quiet", {}, notes.join(" ")),
      ];
    },

    unread(problems, { onChoose, onShow }) {
      /** @type {(problem: Decks.Problem, index: number) => HTMLElement} */
      function item(problem, index) {
        const line = element("button.link", { type: "button" }, `Line ${problem.line}`);
        line.onclick = () => onShow(problem);
        const choices = problem.candidates.map(([label, description], candidate) => {
          const button = element("button.button", { type: "button" }, label, element("small", {}, description));
          button.onclick = () => onChoose(index, candidate);
          return button;
        });
        const offer = element("div.choices", { role: "group", "aria-label": `Line ${problem.line} may mean` }, choices);
        return element("li", {}, line, `: ${problem.message}`, choices.length > 0 && offer);
      }
      const hasChoices = problems.some((each) => each.candidates.length > 0);
      const advice = hasChoices ? "Pick what the player meant, or correct the list." : "Correct the list above.";
      return [
        banner("unreadable", WORDS.unreadable, element("p", {}, advice)),
        element("ul.findings", { "aria-label": "Problems" }, problems.map(item)),
      ];
    },

    refused: (message) => banner("unreadable", WORDS.unreadable, element("p", {}, message)),

    row({ line, name, verdict, points, reasons }, label, isShown) {
      const facts = [name, points !== null && count(points, "point"), reasons.join(", ")];
      return element(
        "button",
        { type: "button", "aria-current": isShown && "true" },
        element("b", {}, label, line !== null && `, line ${line}`),
        element(`span.label.${verdict}`, {}, WORDS[verdict]),
        element("small", {}, facts.filter(Boolean).join(" · ")),
      );
    },
  };
})();
