// What a tap can change while the position is being set up.
"use strict";

(() => {
  const { element, Tabletop } = Destiny;
  const { button, stepper, row } = Tabletop;
  /** @type {Record<Tabletop.Token, string>} */
  const TOKENS = { damage: "Damage", shields: "Shields", resources: "Resources", charm: "Charm tokens" };
  /** @type {[Tabletop.Pile, string][]} */
  const PILES = [
    ["hand", "Hand"],
    ["deck", "Deck"],
    ["discard", "Discard pile"],
  ];

  /** @type {(words: Site.Child, isOn: unknown, onclick: () => void, label?: string) => HTMLElement} */
  const toggle = (words, isOn, onclick, label) =>
    button(words, onclick, { "aria-pressed": String(Boolean(isOn)), "aria-label": label });

  /** @type {Tabletop.Parts["Tabletop"]["playerTools"]} */
  Tabletop.playerTools = (session, sheet, player) => {
    const { resources } = session.kept.layout.position.players[player - 1];
    /** @param {number} count */
    const give = (count) => session.edit(({ layout }) => (layout.position.players[player - 1].resources = count));
    const add = button("Add cards", () => Tabletop.pick(session, sheet, player));
    add.classList.add("primary");
    return element(
      "div.player-tools",
      {},
      add,
      element("span.purse", {}, Destiny.Table.symbol("resource"), stepper("Resources", resources, give)),
      button("More", () => sheet.open(() => playerSheet(session, sheet, player))),
    );
  };

  /** @type {(session: Tabletop.Session, sheet: Tabletop.Sheet, player: number) => { title: string, body: Site.Child }} */
  function playerSheet(session, sheet, player) {
    const { position, unnamed } = session.kept.layout;
    const seat = position.players[player - 1];
    const others = position.extra_actions.filter((id) => id !== player);
    /** @param {Partial<Protocol.Position>} fields */
    const set = (fields) => session.edit(({ layout }) => Object.assign(layout.position, fields));
    const piles = PILES.map(([pile, name]) => {
      const named = seat[pile].filter((id) => !unnamed.includes(id)).length;
      return row(
        name,
        stepper(name, seat[pile].length, (size) => session.edit((table) => table.resize(player, pile, size)), named),
      );
    });
    const extras = position.extra_actions.length - others.length;
    const body = [
      element(
        "div.choices",
        {},
        toggle("Has the turn", position.turn === player, () => set({ turn: player })),
        position.battlefield && holds(session, player, "Controls the battlefield"),
        button("Paste a list", () => Tabletop.pasteList(session, sheet, player)),
      ),
      piles,
      element("p.quiet", {}, "A card that you only count is a Take Cover."),
      row(
        "Extra actions",
        stepper("Extra actions", extras, (count) => set({ extra_actions: [...others, ...Array(count).fill(player)] })),
      ),
      row(
        "Round",
        stepper("Round", position.round, (round) => set({ round }), 1),
      ),
    ];
    return { title: `Player ${player}`, body };
  }

  /** @type {(session: Tabletop.Session, player: number, words: string) => HTMLElement} */
  const holds = (session, player, words) =>
    toggle(words, session.kept.layout.position.battlefield_controller === player, () =>
      session.edit((table) => table.giveBattlefield(player)),
    );

  /** @type {(session: Tabletop.Session, die: Protocol.Die, name: string) => HTMLElement} */
  function dieRow(session, die, name) {
    const { sides, color } = session.box.byRef[die.ref];
    const faces = sides.map((side) => Destiny.Table.die(side, color));
    const shown = die.place === "pool" ? faces[die.side ?? 0].ariaLabel : null;
    /** @param {number | null} side */
    const show = (side) => session.edit((table) => table.showSide(die.id, side));
    const distinct = faces.filter(
      (face, index) => faces.findIndex((each) => each.ariaLabel === face.ariaLabel) === index,
    );
    const buttons = distinct.map((face) => {
      const isShown = face.ariaLabel === shown;
      return toggle(face, isShown, () => show(isShown ? null : faces.indexOf(face)), face.ariaLabel ?? "");
    });
    const note = shown ? "in the pool" : "tap a side to put it in the pool";
    return element(
      "div.sides-row",
      { role: "group", "aria-label": name },
      element("span.setting-name", {}, name, " ", element("small", {}, note)),
      buttons,
    );
  }

  /** @type {(session: Tabletop.Session, card: Tabletop.Card) => Site.Child} */
  function places(session, card) {
    const table = session.arrangement;
    const { type } = session.box.byRef[card.ref];
    const needsHost = ["upgrade", "downgrade"].includes(type);
    const isTeam = ["character", "plot", "battlefield"].includes(type);
    /** @type {[string, Tabletop.Place][]} */
    const all = [];
    if (needsHost) {
      for (const host of table.hostsFor(type, card.owner))
        all.push([`On ${table.title(host)}`, { zone: "play", host: host.id }]);
    } else if (type !== "event" && type !== "battlefield") all.push(["In play", { zone: "play" }]);
    if (!isTeam) for (const [zone, name] of PILES) all.push([name, { zone }]);
    if (type === "character") all.push(["Defeated", { zone: "set-aside", defeated: true }]);
    all.push(["Set aside", { zone: "set-aside" }]);
    const buttons = all.map(([words, place]) => {
      const isThere =
        card.zone === place.zone && card.host === (place.host ?? null) && !card.defeated === !place.defeated;
      return toggle(words, isThere, () => isThere || session.edit((each) => each.move(card.id, place)));
    });
    return element("div.choices", { role: "group", "aria-label": "Where it is" }, buttons);
  }

  /** @type {(session: Tabletop.Session, sheet: Tabletop.Sheet, card: Tabletop.Card) => Site.Child} */
  function inPlay(session, sheet, card) {
    const { id, type, bought_dice: bought } = card;
    const { mostDice } = session.box.byRef[card.ref];
    /** @param {Partial<Tabletop.Card>} fields */
    const change = (fields) => session.edit((table) => table.change(id, fields));
    /** @type {Tabletop.Token[]} */
    const tokens = type === "character" ? ["damage", "shields"] : ["resources", "damage"];
    for (const each of /** @type {const} */ (["shields", "resources", "charm"])) {
      if (card[each] && !tokens.includes(each)) tokens.push(each);
    }
    const dice = session.arrangement.diceOf(id);
    /** @param {number} count */
    const giveDice = (count) => () => session.edit((table) => table.setDiceCount(id, bought === count ? 1 : count));
    return [
      dice.map((die, index) => dieRow(session, die, dice.length > 1 ? `Die ${index + 1}` : "Die")),
      tokens.map((token) =>
        row(
          TOKENS[token],
          stepper(TOKENS[token], card[token], (count) => change({ [token]: count })),
        ),
      ),
      element(
        "div.choices",
        {},
        toggle("Exhausted", card.exhausted, () => change({ exhausted: !card.exhausted })),
        mostDice > 1 && toggle("Elite", bought === 2, giveDice(2)),
        mostDice > 2 && toggle("3 dice", bought === 3, giveDice(3)),
        ["character", "support"].includes(type) &&
          button("Attach a card", () => Tabletop.pick(session, sheet, card.controller, id)),
      ),
    ];
  }

  /** @type {Tabletop.Parts["Tabletop"]["arrangeCard"]} */
  Tabletop.arrangeCard = (session, sheet, tapped) => {
    const summary = element("p.summary");
    sheet.open(() => {
      const { position, unnamed } = session.kept.layout;
      const die = position.dice.find(({ id }) => id === tapped);
      const card = session.arrangement.card(die ? (die.card ?? "") : tapped);
      if (!card)
        return die ? { title: `${session.box.byRef[die.ref].title} die`, body: dieRow(session, die, "Die") } : null;
      const { title, subtitle } = session.box.byRef[card.ref];
      Destiny.book().then(
        ({ items }) => (summary.textContent = items.get(card.ref)?.text ?? ""),
        () => {},
      );
      const isField = card.id === position.battlefield;
      const isDefault = unnamed.includes(card.id) && card.zone === "play";
      const body = [
        isDefault && element("p.quiet", {}, `This stands in until you add a ${card.type}.`),
        isField &&
          row(
            "Controlled by",
            position.players.map(({ id }) => holds(session, id, `Player ${id}`)),
          ),
        card.zone === "play" && !(isField && isDefault) && inPlay(session, sheet, card),
        !isField && places(session, card),
        element(
          "div.choices",
          {},
          isDefault
            ? button(`Add a ${card.type}`, () => Tabletop.pick(session, sheet, card.controller))
            : button("Take off the table", () => session.edit((table) => table.remove(card.id))),
        ),
        summary,
      ];
      return { title: [title, " ", element("small", {}, subtitle ?? card.ref)], body };
    });
  };
})();
