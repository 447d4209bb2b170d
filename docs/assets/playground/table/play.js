// Playing by touch: the decision that the game waits for, and what a card or die can and cannot do.
"use strict";

(() => {
  const { element, Tabletop, Table } = Destiny;
  const { button } = Tabletop;
  /** Moves that no card on the table would suggest. */
  const ALWAYS_SHOWN = ["claim", "pass", "decline", "act"];
  /** @param {string} text */
  const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1).replace(/([^.?])$/, "$1.");
  /** @param {string | null} rule */
  const cited = (rule) => rule && [" ", element("small", {}, "Rule: ", Table.cite(rule))];

  /** @type {(play: Tabletop.Play, id: string | null | undefined) => string | undefined} */
  const refOf = ({ state }, id) => [...state.cards, ...state.dice].find((each) => each.id === id)?.ref;

  /** @type {(session: Tabletop.Session, sheet: Tabletop.Sheet, play: Tabletop.Play, options: Tabletop.Option[]) => Site.Child} */
  function offers(session, sheet, play, options) {
    return options.map((option) => {
      const { label, side, things, kind } = option;
      const choose = () => {
        sheet.close();
        Tabletop.ignoreNextTap();
        session.choose(play.decision?.options.indexOf(option) ?? -1);
      };
      const face = side && Table.die(side, play.cards[refOf(play, things[0] ?? play.decision?.source) ?? ""]?.color);
      face?.setAttribute("aria-hidden", "true");
      const isBareSide = face && !things.length;
      const made = button([face, !isBareSide && label], choose, { "aria-label": isBareSide && label });
      if (isBareSide) made.classList.add("face");
      if (kind === "done") made.classList.add("primary");
      return made;
    });
  }

  /** @type {Tabletop.Parts["Tabletop"]["decision"]} */
  Tabletop.decision = (session, sheet, play) => {
    const { decision, state, notice } = play;
    /** @param {Site.Child} words */
    const prompt = (words) => element("p.prompt", { role: "status" }, words);
    if (!decision) {
      const ways = [
        button("See why", session.page.showVerdict),
        button("Take back that move", () => session.takeBack(play.stuck_at ?? undefined)),
      ];
      return [
        prompt("The table stops before a move that is not allowed, or that lacks an answer."),
        element("div.choices", {}, ways),
      ];
    }
    if (state.winners.length) return prompt(`${state.winners.map((id) => `Player ${id}`).join(" and ")} won.`);
    const { kind, options, source, rule } = decision;
    const isMove = kind === "move";
    const shown = isMove ? options.filter((each) => ALWAYS_SHOWN.includes(each.kind)) : options;
    const listAll = () =>
      sheet.open(() => ({
        title: decision.prompt,
        body: element("div.moves", {}, offers(session, sheet, play, options)),
      }));
    // Only a special makes a die ask on its card's behalf.
    const die = state.dice.find(({ id }) => id === source);
    const isOfCard = !die || play.cards[die.ref].sides[die.side ?? -1]?.symbol === "special";
    const about = ["may", "choose"].includes(kind) && isOfCard && play.summaries[refOf(play, source) ?? ""];
    const hasMore = shown.length < options.length;
    return [
      notice && element("p.problem", { role: "alert" }, notice),
      prompt([decision.prompt, hasMore && element("small", {}, " Tap a card or die."), cited(rule)]),
      about && element("p.summary", {}, about),
      element(
        "div.choices",
        { role: "group", "aria-label": "Options" },
        offers(session, sheet, play, shown),
        hasMore && button("All moves", listAll),
        kind === "roll" && button("Leave all to chance", () => session.leaveToChance()),
      ),
    ];
  };

  /** @type {Tabletop.Parts["Tabletop"]["tap"]} */
  Tabletop.tap = (session, sheet, play, id) => {
    const { decision, state } = play;
    const own = decision?.options.filter(({ things }) => things.includes(id)) ?? [];
    if (decision && decision.kind !== "move" && own.length === 1)
      return session.choose(decision.options.indexOf(own[0]));
    const ref = refOf(play, id) ?? "";
    const isDie = state.dice.some((die) => die.id === id);
    const { title, subtitle } = play.cards[ref];
    const refused = (play.refusals[id] ?? []).map(({ label, reason, rule }) =>
      element(
        "li",
        {},
        element("b", {}, label),
        " ",
        element("span.label.disputed", {}, "Refused"),
        element("div", {}, sentence(reason), cited(rule)),
      ),
    );
    const isIdle = decision && !own.length && !refused.length;
    const page = Destiny.address(`card/${ref.toLowerCase().replace(" ", "-")}/`);
    const body = [
      element("div.moves", {}, offers(session, sheet, play, own)),
      refused.length > 0 && element("ul.refused", { "aria-label": "Refused" }, refused),
      isIdle && element("p.quiet", {}, "It has no move of its own."),
      turnOver(session, sheet, play, id),
      element("p.summary", {}, play.summaries[ref], " ", element("a", { href: page }, "Open the card")),
    ];
    sheet.open(() => ({ title: isDie ? `${title} die` : [title, " ", element("small", {}, subtitle ?? ref)], body }));
  };

  /**
   * Before any move, whose turn it is is still part of the position.
   * @type {(session: Tabletop.Session, sheet: Tabletop.Sheet, play: Tabletop.Play, id: string) => Site.Child}
   */
  function turnOver(session, sheet, { state, picks }, id) {
    const card = state.cards.find((each) => each.id === id && each.id !== state.battlefield);
    const player = card?.controller ?? state.dice.find((die) => die.id === id)?.pool;
    if (!player || player === state.turn || picks.length || session.sight?.moves || !session.canArrange) return null;
    const give = () => {
      sheet.close();
      session.edit(({ layout }) => (layout.position.turn = player));
    };
    return element("div.choices", {}, button(`Make it Player ${player}'s turn`, give));
  }
})();
