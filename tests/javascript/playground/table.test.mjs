import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../page.mjs";

const SIDES = ["1 melee", "2 melee", "1 shield", "1 resource", "special", "blank"];
/** @type {Tabletop.CardRow[]} */
const CARDS = [
  ["X 1", "Darth Vader's Lightsaber", null, "upgrade", "blue", SIDES, null, 1, false],
  ["X 2", "Darth Vader", "Sith Lord", "character", "blue", SIDES, 13, 2, false],
  ["X 3", "Padmé Amidala", "Galactic Senator", "character", "yellow", SIDES, 10, 2, false],
  ["X 4", "C-3PO", null, "support", "red", SIDES, null, 1, false],
  ["X 5", "Hired Gun", null, "character", "yellow", SIDES, 9, 1, false],
  ["X 6", "Take Cover", null, "event", "gray", [], null, 1, false],
  ["X 7", "Open Ground", null, "battlefield", "gray", [], null, 1, true],
  ["X 8", "Echo Base", "Hoth", "battlefield", "gray", [], null, 1, false],
  ["Y 2", "Darth Vader", "Sith Lord", "character", "blue", SIDES, 13, 2, true],
];

openPage(["site/table.js", "playground/table/cards.js", "playground/table/arrangement.js"]);
const { Box, Arrangement } = Destiny.Tabletop;
const box = new Box({ cards: CARDS, standIn: "X 5", filler: "X 6", battlefield: "X 7", deckSize: 2 });
const blank = () => new Arrangement(Arrangement.blank(box), box);
/** @param {Tabletop.Arrangement} table */
const inPlay = ({ layout }) =>
  layout.position.cards
    .filter(({ zone }) => zone === "play")
    .map(({ ref, owner }) => `${ref} of ${owner}`)
    .sort();

for (const [typed, refs] of Object.entries({
  vad: ["X 2", "X 1", "Y 2"],
  "vader sith": ["X 2", "Y 2"],
  "vaders li": ["X 1"],
  padme: ["X 3"],
  c3p: ["X 4"],
  "y 2": ["Y 2"],
  ader: [],
  " ": [],
})) {
  test(`"${typed}" finds ${refs.join(", ") || "nothing"}`, () => {
    assert.deepEqual(
      box.find(typed).map(({ ref }) => ref),
      refs,
    );
  });
}

test("the cards of a pasted list come first, and before anything is typed", () => {
  assert.equal(box.find("vad", new Set(["X 1"]))[0].ref, "X 1");
  assert.equal(box.find("", new Set(["X 1"])).length, 1);
});

test("a stand-in leaves for the first character, and comes back after the last", () => {
  const table = blank();
  const { id } = table.add("X 2", 1, undefined, 2);
  assert.deepEqual(inPlay(table), ["X 2 of 1", "X 5 of 2", "X 7 of 1"]);
  assert.equal(table.diceOf(id).length, 2);
  table.remove(id);
  assert.deepEqual(inPlay(table), inPlay(blank()));
  assert.equal(table.layout.position.dice.length, 2);
});

test("a stand-in that has been changed stays", () => {
  const table = blank();
  table.change(table.hostsFor("upgrade", 1)[0].id, { damage: 1 });
  table.add("X 2", 1);
  assert.ok(inPlay(table).includes("X 5 of 1"));
});

test("a defeated character loses its tokens, its dice and its upgrades", () => {
  const table = blank();
  const vader = table.add("X 2", 1);
  const saber = table.add("X 1", 1, { zone: "play", host: vader.id });
  table.change(vader.id, { damage: 3, exhausted: true });
  table.showSide(table.diceOf(saber.id)[0].id, 1);
  table.move(vader.id, { zone: "set-aside", defeated: true });
  assert.deepEqual([vader.damage, vader.exhausted, saber.host], [0, false, null]);
  assert.deepEqual(table.layout.position.players[0].discard, [saber.id]);
  assert.equal(table.diceOf(saber.id)[0].place, "set-aside");
});

test("a battlefield takes the place of the last, under the same player", () => {
  const table = blank();
  table.giveBattlefield(2);
  const { id } = table.add("X 8", 1);
  assert.equal(table.layout.position.battlefield, id);
  assert.deepEqual(inPlay(table), ["X 5 of 1", "X 5 of 2", "X 8 of 2"]);
});

test("a pile grows and shrinks beneath the cards that are named", () => {
  const table = blank();
  const { id } = table.add("X 4", 1, { zone: "deck" });
  table.resize(1, "deck", 5);
  assert.equal(table.layout.position.players[0].deck.indexOf(id), 0);
  table.resize(1, "deck", 0);
  assert.deepEqual(table.layout.position.players[0].deck, [id]);
});
