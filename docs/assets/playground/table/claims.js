// The facts of the outcome. A tap makes one a Then, which the author can change.
"use strict";

(() => {
  const { element, Tabletop } = Destiny;
  const { button } = Tabletop;
  /** @param {string} text */
  const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

  /** @type {(session: Tabletop.Session, fact: Tabletop.Fact, stated: string) => HTMLElement} */
  function claimed(session, { text, choices }, stated) {
    const options = choices.map((each) => element("option", { value: each, selected: each === stated }, capital(each)));
    const select = element("select", { "aria-label": `Change your claim, where the engine says: ${text}` }, options);
    select.onchange = () => session.claim(stated, select.value);
    return element(
      "li",
      {},
      element("span", {}, element("b", {}, "Then"), " ", stated),
      // A list's own box would cut a long sentence short, so it lies unseen over a button.
      element("span.button.change", {}, "Change", select),
      button("✕", () => session.claim(stated, null), { "aria-label": `Take out: ${stated}` }),
      stated !== text && element("small", {}, `The engine disagrees: ${text}.`),
    );
  }

  /** @type {Tabletop.Parts["Tabletop"]["claims"]} */
  Tabletop.claims = (session, facts, part) => {
    /** @param {boolean} isChanged */
    const chips = (isChanged) =>
      element(
        "div.choices",
        { role: "group", "aria-label": isChanged ? "What changed" : "What did not change" },
        facts
          .filter((fact) => fact.is_changed === isChanged && !fact.stated)
          .map(({ text }) => button(capital(text), () => session.claim(null, text))),
      );
    const claims = facts.map((fact) => fact.stated && claimed(session, fact, fact.stated)).filter(Boolean);
    Tabletop.refill(
      part,
      chips(true),
      element("details", {}, element("summary", {}, "What did not change"), chips(false)),
      claims.length > 0 && element("ul.claims", { "aria-label": "Your claims" }, claims),
    );
  };
})();
