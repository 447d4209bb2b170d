import assert from "node:assert/strict";
import { test } from "node:test";
import { openBook, SEARCH } from "../book.mjs";

const book = await openBook(SEARCH);
const search = new Destiny.Search(book);
/** @param {string} query */
const ids = (query) => search.find(query).items.map(({ id }) => id);

test("the entry that defines a term is first for it", () => {
  assert.deepEqual(ids("shield"), ["shields.block", "shields.limit-three"]);
});

test("meeting more of the query beats meeting a part of it", () => {
  assert.equal(ids("3 shields")[0], "shields.limit-three");
});

test("a name leads to the card, and a question about it to the ruling", () => {
  assert.deepEqual(ids("vader"), ["AW 10", "ruling.vader"]);
  assert.deepEqual(ids("vader discard"), ["ruling.vader", "AW 10"]);
});

test("slang needs all the words of its meaning", () => {
  assert.deepEqual(ids("overwrite"), ["upgrades.replace"]);
});

test("a multiplayer rule gives way to the same rule for two players", () => {
  assert.deepEqual(ids("ties"), ["duel.tie", "group.tie"]);
});

test("the reader's edition comes first", (t) => {
  assert.deepEqual(ids("redeploy"), ["upgrades.later", "upgrades.early"]);
  t.mock.method(Destiny, "edition", () => "old");
  assert.deepEqual(ids("redeploy"), ["upgrades.early", "upgrades.later"]);
});

for (const query of ["aw10", "AW 10", "aw-010", "Awakenings #10", "01010"]) {
  test(`${query} is a card's number`, () => assert.equal(ids(query)[0], "AW 10"));
}

test("a number without a face is the card's front", () => {
  assert.equal(ids("tr 1")[0], "TR 1A");
});

test("a face that a card lacks leads to the card, and not to the database", () => {
  for (const [query, ref] of [
    ["aw10b", "AW 10"],
    ["tr 1c", "TR 1A"],
  ]) {
    assert.deepEqual([ids(query)[0], search.find(query).absent], [ref, undefined]);
  }
});

test("a title gives the first printing, then its rulings, then its reprints", () => {
  assert.deepEqual(ids("darth vader"), ["AW 10", "ruling.vader", "TR 9"]);
});

test("a reprint's number gives the reprint, then what is said of its first printing", () => {
  const [first, ...rest] = ids("tr 9");
  assert.deepEqual([first, rest.slice(0, 2).sort()], ["TR 9", ["AW 10", "ruling.vader"]]);
  assert.equal(ids("tr9 discard")[0], "ruling.vader");
});

test("a title of nothing but filler is found", () => {
  assert.deepEqual(ids("You will"), ["TR 10"]);
});

test("a card with no page is absent, if its set is that large", () => {
  assert.deepEqual(search.find("aw7").absent, { ref: "AW 7", url: "https://example.org/card/01007" });
  assert.deepEqual(search.find("tr 2b").absent, { ref: "TR 2B", url: null });
  assert.equal(search.find("aw175").absent, undefined);
  assert.equal(search.find("aw0").absent, undefined);
});

for (const query of [
  "shields.limit-three",
  "shields.lim",
  "https://example.org/go/shields.limit-three/",
  "https://example.org/go/shields.limit-three/?edition=ffg-1.7",
  "file:///book/go/shields.limit-three/index.html?edition=ffg-1.7",
  "https://example.org/rules/shields/?edition=ffg-1.7#shields.limit-three",
]) {
  test(`${query} names its entry outright`, () => {
    const { items, unknown } = search.find(query);
    assert.deepEqual([items[0].id, unknown], ["shields.limit-three", []]);
  });
}

test("words that the book lacks, or may lack, are named", () => {
  assert.deepEqual(search.find("shield zzqzz satine ").unknown, ["zzqzz", "satine"]);
});

test("every form of an asked word is highlighted", () => {
  assert.deepEqual(["Shields", "blocked", "the", "damage"].map(search.find("the shield blocks ").isMatch), [
    true,
    true,
    false,
    false,
  ]);
});

test("a query with no words finds nothing", () => {
  for (const query of ["", "  ", "?!", "(", "盾"]) assert.deepEqual(ids(query), [], query);
});
