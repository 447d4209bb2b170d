// Adding cards by the first letters of their names, or a team from a pasted list.
"use strict";

(() => {
  const { element, fill, Tabletop } = Destiny;
  const { button } = Tabletop;
  const MOST_SHOWN = 40;
  const DICE_WORDS = ["", "", "Elite", "3 dice"];

  /** @type {Tabletop.Parts["Tabletop"]["pick"]} */
  Tabletop.pick = (session, sheet, firstPlayer, host) => {
    let player = firstPlayer;
    const input = element("input", {
      type: "search",
      autofocus: true,
      "aria-label": "Card name",
      placeholder: "First letters of its name",
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "done",
    });
    const players = element("div.choices", { role: "group", "aria-label": "Whose card" });
    const status = element("p.quiet", { role: "status" });
    const results = element("ul.found", { "aria-label": "Cards" });

    /** @type {(card: Tabletop.Printing, place?: Tabletop.Place, dice?: number) => void} */
    function add(card, place, dice) {
      session.edit((table) => {
        // A downgrade is played on an opponent's card.
        const isOpposed = host && card.type === "downgrade";
        const owner = isOpposed ? (player % table.layout.position.players.length) + 1 : player;
        const { zone, host: id } = table.add(card.ref, owner, place, dice);
        const carrier = table.card(id ?? "");
        const where = carrier
          ? `on ${table.title(carrier)}`
          : zone === "hand"
            ? `in Player ${player}'s hand`
            : "on the table";
        status.textContent = `${card.title} is ${where}.`;
      });
      if (host) return sheet.close();
      input.value = "";
      list();
      input.focus();
    }

    /** @param {Tabletop.Printing} card */
    function found(card) {
      const table = session.arrangement;
      const needsHost = ["upgrade", "downgrade"].includes(card.type);
      const kind = [card.subtitle, card.type, card.ref].filter(Boolean).join(" · ");
      const name = [element(`span.dot.${card.color}`), element("b", {}, card.title), " ", element("small", {}, kind)];
      /** @type {(words: string, place?: Tabletop.Place, dice?: number) => HTMLElement} */
      const way = (words, place, dice) =>
        button(words, () => add(card, place, dice), { "aria-label": `${card.title} (${card.ref}): ${words}` });
      const inHand = way("In hand", { zone: "hand" });
      const hosts = needsHost ? table.hostsFor(card.type, player) : [];
      const places = element(
        "div.choices",
        { hidden: true },
        hosts.map((each) => way(`On ${table.title(each)}`, { zone: "play", host: each.id })),
        needsHost && inHand,
      );
      const main = button(name, () => {
        if (!needsHost) return add(card);
        if (host) return add(card, { zone: "play", host });
        places.hidden = false;
        Destiny.selectAll("button", places)[0].focus();
      });
      const counts = Array.from({ length: card.mostDice - 1 }, (_, index) => index + 2);
      const others = [counts.map((dice) => way(DICE_WORDS[dice], undefined, dice)), card.type === "support" && inHand];
      return element("li", {}, main, others, places);
    }

    function list() {
      const cards = session.box.find(input.value, session.listed.get(player));
      const fitting = host ? cards.filter(({ type }) => ["upgrade", "downgrade"].includes(type)) : cards;
      fill(results, fitting.slice(0, MOST_SHOWN).map(found));
      if (input.value.trim()) status.textContent = fitting.length ? "" : "No card has a name that starts so.";
    }

    function listPlayers() {
      const buttons = session.kept.layout.position.players.map(({ id }) => {
        const choose = () => {
          player = id;
          listPlayers();
          list();
          input.focus();
        };
        return button(`Player ${id}`, choose, { "aria-pressed": String(id === player) });
      });
      fill(
        players,
        buttons,
        button("Paste a list", () => Tabletop.pasteList(session, sheet, player)),
      );
    }

    input.oninput = list;
    input.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      Destiny.selectAll("button", results)[0]?.click();
    };
    listPlayers();
    list();
    const body = element("div", {}, !host && players, input, status, results);
    const carrier = session.arrangement.card(host ?? "");
    const title = carrier ? `Attach to ${session.arrangement.title(carrier)}` : "Add cards";
    sheet.open(() => ({ title, body }), "tall");
  };

  /** @type {Tabletop.Parts["Tabletop"]["pasteList"]} */
  Tabletop.pasteList = (session, sheet, player, unread) => {
    const example = "eRey (AW 38)\nFinn (AW 45)";
    const input = element(
      "textarea",
      { rows: 6, autofocus: !unread, "aria-label": "Deck list", placeholder: example },
      unread?.text,
    );
    /** @param {string} text */
    function bring(text) {
      sheet.close();
      session.bringList(player, text);
    }
    const problems = unread?.problems.map(({ message, mends }) => [
      element("p.problem", {}, message),
      element(
        "div.choices",
        {},
        mends.map(({ label, text }) => button(label, () => bring(text))),
      ),
    ]);
    const about =
      "Its characters and plot take the place of this player's. Its other cards come first when you add one.";
    const go = button("Put the team on the table", () => bring(input.value));
    go.classList.add("primary");
    const body = element("div", {}, problems ?? element("p.quiet", {}, about), input, element("div.choices", {}, go));
    sheet.open(() => ({ title: `Player ${player}'s list`, body }), "tall");
  };
})();
