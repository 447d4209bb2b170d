// Draws the table as one frame of a story has it. player.js loads this when a replay is wanted.
"use strict";

(() => {
  const { element, count } = Destiny;
  const { symbol, die } = Destiny.Table;
  const MIDDLE = /** @type {const} */ (["battlefield", "battlefield_controller", "claimed"]);
  /** A card's field, and the word for one token of it and for many. */
  const TOKENS = /** @type {const} */ ([
    ["damage", "damage", "damage"],
    ["shields", "shield", "shields"],
    ["resources", "resource", "resources"],
    ["charm", "charm", "charm"],
  ]);
  /** @type {(a: unknown, b: unknown) => boolean} */
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

  /** @typedef {(card: Protocol.Card) => boolean | undefined} CardTest */

  class Picture {
    /**
     * @param {Pick<Data.Story, "cards" | "names">} story
     * @param {Protocol.State} state
     * @param {Protocol.State} before
     * @param {Replay.Roles} roles
     */
    constructor(story, state, before, roles) {
      this.roles = roles;
      this.story = story;
      this.state = state;
      this.before = before;
    }

    /** @type {(thing: { ref: string }) => Partial<Protocol.Facts>} */
    facts = (thing) => this.story.cards[thing.ref] ?? {};
    /** @param {string} id */
    name = (id) => this.story.names[id] ?? id;
    /** @param {Protocol.Card} card */
    title = (card) => this.facts(card).title ?? this.name(card.id);
    /** @param {CardTest} test */
    cards = (test) => this.state.cards.filter(test);

    /**
     * A class for whatever differs from the frame before, in these fields or in any.
     * @template {"players" | "cards" | "dice"} Kind
     * @param {Kind} kind
     * @param {Protocol.State[Kind][number]} thing
     * @param {(keyof Protocol.State[Kind][number])[]} fields
     */
    changed(kind, thing, ...fields) {
      /** @type {(typeof thing)[]} */
      const earlier = this.before[kind];
      const old = earlier.find(({ id }) => id === thing.id);
      const keys = fields.length ? fields : /** @type {typeof fields} */ (Object.keys(thing));
      return keys.every((key) => same(old?.[key] || 0, thing[key] || 0)) ? "" : "changed";
    }

    /**
     * In words, the part that any of these cards or dice has in the frame.
     * @param {{ id: string }[]} things
     */
    marks(...things) {
      const { source, targets = [], under_way: underWay = [] } = this.roles;
      /** @param {(string | null | undefined)[]} ids */
      const among = (ids) => things.some(({ id }) => ids.includes(id));
      const pending = underWay.filter((each) => each.interrupted && among(each.targets));
      const marks = [
        among([source]) && element("span.mark.acting", {}, "Acting"),
        among(targets) && element("span.mark.target", {}, "Target"),
        ...[...new Set(pending.map((each) => each.interrupted))].map((word) =>
          element("span.mark.pending", {}, `${word} pending`),
        ),
      ].filter(Boolean);
      return marks.length > 0 && element("span.marks", {}, marks);
    }

    /**
     * What the reader presses to see what a card does.
     * @type {(thing: { id: string, ref: string }, ...words: Site.Child[]) => HTMLElement}
     */
    opener = ({ id, ref }, ...words) => {
      const button = element(
        "button.opener",
        { type: "button", "aria-haspopup": "dialog", "data-id": id, "data-ref": ref },
        words,
      );
      // The playground has buttons beside the table that choose a card by its bare title.
      button.ariaLabel = `About ${button.textContent}`;
      return button;
    };

    draw() {
      const { players, seats } = this.state;
      const seated = seats?.length ? seats.flatMap((seat) => players.filter(({ id }) => id === seat)) : players;
      const [first, ...others] = seated.map((player) => this.area(player));
      return element("div.table", {}, first, this.middle(), others);
    }

    middle() {
      const { round, phase, battlefield, battlefield_controller: controller, claimed } = this.state;
      const field = this.cards((card) => card.id === battlefield)[0];
      const holder = controller ? `Player ${controller}` : "nobody";
      const moved = MIDDLE.some((key) => !same(this.state[key], this.before[key]));
      return element(
        "div.middle",
        {},
        field &&
          element(
            `span.${moved ? "changed" : ""}`,
            {},
            this.opener(field, element("b", {}, this.title(field))),
            ` · ${claimed?.length ? "claimed, " : ""}held by ${holder}`,
            this.tokens(field),
            this.marks(field),
          ),
        element("span", {}, phase === "setup" ? "Setup" : `Round ${round} · ${phase}`),
      );
    }

    /** @param {Protocol.Player} player */
    area(player) {
      const { turn, winners, extra_actions: extra, battlefield, dice } = this.state;
      const extras = (extra ?? []).filter((id) => id === player.id).length;
      const over = winners?.length > 0;
      // The battlefield has its place in the middle, and is drawn here too only if it carries something.
      /** @param {string} id */
      const carries = (id) =>
        dice.some((each) => each.card === id || each.holder === id) ||
        this.cards((card) => card.host === id).length > 0;
      const own = this.cards((card) => card.zone === "play" && !card.host && card.controller === player.id);
      const inPlay = own.filter(({ id }) => id !== battlefield || carries(id));
      const fallen = this.cards((card) => card.defeated && card.zone !== "play" && card.owner === player.id);
      const shown = [...(this.roles.targets ?? []), ...(this.roles.revealed ?? [])];
      const pool = dice.filter((each) => each.place === "pool" && each.pool === player.id);
      /** @type {(field: keyof Protocol.Player, words: Site.Child) => HTMLElement} */
      const stat = (field, words) => element(`span.stat.${this.changed("players", player, field)}`, {}, words);
      return element(
        "div.area",
        { role: "group", "aria-label": `Player ${player.id}` },
        element(
          "div.area-head",
          {},
          element("b", {}, `Player ${player.id}`),
          !over && turn === player.id && element("span.flag", {}, "Turn"),
          winners?.includes(player.id) && element("span.flag.won", {}, "Wins"),
          player.eliminated && element("span.flag", {}, "Eliminated"),
          extras > 0 && element("span.flag", {}, count(extras, "extra action")),
          element(
            "span.stats",
            {},
            stat("resources", [symbol("resource"), count(player.resources ?? 0, "resource")]),
            stat("hand", `Hand ${player.hand.length}`),
            stat("deck", `Deck ${player.deck.length}`),
          ),
        ),
        element(
          "div.in-play",
          {},
          [...inPlay, ...fallen].sort((a, b) => this.order(a) - this.order(b)).map((card) => this.card(card)),
          pool.length > 0 &&
            element(
              "div.pool",
              {},
              element("span.row-name", {}, "Pool"),
              pool.map((each) => this.rolled(each)),
            ),
        ),
        this.pile("Playing", (card) => card.zone === "queue" && (card.controller ?? card.owner) === player.id),
        this.pile("Hand", (card) => player.hand.includes(card.id)),
        this.pile("Deck", (card) => player.deck.includes(card.id) && shown.includes(card.id)),
        this.pile("Discard", (card) => player.discard.includes(card.id)),
        this.pile("Set aside", (card) => card.zone === "set-aside" && card.owner === player.id && !card.defeated),
      );
    }

    /** @param {Protocol.Card} card */
    order = (card) => this.state.cards.indexOf(card) + (card.type === "character" ? 0 : 1000);

    /** @type {(name: string, things: Site.Child) => HTMLElement} */
    row = (name, things) =>
      element("div.row", {}, element("span.row-name", {}, name), element("span.row-things", {}, things));

    /**
     * @param {string} name
     * @param {CardTest} test
     */
    pile(name, test) {
      /** @type {Map<string, Protocol.Card[]>} */
      const copies = new Map();
      for (const card of this.cards(test)) {
        const words = this.title(card) + (card.detected ? " (detected)" : "");
        copies.set(words, [...(copies.get(words) ?? []), card]);
      }
      const slips = [...copies].map(([words, cards]) => {
        const changed = cards.some((card) => this.changed("cards", card, "zone", "detected")) ? "changed" : "";
        return element(
          `span.slip.${this.facts(cards[0]).color}.${changed}`,
          {},
          this.opener(cards[0], words, cards.length > 1 && ` ×${cards.length}`),
          this.marks(...cards),
        );
      });
      return slips.length > 0 && this.row(name, slips);
    }

    /** @param {Protocol.Die} each */
    rolled(each) {
      const { sides, color, title } = this.facts(each);
      const side = sides?.[each.side ?? -1];
      const face = side ? die(side, color) : this.resting(each);
      return element(
        `span.rolled.${this.changed("dice", each)}`,
        {},
        face,
        this.opener(each, element("small", {}, title)),
        this.marks(each),
      );
    }

    /** @param {Protocol.Die} each */
    resting(each) {
      const words = `${this.name(each.id)}, on its card`;
      return element(`span.resting.${this.facts(each).color}.${this.changed("dice", each, "place")}`, {
        role: "img",
        "aria-label": words,
        title: words,
      });
    }

    /** @param {Protocol.Card} card */
    tokens(card) {
      return TOKENS.filter(([field]) => card[field] || this.changed("cards", card, field)).map(([field, one, many]) =>
        element(
          `span.token.${one}.${this.changed("cards", card, field)}`,
          {},
          symbol(one),
          count(card[field] ?? 0, one, many),
        ),
      );
    }

    /**
     * @param {Protocol.Card} card
     * @returns {HTMLElement}
     */
    card(card) {
      const facts = this.facts(card);
      const { dice } = this.state;
      const gone = card.zone !== "play";
      const resting = dice.filter((each) => each.place === "card" && each.card === card.id);
      const held = dice.filter((each) => each.place === "held" && each.holder === card.id);
      const under = this.cards((each) => each.zone === "under" && each.host === card.id);
      const vehicle = this.cards((each) => each.id === card.piloting)[0];
      const notes = [
        gone ? "defeated" : card.exhausted && "exhausted",
        card.facedown && "face down",
        vehicle && `piloting ${this.title(vehicle)}`,
        under.length && `over ${under.map(this.title).join(", ")}`,
      ].filter(Boolean);
      const changed = this.changed(
        "cards",
        card,
        "zone",
        "host",
        "exhausted",
        "ref",
        "type",
        "controller",
        "piloting",
        "facedown",
      );
      const health = card.type === "character" && facts.health;
      const kind = health ? `${health} health` : card.type !== "upgrade" && card.type;
      const caption = [kind, ...notes].filter(Boolean).join(" · ");
      return element(
        `div.piece.${facts.color}.${changed}.${gone ? "defeated" : card.exhausted ? "exhausted" : ""}`,
        { title: this.name(card.id) },
        element(
          "div.piece-head",
          {},
          this.opener(card, element("b", {}, this.title(card))),
          resting.map((each) => this.resting(each)),
        ),
        // A die on its card is too small for a mark of its own.
        this.marks(card, ...resting),
        caption && element("small", {}, caption),
        !gone && element("div.tokens", {}, this.tokens(card)),
        held.length > 0 &&
          element(
            "div.row-things",
            {},
            held.map((each) => this.rolled(each)),
          ),
        this.cards((each) => each.zone === "play" && each.host === card.id).map((each) => this.card(each)),
      );
    }
  }

  Destiny.Table.draw = (story, state, before, frame = {}) => new Picture(story, state, before, frame).draw();
})();
