// Every event and choice, with any rule that explains it and the official rulings on its cards.
"use strict";

Destiny.Story = (() => {
  const { element, Table } = Destiny;
  const MOST_RULINGS_OPEN = 2;

  /** @param {Tabletop.Told} told */
  const ruleOf = ({ rule }) => rule && element("small", {}, Table.cite(rule));

  /**
   * Put each ruling beside the first event to involve the cards that it is about.
   * @param {[HTMLElement, Tabletop.Told][]} rows
   * @param {Protocol.State} state
   * @param {Record<string, Protocol.Facts>} cards
   * @param {string} edition
   */
  async function addRulings(rows, state, cards, edition) {
    const data = await Destiny.load("data/deck-rulings.js").catch(() => null);
    if (!data) return;
    const refs = new Map([...state.cards, ...state.dice].map(({ id, ref }) => [id, ref]));
    /** @type {Set<string>} */
    const involved = new Set();
    /** @type {Set<Decks.SheetEntry>} */
    const told = new Set();
    for (const [row, { source, targets = [] }] of rows) {
      const known = involved.size;
      for (const ref of [source, ...targets].map((id) => refs.get(id ?? "")))
        if (ref) involved.add(cards[ref]?.reprint_of ?? ref);
      if (involved.size === known) continue;
      const { errata, rulings } = Destiny.rulingsFor(
        [...involved].map((original) => ({ original, is_later: false })),
        data,
        edition,
      );
      const fresh = [...errata, ...rulings].filter(
        ({ entry }) => !entry.labels.length && entry.subject && !told.has(entry),
      );
      for (const { entry } of fresh) told.add(entry);
      const links = fresh.map(({ entry, wording }) =>
        element(
          "p",
          {},
          element(`span.label.${entry.is_erratum ? "erratum" : "legal"}`, {}, entry.is_erratum ? "Erratum" : "Ruling"),
          " ",
          element("a", { href: Destiny.address(entry.url) }, wording.title),
        ),
      );
      const more = links.splice(MOST_RULINGS_OPEN);
      const folded =
        more.length > 0 &&
        element("details", {}, element("summary", {}, Destiny.count(more.length, "more ruling")), more);
      if (links.length) row.append(element("div.rulings", {}, links, folded));
    }
  }

  /** @type {Playground.Parts["Story"]["show"]} */
  async function show(list, { story, steps, edition }, { lookBack, goBack }) {
    if (!story) return Destiny.fill(list);
    try {
      await Table.ready();
    } catch {
      return Destiny.fill(list, element("li", {}, Table.unloaded()));
    }
    const frames = Destiny.Stories.frames(story);
    const buttons = frames.map((frame) => element("button", { type: "button" }, Table.label(frame), " ", frame.text));
    const rows = frames.map((frame, index) => element("li", {}, buttons[index], ruleOf(frame)));
    buttons.forEach((button, index) => {
      button.onclick = async () => {
        const player = Table.player(story, {
          onStep(_step, _next, shown) {
            for (const [number, each] of buttons.entries()) each.ariaCurrent = String(number === shown);
          },
        });
        await player.show(index);
        lookBack(player);
      };
    });
    /** @type {(step: number, isRefused?: boolean) => HTMLElement} */
    const heading = (step, isRefused) =>
      element(
        "li.move",
        {},
        element("span", {}, steps[step].text),
        !isRefused &&
          Destiny.Tabletop.button("Go back", () => goBack(step), {
            "aria-label": `Go back to before: ${steps[step].text}`,
          }),
      );
    Destiny.fill(
      list,
      frames.map(
        ({ step, refused }, index) =>
          step !== null && [step !== frames[index - 1].step && heading(step, refused), rows[index]],
      ),
    );
    await addRulings(
      frames.map((frame, index) => [rows[index], frame]),
      frames[0].state,
      story.cards,
      edition,
    );
  }

  /** @type {Playground.Parts["Story"]["showUnderWay"]} */
  function showUnderWay(list, { under_way: lines, state, cards, edition }) {
    const rows = lines.map((told) => element("li", {}, element("div", {}, told.text), ruleOf(told)));
    Destiny.fill(list, rows.length > 0 && element("li.move", {}, "The move under way"), rows);
    if (rows.length)
      addRulings(
        lines.map((told, index) => [rows[index], told]),
        state,
        cards,
        edition,
      );
  }

  return { show, showUnderWay };
})();
