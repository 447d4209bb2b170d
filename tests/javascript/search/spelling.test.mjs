import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../page.mjs";

openPage(["search/words.js", "search/spelling.js"]);

/** @param {string} text */
function knowing(text) {
  const spelling = new Destiny.Spelling((term) => Destiny.Words.terms(text).includes(term));
  spelling.learn(text.split(" "));
  return spelling;
}

const spelling = knowing("guardian grievous shield shields shields die dice crime lord resolve secret 35 350 phasma");

for (const [slip, typed, meant] of [
  ["a letter left out", "guardan", "guardian"],
  ["a letter too many", "resolvve", "resolve"],
  ["a wrong letter", "crume", "crime"],
  ["a swap", "lrod", "lord"],
  ["a swap of the last two letters", "criem", "crime"],
  ["a swap and a letter left out", "gaurdin", "guardian"],
  ["a swap in a word of three letters", "dei", "die"],
  ["a spelling by ear", "grevius", "grievous"],
]) {
  test(`${slip} is mended`, () => assert.deepEqual(spelling.nearest(typed), [meant]));
}

test("a short word must be closer than a long one", () => {
  assert.deepEqual(spelling.nearest("di"), []);
  assert.deepEqual(spelling.nearest("pie"), []);
  assert.deepEqual(spelling.nearest("laxd"), []);
  assert.deepEqual(spelling.nearest("guaxxian"), ["guardian"]);
  assert.deepEqual(spelling.nearest("guxxxian"), []);
});

test("a likely slip comes first, then the commoner word, and a new first letter last", () => {
  assert.deepEqual(knowing("bald bald belt").nearest("balt"), ["belt", "bald"]);
  assert.deepEqual(knowing("salt salt salt balk bald bald").nearest("balt"), ["bald", "balk", "salt"]);
});

test("a swap is one edit", () => {
  assert.deepEqual([...spelling.within("sheild", 1)], ["shield"]);
  assert.deepEqual([...spelling.within("sheild", 2)].sort(), ["shield", "shields"]);
});

test("the commonest completion comes first, and a number has none", () => {
  assert.deepEqual(spelling.completions("shi"), ["shields", "shield"]);
  assert.deepEqual(spelling.completions("shield"), ["shields"]);
  assert.deepEqual(spelling.completions("35"), []);
});

test("a derived word leads to its base", () => {
  assert.deepEqual(
    ["secretly", "resolvable", "quickly", "secret"].map((word) => spelling.base(word)),
    ["secret", "resolv", undefined, undefined],
  );
});

test("words that were run together come apart", () => {
  assert.deepEqual(spelling.halves("crimelord"), ["crime", "lord"]);
  assert.deepEqual(spelling.halves("3shields"), ["3", "shields"]);
  assert.equal(spelling.halves("crimeboss"), undefined);
  assert.equal(spelling.halves("1234"), undefined);
});
