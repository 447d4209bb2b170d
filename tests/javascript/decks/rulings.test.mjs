import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../page.mjs";

openPage(["decks/rulings.js"]);

/** @type {(ref: string, changes?: Partial<Decks.ListedCard>) => Decks.ListedCard} */
const card = (ref, changes) => ({
  ref,
  original: ref,
  name: ref,
  listed_as: ref,
  number: 1,
  is_later: false,
  ...changes,
});

/** @type {(title: string, cards: string[], changes?: Partial<Decks.SheetEntry>) => Decks.SheetEntry} */
const entry = (title, cards, changes) => ({
  url: "",
  wordings: [{ editions: ["old", "new"], title, text: "" }],
  sources: [],
  labels: [],
  is_erratum: false,
  subject: cards[0],
  cards,
  ...changes,
});

const DATA = {
  editions: { old: "Old", new: "New" },
  entries: [
    entry("erratum to A", ["A 1", "B 1"], { is_erratum: true }),
    entry("ruling on B", ["B 1"]),
    entry("rule with C and B", ["C 1", "B 1"], { subject: null }),
    entry("ruling on a back", ["D 1B"]),
  ],
  other_faces: { "D 1A": ["D 1B"] },
  unlisted_errata: ["C 1"],
};

/** @param {Decks.ListedCard[]} cards */
function titles(...cards) {
  const { errata, rulings, mentions } = Destiny.rulingsFor(cards, DATA, "new");
  return [errata, rulings, mentions].map((touches) => touches.map((each) => each.wording.title));
}

test("a reprint has the erratum of its first printing", () => {
  assert.deepEqual(titles(card("Z 9", { original: "A 1" })), [["erratum to A"], [], []]);
});

test("an entry that is about something else is only mentioned", () => {
  assert.deepEqual(titles(card("B 1")), [[], ["ruling on B"], ["erratum to A", "rule with C and B"]]);
});

test("an entry that names two cards of the deck is given in full, in the deck's order", () => {
  assert.deepEqual(titles(card("C 1"), card("B 1"))[1], ["rule with C and B", "ruling on B"]);
});

test("two printings of one card are not two cards", () => {
  assert.deepEqual(titles(card("C 1"), card("Z 9", { original: "C 1" })), [[], [], ["rule with C and B"]]);
});

test("a card brings the rulings on its other face", () => {
  assert.deepEqual(titles(card("D 1A")), [[], ["ruling on a back"], []]);
});

test("an edition has its own wording of a ruling, and no erratum that came later", () => {
  const wordings = ["new", "old"].map((name) => ({ editions: [name], title: name, text: "" }));
  const entries = [entry("", ["A 1"], { wordings }), entry("", ["A 1"], { wordings, is_erratum: true })];
  const shown = ["new", "old", "oldest"].map((edition) => {
    const { errata, rulings } = Destiny.rulingsFor([card("A 1")], { ...DATA, entries }, edition);
    return [errata.length, ...rulings.map((each) => each.wording.title)];
  });
  assert.deepEqual(shown, [[1, "new"], [0, "old"], [0]]);
});

test("cards that the Rules Reference cannot answer for are singled out", () => {
  const [flagged, late] = [card("C 1"), card("E 1", { is_later: true })];
  const { unlisted, later } = Destiny.rulingsFor([card("A 1"), flagged, late], DATA, "new");
  assert.deepEqual([unlisted, later], [[flagged], [late]]);
});
