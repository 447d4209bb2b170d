// Draws the table, and steps through a story as `destiny_steps.story.tell` gives it.
// It needs only core.js and table.css, so any page may use it:
//
//   Destiny.Table.player(story, { onStep })   an element with the table and its controls
//   Destiny.Table.die(side, color)            one face of a die
//   Destiny.Table.cite(id)                    a link to an entry
"use strict";

Destiny.Table = (() => {
  const { element, count } = Destiny;
  const VALUELESS = ["special", "blank"];
  const symbol = (name) => element(`i.symbol.${name}`);
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

  function parseSide(text) {
    const [, plus, value, name, cost, indirect] = text.match(/^(\+)?(\d+|X)? ?((?!costing)[a-z]+)? ?(?:costing (\d+)( indirect)?)?/);
    return {
      symbol: name,
      value: value === "X" ? null : Number(value ?? 0),
      modifier: Boolean(plus),
      [indirect ? "indirect_cost" : "cost"]: Number(cost ?? 0),
    };
  }

  function die(side, color = "gray") {
    const value = VALUELESS.includes(side.symbol) ? "" : `${side.modifier ? "+" : ""}${side.value ?? "X"}`;
    const cost = side.cost || side.indirect_cost;
    const costing = cost && `costing ${cost}${side.indirect_cost ? " indirect" : ""}`;
    const words = [value, side.symbol, costing].filter(Boolean).join(" ");
    return element(
      `span.die.${color}.${side.modifier ? "modifier" : ""}`,
      { role: "img", "aria-label": words, title: words },
      value,
      side.symbol && symbol(side.symbol),
      cost > 0 && element(`span.cost.${side.indirect_cost ? "indirect" : ""}`, {}, cost),
    );
  }

  class Picture {
    constructor(story, index) {
      this.story = story;
      this.state = story.frames[index].state;
      this.before = story.frames[Math.max(index - 1, 0)].state;
    }

    facts = (thing) => this.story.cards[thing.ref] ?? {};
    name = (id) => this.story.names[id] ?? id;
    title = (card) => this.facts(card).title ?? this.name(card.id);
    cards = (test) => this.state.cards.filter(test);

    /** A class for whatever differs from the frame before. */
    changed(kind, thing, ...fields) {
      const old = this.before[kind].find(({ id }) => id === thing.id) ?? {};
      const keys = fields.length ? fields : Object.keys(thing);
      return keys.every((key) => same(old[key] || 0, thing[key] || 0)) ? "" : "changed";
    }

    draw() {
      const { players, seats } = this.state;
      const seated = (seats?.length ? seats : players.map(({ id }) => id)).map((seat) => players.find(({ id }) => id === seat));
      const [first, ...others] = seated.map((player) => this.area(player));
      return element("div.table", {}, first, this.middle(), others);
    }

    middle() {
      const { round, phase, battlefield, battlefield_controller: controller, claimed } = this.state;
      const field = this.cards((card) => card.id === battlefield)[0];
      const holder = controller ? `Player ${controller}` : "nobody";
      const moved = ["battlefield", "battlefield_controller", "claimed"].some((key) => !same(this.state[key], this.before[key]));
      return element(
        "div.middle",
        {},
        field && element(`span.${moved ? "changed" : ""}`, {}, element("b", {}, this.title(field)), ` · ${claimed?.length ? "claimed, " : ""}held by ${holder}`, this.tokens(field)),
        element("span", {}, phase === "setup" ? "Setup" : `Round ${round} · ${phase}`),
      );
    }

    area(player) {
      const { turn, winners, extra_actions: extra, battlefield, dice } = this.state;
      const extras = (extra ?? []).filter((id) => id === player.id).length;
      const over = winners?.length > 0;
      // The battlefield has its place in the middle, and is drawn here too only if it carries something.
      const carries = (id) => dice.some((each) => each.card === id || each.holder === id) || this.cards((card) => card.host === id).length > 0;
      const own = this.cards((card) => card.zone === "play" && !card.host && card.controller === player.id);
      const standing = own.filter(({ id }) => id !== battlefield || carries(id));
      const fallen = this.cards((card) => card.defeated && card.zone !== "play" && card.owner === player.id);
      const pool = dice.filter((each) => each.place === "pool" && each.pool === player.id);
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
          [...standing, ...fallen].sort((a, b) => this.order(a) - this.order(b)).map((card) => this.card(card)),
          pool.length > 0 && element("div.pool", {}, element("span.row-name", {}, "Pool"), pool.map((each) => this.rolled(each))),
        ),
        this.pile("Playing", (card) => card.zone === "queue" && (card.controller ?? card.owner) === player.id),
        this.pile("Hand", (card) => player.hand.includes(card.id)),
        this.pile("Discard", (card) => player.discard.includes(card.id)),
        this.pile("Set aside", (card) => card.zone === "set-aside" && card.owner === player.id && !card.defeated),
      );
    }

    order = (card) => this.state.cards.indexOf(card) + (card.type === "character" ? 0 : 1000);

    row = (name, things) => element("div.row", {}, element("span.row-name", {}, name), element("span.row-things", {}, things));

    pile(name, test) {
      const copies = new Map();
      for (const card of this.cards(test)) {
        const words = this.title(card) + (card.detected ? " (detected)" : "");
        copies.set(words, [...(copies.get(words) ?? []), card]);
      }
      const slips = [...copies].map(([words, cards]) => {
        const changed = cards.some((card) => this.changed("cards", card, "zone", "detected")) ? "changed" : "";
        return element(`span.slip.${this.facts(cards[0]).color}.${changed}`, {}, words, cards.length > 1 && ` ×${cards.length}`);
      });
      return slips.length > 0 && this.row(name, slips);
    }

    rolled(each) {
      const { sides, color, title } = this.facts(each);
      const face = sides?.[each.side] ? die(sides[each.side], color) : this.resting(each);
      return element(`span.rolled.${this.changed("dice", each)}`, {}, face, element("small", {}, title));
    }

    resting(each) {
      const words = `${this.name(each.id)}, on its card`;
      return element(`span.resting.${this.facts(each).color}.${this.changed("dice", each, "place")}`, { role: "img", "aria-label": words, title: words });
    }

    tokens(card) {
      const kinds = [["damage", "damage", "damage"], ["shields", "shield", "shields"], ["resources", "resource", "resources"], ["charm", "charm", "charm"]];
      return kinds
        .filter(([field]) => card[field] || this.changed("cards", card, field))
        .map(([field, one, many]) =>
          element(`span.token.${one}.${this.changed("cards", card, field)}`, {}, symbol(one), count(card[field] ?? 0, one, many)),
        );
    }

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
      const changed = this.changed("cards", card, "zone", "host", "exhausted", "ref", "type", "controller", "piloting", "facedown");
      const health = card.type === "character" && facts.health;
      const kind = health ? `${health} health` : card.type !== "upgrade" && card.type;
      const caption = [kind, ...notes].filter(Boolean).join(" · ");
      return element(
        `div.piece.${facts.color}.${changed}.${gone ? "defeated" : card.exhausted ? "exhausted" : ""}`,
        { title: this.name(card.id) },
        element("div.piece-head", {}, element("b", {}, this.title(card)), resting.map((each) => this.resting(each))),
        caption && element("small", {}, caption),
        !gone && element("div.tokens", {}, this.tokens(card)),
        held.length > 0 && element("div.row-things", {}, held.map((each) => this.rolled(each))),
        this.cards((each) => each.zone === "play" && each.host === card.id).map((each) => this.card(each)),
      );
    }
  }

  /** It goes by the entry's title once the book has loaded. */
  function cite(id) {
    const link = element("a.ref", { href: Destiny.address(`go/${id}/`), "data-brief": id }, id);
    const entitle = (entry) => entry && Object.assign(link, { textContent: entry.title, href: Destiny.address(entry.url) });
    Destiny.book?.().then(({ items }) => entitle(items.get(id)), () => {});
    return link;
  }

  /** A move that is refused changes nothing, but has a frame of its own to say why. */
  function withRefusals(story) {
    const frames = [...story.frames];
    for (const { step, text, rule } of story.refusals ?? []) {
      const at = frames.findLastIndex((frame) => (frame.step ?? -1) < step);
      frames.splice(at + 1, 0, { step, text, rule, refused: true, state: frames[at].state });
    }
    return { ...story, frames };
  }

  /** `onStep` is told the step of each frame shown, and that of the next frame (Infinity at the end). */
  function player(told, { onStep = () => {} } = {}) {
    const story = withRefusals(told);
    const last = story.frames.length - 1;
    const back = element("button.button", { type: "button" }, "Back");
    const next = element("button.button.primary", { type: "button" }, "Next");
    const skip = element("button.button", { type: "button", "aria-label": "To the end of the move", title: "To the end of the move" }, symbol("forward"));
    const slider = element("input", { type: "range", min: 0, max: last, value: 0, "aria-label": "Event" });
    const counter = element("span.counter");
    const event = element("p.event", { "aria-live": "polite" });
    const rule = element("p.event-rule");
    const queue = element("div.queue", { hidden: !story.frames.some((frame) => frame.queue?.length) });
    const view = element("div");
    const controls = element("div.controls", {}, back, slider, counter, next, skip);
    const whole = element("div.player", {}, element("div.telling", { hidden: last === 0 }, controls, event, rule), queue, view);

    whole.show = (wanted) => {
      const index = Math.max(0, Math.min(last, wanted));
      const frame = story.frames[index];
      slider.value = index;
      counter.textContent = `${index} / ${last}`;
      // Not `disabled`, which would drop the keyboard's focus.
      back.setAttribute("aria-disabled", index === 0);
      next.setAttribute("aria-disabled", index === last);
      skip.setAttribute("aria-disabled", index === last);
      event.replaceChildren(frame.refused ? element("span.label.disputed", {}, "Refused") : "", " ", frame.text);
      rule.replaceChildren(...(frame.rule ? ["Rule: ", cite(frame.rule)] : []));
      const waiting = (frame.queue ?? []).map((words) => element("li", {}, words));
      queue.replaceChildren(element("span.row-name", {}, "Queue"), waiting.length ? element("ol", {}, waiting) : "empty");
      view.replaceChildren(new Picture(story, index).draw());
      // The table never shrinks, so the page does not jump under the reader's finger.
      view.style.minHeight = `${view.offsetHeight}px`;
      onStep(frame.step, story.frames[index + 1]?.step ?? Infinity);
    };
    whole.showStep = (step) => whole.show(story.frames.findLastIndex((frame) => (frame.step ?? -1) <= step));
    back.onclick = () => whole.show(slider.valueAsNumber - 1);
    next.onclick = () => whole.show(slider.valueAsNumber + 1);
    skip.onclick = () => whole.showStep(story.frames[slider.valueAsNumber + 1]?.step ?? Infinity);
    slider.oninput = () => whole.show(slider.valueAsNumber);
    whole.addEventListener("keydown", ({ key, target }) => {
      if (target !== slider) ({ ArrowLeft: back, ArrowRight: next })[key]?.click();
    });
    whole.show(0);
    return whole;
  }

  return { player, die, parseSide, cite };
})();
