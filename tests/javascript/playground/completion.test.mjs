import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../page.mjs";

openPage(["playground/completion.js"]);

const completion = new Destiny.Completion({
  sentences: [
    { parts: ["{player}", " has ", "{cards}"], phase: "given", takes: { 2: { adds: "always" } } },
    { parts: ["{player}", " gains ", "{count}", " resources"], phase: "then", takes: {} },
    { parts: ["{player}", " activates ", "{card}"], phase: "when", takes: {} },
    { parts: ["{die}", " shows ", "{side}"], phase: "given", takes: {} },
  ],
  slots: {
    "{player}": { items: [["{a player}"]], joiners: [] },
    "{card}": { items: [["{a card}"]], joiners: [] },
    "{cards}": { items: [["{a card}"]], joiners: [" and ", ", "] },
    "{count}": { items: [["{a number}"]], joiners: [] },
    "{die}": { items: [["{a die}"]], joiners: [] },
    "{side}": { items: [["{a side}"]], joiners: [] },
  },
  cards: [
    ["AW 10", "Darth Vader", "Sith Lord", "character", "blue", ["2 melee", "3 melee", "blank"], true],
    ["AW 47", "Hired Gun", null, "character", "yellow", ["2 ranged costing 1"], true],
    ["AW 48", "Padmé Amidala", "Galactic Senator", "character", "yellow", ["1 focus"], true],
    ["AW 157", "Take Cover", null, "event", "gray", [], true],
    ["EoD 15", "Later", null, "event", "gray", [], true],
    ["EoD1 5", "Earlier", null, "event", "gray", [], true],
    ["LEG 1", "Lord of None", null, "event", "gray", [], false],
    ["SoR 30", "C-3PO", null, "support", "red", ["special"], true],
  ],
});
const VADER = "Given Player 1 has Darth Vader (AW 10)\n";

/** @param {string} before */
const offered = (before) => completion.suggest(before).options.map(({ text }) => text);

test("an empty line offers the keywords that may follow", () => {
  assert.deepEqual(offered(""), ["Given "]);
  assert.deepEqual(offered(VADER), ["And ", "When ", "Then "]);
  assert.deepEqual(offered(`${VADER}when Player 1 passes\nAnd Player 2 passes\n`), ["And ", "Then "]);
});

test("a begun keyword or tag is finished from where it starts", () => {
  assert.deepEqual(completion.suggest("  wh").options, [{ from: 2, text: "When " }]);
  assert.deepEqual(offered("@si"), ["@since:old", "@since:new"]);
});

test("a sentence is offered only under its keyword, with a hint of what follows", () => {
  const [only, ...others] = completion.suggest("When Player 1 ").options;
  assert.deepEqual([only.text, only.from, only.hint, others], [" activates ", 13, "card", []]);
  assert.deepEqual(offered(`${VADER}And Player 1 `), [" has "]);
});

for (const [typed, name] of [
  ["vad", "Darth Vader (AW 10)"],
  ["sith", "Darth Vader (AW 10)"],
  ["aw10", "Darth Vader (AW 10)"],
  ["padme", "Padmé Amidala (AW 48)"],
  ["c3po", "C-3PO (SoR 30)"],
]) {
  test(`${typed} finds ${name}`, () => assert.deepEqual(offered(`Given Player 1 has ${typed}`), [name]));
}

test("the catalogue is open only to the position", () => {
  assert.equal(completion.suggest("Given Player 1 has ").wantsCard, true);
  assert.deepEqual(offered("When Player 1 activates vad"), []);
  assert.deepEqual(offered(`${VADER}When Player 1 activates vad`), ["Darth Vader"]);
});

test("the scenario's own cards come before the defaults, and another's not at all", () => {
  assert.deepEqual(offered(`${VADER}When Player 1 activates `), ["Darth Vader", "Hired Gun", "Take Cover"]);
  assert.deepEqual(offered(`${VADER}Scenario: Next\nWhen Player 1 activates `), ["Hired Gun", "Take Cover"]);
});

test("a card that the engine plays comes before a closer match that it lacks", () => {
  assert.deepEqual(offered("Given Player 1 has lord"), ["Darth Vader (AW 10)", "Lord of None (LEG 1)"]);
});

test("a card that is placed already is offered with its number, as a second copy", () => {
  assert.deepEqual(offered(`${VADER}And Player 2 has Darth`), ["Darth Vader (AW 10)"]);
});

test("a die is offered its own sides", () => {
  assert.deepEqual(offered(`${VADER}And the Darth Vader die shows `), ["2 melee", "3 melee", "blank"]);
});

test("a noun agrees with its number", () => {
  assert.deepEqual(offered("Then Player 1 gains 1 "), [" resource"]);
  assert.deepEqual(offered("Then Player 1 gains 11 "), [" resources"]);
});

test("a step is complete only at its end", () => {
  const steps = [
    "And Player 2 has",
    "And Player 2 has Hired Gun and",
    "And Player 2 has Hired Gun and Darth Vader (AW 10)",
  ];
  assert.deepEqual(
    steps.map((step) => completion.suggest(VADER + step).complete),
    [false, false, true],
  );
});

test("a phone's apostrophe and no-break space are read as plain ones", () => {
  assert.equal(completion.suggest(`${VADER}When Player\u00a01 activates Player 1’s Darth Vader`).complete, true);
});

for (const [opening, seats] of Object.entries({
  "Player 1 has Hired Gun": 2,
  "there are 3 players": 3,
  "four players play alliances": 4,
  "there are 5 players": 5,
  "there are 6 players": 6,
  "there are 900 players": 2,
})) {
  test(`${seats} players are offered when ${opening}`, () => {
    assert.equal(offered(`Given ${opening}\nWhen Pla`).at(-1), `Player ${seats}`);
  });
}

test("a text's cards are found by number, once each", () => {
  const cards = completion.cardsIn("Vader (aw10), C-3PO ( SoR 30 ), Vader (AW 10) and Nobody (AW 999)");
  assert.deepEqual(
    cards.map(({ ref }) => ref),
    ["AW 10", "SoR 30"],
  );
});

for (const [number, ref] of Object.entries({
  "AW-10": "AW 10",
  "AW #10": "AW 10",
  "AW 010": "AW 10",
  EoD15: "EoD 15",
  "EoD1 5": "EoD1 5",
})) {
  test(`(${number}) is ${ref}`, () => assert.equal(completion.cardsIn(`(${number})`)[0]?.ref, ref));
}

test("a step goes on after a card, however its number is written", () => {
  assert.deepEqual(offered("Given Player 1 has Darth Vader (aw10) a"), [" and "]);
});
