import assert from "node:assert/strict";
import { test } from "node:test";
import { openSearch } from "../book.mjs";

const { reader } = await openSearch();
/** @param {string} query */
const ideas = (query) => reader.ideas(query).filter(({ readings }) => readings.length);

/** Each idea's readings, as their terms and the trust in them. @param {string} query */
const read = (query) =>
  ideas(query).map(({ readings }) => readings.map(({ terms, trust }) => `${terms.join(" ")} ${trust}`));

test("each word but filler is an idea", () => {
  assert.deepEqual(read("do the shields block "), [["shield 1"], ["block 1"]]);
  assert.deepEqual(read("what is it "), []);
});

test("a minor word counts for less", () => {
  assert.deepEqual(
    reader.ideas("another upgrade ").map(({ importance }) => importance),
    [0.6, 1],
  );
});

test("only the word being typed is completed beyond a known word", () => {
  assert.deepEqual(read("block"), [["block 1", "block 0.35"]]);
  assert.deepEqual(read("block "), [["block 1"]]);
  assert.deepEqual(read("vad"), [["vader 0.7"]]);
});

test("a slip is respelt, and the start of a word is not", () => {
  assert.deepEqual(read("sabune "), [["sabin 0.8"]]);
  assert.deepEqual(
    ideas("sabune shield vad").map(({ respelt }) => respelt),
    ["sabine", undefined, undefined],
  );
});

test("slang adds a reading, whatever article is in it", () => {
  assert.deepEqual(read("overwrite "), [["overwrit 1", "replac upgrad 0.9"]]);
  assert.deepEqual(read("flip my die "), [
    ["flip 1", "turn die 0.9"],
    ["die 1", "turn die 0.9"],
  ]);
});

test("a card goes by its initials", () => {
  assert.deepEqual(read("owtf "), [["owtf 1", "1 forc 0.9"]]);
});

test("initials that spell a common word name no card", () => {
  assert.deepEqual(read("was "), []);
});

test("a word that every object has is unknown like any other", () => {
  assert.deepEqual(read("constructor "), [["constructor 1"]]);
});

test("a number is no numbered character", () => {
  assert.deepEqual(read("49 "), [["49 1"]]);
});

test("an elite or numbered character is that character", () => {
  for (const typed of ["eVader ", "vader2 ", "evader2 "]) assert.deepEqual(read(typed), [["vader 1"]], typed);
});

test("a space may be left out or put in", () => {
  assert.deepEqual(read("damageshield "), [["damag 1"], ["shield 1"]]);
  assert.ok(read("dark saber ").every((readings) => readings.includes("darksaber 1")));
});
