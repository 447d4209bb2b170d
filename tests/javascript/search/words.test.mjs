import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../page.mjs";

openPage(["search/words.js"]);
const { isMinor, joined, remembered, stem, terms, words } = Destiny.Words;

test("words lose their capitals, accents and apostrophes", () => {
  assert.deepEqual(words("Padmé’s Twi'lek CAN'T"), ["padme", "twilek", "cant"]);
  assert.deepEqual(words(" ?! "), []);
});

test("a modifier keeps its plus", () => {
  assert.deepEqual(words("a +2 side, 4th of R2-D2"), ["a", "+2", "side", "4th", "of", "r2", "d2"]);
});

test("a hyphenated name is also one word", () => {
  assert.deepEqual(joined("Qui-Gon and C-3PO - not Rey"), ["quigon", "c3po"]);
  assert.deepEqual(terms("Qui-Gon"), ["qui", "gon", "quigon"]);
});

for (const forms of [
  "resolve resolves resolved resolving resolution",
  "ability abilities",
  "copy copies copied",
  "flip flips flipped flipping",
  "cancel cancelled canceled",
  "pass passes passed",
  "die dice",
  "three 3",
]) {
  test(`one stem serves ${forms}`, () => {
    assert.equal(new Set(forms.split(" ").map(stem)).size, 1);
  });
}

test("what only looks like an ending stays", () => {
  const whole = ["red", "ring", "focus", "pass", "r2d2s"];
  assert.deepEqual(whole.map(stem), whole);
});

test("filler is no term", () => {
  assert.deepEqual(terms("What happens when my shields block?"), ["shield", "block"]);
});

test("a minor word is minor in all its forms", () => {
  assert.deepEqual(["took", "two", "the", "shield"].map(isMinor), [true, true, true, false]);
});

test("a remembered result is worked out once, even an empty one", () => {
  let calls = 0;
  const empty = remembered(() => "".repeat(++calls));
  assert.deepEqual([empty("a"), empty("a"), empty("b"), calls], ["", "", "", 2]);
});
