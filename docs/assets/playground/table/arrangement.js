// The position that is being set up. It needs neither the engine nor a page.
"use strict";

Destiny.Tabletop.Arrangement = (() => {
  const PILES = /** @type {const} */ (["hand", "deck", "discard"]);
  const FRESH = { damage: 0, shields: 0, resources: 0, charm: 0, exhausted: false, piloting: null, notes: [] };
  const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];
  const PLACED = { host: null, defeated: false, detected: false, facedown: false };

  return class Arrangement {
    /**
     * @param {Tabletop.Layout} layout
     * @param {Tabletop.Box} box
     */
    constructor(layout, box) {
      this.layout = layout;
      this.position = layout.position;
      this.box = box;
    }

    /**
     * What a scenario has before it says anything.
     * @param {Tabletop.Box} box
     */
    static blank(box) {
      const players = [1, 2].map((id) => ({ id, resources: 0, hand: [], deck: [], discard: [] }));
      const game = { format: "duel", round: 1, turn: 1, battlefield: null, battlefield_controller: 1 };
      const blank = new Arrangement(
        {
          position: { ...game, phase: "action", extra_actions: [], players, cards: [], dice: [] },
          unnamed: [],
          as_printed: [],
        },
        box,
      );
      for (const { id } of players) blank.resize(id, "deck", box.defaults.deckSize);
      blank.supplyDefaults();
      return blank.layout;
    }

    /** @param {string} id */
    card = (id) => this.position.cards.find((card) => card.id === id);
    /** @param {string} id */
    diceOf = (id) => this.position.dice.filter((die) => die.card === id);
    /** @param {string} id */
    isUnnamed = (id) => this.layout.unnamed.includes(id);
    /** @param {number} player */
    team = (player) => this.inPlay(player).filter(({ type }) => type === "character");
    /** @param {number} player */
    inPlay = (player) => this.position.cards.filter((card) => card.zone === "play" && card.controller === player);

    /** @param {Protocol.Card} card */
    title(card) {
      const { title } = this.box.byRef[card.ref];
      const copies = this.inPlay(card.controller).filter(({ ref }) => this.box.byRef[ref].title === title);
      const place = ORDINALS[copies.findIndex(({ id }) => id === card.id)];
      return copies.length > 1 && place ? `the ${place} ${title}` : title;
    }

    /** @type {Tabletop.Arrangement["hostsFor"]} */
    hostsFor(type, player) {
      const sides = this.position.players.filter(({ id }) => (id === player) !== (type === "downgrade"));
      return sides.flatMap(({ id }) => this.inPlay(id)).filter(({ type }) => ["character", "support"].includes(type));
    }

    /** @type {Tabletop.Arrangement["add"]} */
    add(ref, player, place, dice = 1) {
      const { type } = this.box.byRef[ref];
      const isBrought = type === "battlefield" && this.position.phase === "setup";
      const usual = isBrought ? "set-aside" : ["event", "upgrade", "downgrade"].includes(type) ? "hand" : "play";
      const card = this.create(ref, player, place ?? { zone: usual }, dice);
      const rivals = this.position.cards.filter((each) => each !== card && each.type === type);
      if (type === "battlefield" && card.zone === "play") {
        for (const old of rivals.filter(({ zone }) => zone === "play")) this.discardRow(old.id);
        this.position.battlefield = card.id;
        this.giveBattlefield(this.position.battlefield_controller ?? player);
      } else if (type === "character" || isBrought) {
        for (const { id, owner } of rivals) if (owner === player && this.isUnnamed(id)) this.discardRow(id);
      }
      this.supplyDefaults();
      return card;
    }

    /** @param {string} id */
    remove(id) {
      this.discardRow(id);
      this.supplyDefaults();
    }

    /** @type {Tabletop.Arrangement["move"]} */
    move(id, place) {
      const card = this.card(id);
      if (!card) return;
      this.name(id);
      this.put(card, place);
      this.supplyDefaults();
    }

    /** @type {Tabletop.Arrangement["change"]} */
    change(id, fields) {
      Object.assign(this.card(id) ?? {}, fields);
      this.name(id);
    }

    /** @type {Tabletop.Arrangement["setDiceCount"]} */
    setDiceCount(id, count) {
      const card = this.card(id);
      if (!card) return;
      this.change(id, { bought_dice: count });
      const extra = this.diceOf(id).slice(count);
      this.position.dice = this.position.dice.filter((die) => !extra.includes(die));
      this.giveDice(card);
    }

    /** @type {Tabletop.Arrangement["showSide"]} */
    showSide(id, side) {
      const die = this.position.dice.find((each) => each.id === id);
      if (!die) return;
      const card = this.card(die.card ?? "");
      const pool = side === null ? null : (die.pool ?? card?.controller ?? die.owner);
      Object.assign(die, { place: pool ? "pool" : card ? "card" : "set-aside", pool, side, holder: null });
      if (card) this.name(card.id);
    }

    /** @type {Tabletop.Arrangement["resize"]} */
    resize(player, pile, size) {
      const ids = () => this.position.players[player - 1][pile];
      const spare = ids().filter(this.isUnnamed);
      for (const id of spare.reverse().slice(0, Math.max(ids().length - size, 0))) this.discardRow(id);
      while (ids().length < size) {
        const { id } = this.create(this.box.defaults.filler, player, { zone: pile });
        this.layout.unnamed.push(id);
        // A card that is named goes on top of the deck, and these beneath.
        if (pile === "deck") ids().push(...ids().splice(0, 1));
      }
    }

    /** @param {number} player */
    giveBattlefield(player) {
      this.position.battlefield_controller = player;
      Object.assign(this.card(this.position.battlefield ?? "") ?? {}, { owner: player, controller: player });
    }

    /** @param {number} player */
    teamOf = (player) =>
      this.inPlay(player).flatMap(({ id, type }) => (["character", "plot"].includes(type) ? id : []));

    /** @type {Tabletop.Arrangement["addTeam"]} */
    addTeam({ player, replaces }, { team, battlefield }) {
      for (const id of replaces) this.discardRow(id);
      for (const [ref, dice] of team) this.add(ref, player, undefined, dice);
      if (battlefield && this.isUnnamed(this.position.battlefield ?? "")) this.add(battlefield, player);
    }

    label() {
      const teams = this.position.players.map(({ id }) => this.team(id).filter((card) => !this.isUnnamed(card.id)));
      const named = teams
        .filter((team) => team.length)
        .map((team) => team.map(({ ref }) => this.box.byRef[ref].title).join(", "));
      return named.join(" against ") || "A table";
    }

    /** @type {(ref: string, owner: number, place: Tabletop.Place, dice?: number) => Tabletop.Card} */
    create(ref, owner, place, dice = 1) {
      const { cards } = this.position;
      const { type } = this.box.byRef[ref];
      const whose = { owner, controller: owner, zone: place.zone };
      const card = { id: this.freeId(), ref, type, other_face: null, bought_dice: dice, ...whose, ...FRESH };
      // The text introduces cards in this order, so those that share a sentence are kept together.
      /** @type {((other: Tabletop.Card) => boolean)[]} */
      const likenesses = [
        (other) => other.owner === owner && other.zone === place.zone && (other.host ?? undefined) === place.host,
        (other) => other.owner <= owner,
      ];
      const named = cards.filter(({ id, type }) => !this.isUnnamed(id) && type !== "battlefield");
      const after = likenesses.map((isLike) => named.findLast(isLike)).find(Boolean);
      cards.splice(type === "battlefield" ? cards.length : after ? cards.indexOf(after) + 1 : 0, 0, card);
      this.put(card, place);
      this.giveDice(card);
      return card;
    }

    /** @type {(card: Tabletop.Card, place: Tabletop.Place) => void} */
    put(card, { zone, host, defeated = false }) {
      const carrier = this.card(host ?? "");
      const { type } = this.box.byRef[card.ref];
      this.takeFromPiles(card.id);
      Object.assign(card, PLACED, { zone, defeated, type, controller: card.owner, host: carrier?.id ?? null });
      if (carrier) this.name(carrier.id);
      const pile = PILES.find((each) => each === zone);
      if (pile) this.position.players[card.owner - 1][pile][pile === "deck" ? "unshift" : "push"](card.id);
      for (const die of this.diceOf(card.id)) {
        if (zone !== "play") Object.assign(die, { place: "set-aside", pool: null, side: null, holder: null });
        else if (die.place === "set-aside") die.place = "card";
      }
      if (zone === "play") return;
      Object.assign(card, FRESH);
      for (const each of this.carriedBy(card.id)) this.put(each, { zone: "discard" });
      this.forget(card.id);
    }

    /** @param {Tabletop.Card} card */
    giveDice({ id, ref, owner, zone, bought_dice: count }) {
      const place = zone === "play" ? "card" : "set-aside";
      while (this.box.byRef[ref].sides.length && this.diceOf(id).length < count) {
        this.position.dice.push({
          id: this.freeId(),
          ref,
          owner,
          card: id,
          place,
          pool: null,
          side: null,
          holder: null,
        });
      }
    }

    /** As in a scenario, there is always a battlefield, and a player with no character has a stand-in. */
    supplyDefaults() {
      const { position, layout, box } = this;
      for (const { id } of position.players) {
        if (this.team(id).length) continue;
        const standIn = this.create(box.defaults.standIn, id, { zone: "play" });
        layout.unnamed.push(standIn.id);
      }
      if (position.phase === "setup" || this.card(position.battlefield ?? "")) return;
      const { id } = this.create(box.defaults.battlefield, position.battlefield_controller ?? 1, { zone: "play" });
      position.battlefield = id;
      layout.unnamed.push(id);
    }

    /**
     * Take a card off the table, with its dice and all that is on it.
     * @param {string} id
     */
    discardRow(id) {
      const { position } = this;
      const card = this.card(id);
      if (!card) return;
      for (const each of this.carriedBy(id)) this.discardRow(each.id);
      this.forget(id);
      this.takeFromPiles(id);
      this.name(id);
      const backs = position.dice.filter((die) => !die.card && die.ref === card.other_face && die.owner === card.owner);
      const gone = [...this.diceOf(id), ...backs.slice(0, card.bought_dice)];
      position.dice = position.dice.filter((die) => !gone.includes(die));
      position.cards = position.cards.filter((each) => each !== card);
      for (const each of position.cards) each.notes &&= each.notes.filter((note) => note.card !== id);
      if (position.battlefield === id) position.battlefield = null;
    }

    /**
     * Nothing can pilot, or lie on, a card that has left play.
     * @param {string} id
     */
    forget(id) {
      for (const each of this.position.cards) if (each.piloting === id) each.piloting = null;
      for (const die of this.position.dice) if (die.holder === id) this.showSide(die.id, null);
    }

    /** @param {string} id */
    carriedBy = (id) => this.position.cards.filter(({ host }) => host === id);

    /** @param {string} id */
    takeFromPiles(id) {
      for (const player of this.position.players) {
        for (const pile of PILES) player[pile] = player[pile].filter((each) => each !== id);
      }
    }

    /**
     * A default that has been changed is a card like any other.
     * @param {string} id
     */
    name(id) {
      this.layout.unnamed = this.layout.unnamed.filter((each) => each !== id);
    }

    freeId() {
      const numbers = [...this.position.cards, ...this.position.dice].map(({ id }) =>
        Number(/^#(\d+)$/.exec(id)?.[1] ?? 0),
      );
      return `#${Math.max(0, ...numbers) + 1}`;
    }
  };
})();
