// What a card on the table does, in a dialog over the replay.
"use strict";

(() => {
  const { element } = Destiny;

  /** @param {Protocol.Facts} facts */
  function traits({ unique, affiliation, color, type, subtypes, cost, health }) {
    const kind = [unique && "unique", affiliation, color, type].filter(Boolean).join(" ");
    return [kind, subtypes?.join(", "), cost != null && `cost ${cost}`, health && `${health} health`]
      .filter(Boolean)
      .join(" · ");
  }

  /** @type {Replay.Table["showCard"]} */
  Destiny.Table.showCard = (ref, facts, summary) => {
    const page = Destiny.address(`card/${ref.toLowerCase().replace(" ", "-")}/`);
    const sides = facts.sides.map((side) => Destiny.Table.die(side, facts.color));
    const close = element("button.button", { type: "button", autofocus: true }, "Close");
    const dialog = element(
      `dialog.card-details.${facts.color}`,
      { "aria-label": facts.title },
      element(
        "div",
        {},
        element(
          "p",
          {},
          element("strong", {}, facts.title),
          " ",
          element("small", {}, [facts.subtitle, ref].filter(Boolean).join(" · ")),
        ),
        element("p.traits", {}, traits(facts)),
        element("p", {}, summary ?? "The engine does not play this card's text."),
        sides.length > 0 && element("p.dice", {}, sides),
        element("p.ways-on", {}, element("a.button.primary", { href: page }, "Open the card"), close),
      ),
    );
    dialog.onclick = ({ target }) => {
      // Its content fills it, so only the backdrop is the dialog itself.
      if (target === dialog || target === close) dialog.close();
    };
    dialog.onclose = () => dialog.remove();
    document.body.append(dialog);
    dialog.showModal();
  };
})();
