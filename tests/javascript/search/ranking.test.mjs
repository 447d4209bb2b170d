import assert from "node:assert/strict";
import { test } from "node:test";
import { openSearch } from "../book.mjs";

const search = await openSearch();
/** @param {string} query */
const ids = (query) => search.find(query).items.map(({ id }) => id);

test("the entry that defines a term is first for it", () => {
  assert.equal(ids("shield")[0], "shields.block");
});

test("meeting more of the query beats meeting a part of it", () => {
  assert.equal(ids("3 shields")[0], "shields.limit-three");
});

/** @param {string} query */
const shown = (query) => search.find(query).cards.map((versions) => versions.map(({ id }) => id));

test("a name leads to the card, and so does a question that its page answers", () => {
  for (const query of ["vader", "vader points", "is vadr banned"]) {
    assert.deepEqual([ids(query)[0], shown(query)], ["AW 10", []], query);
  }
});

test("any other question leads to the ruling, with the card shown above it", () => {
  for (const name of ["vader", "darth vadr", "eVader", "aw10", "aw 10", "awakenings 10", "tr 9", "tr9"]) {
    const query = `does ${name} discard`;
    assert.deepEqual([ids(query)[0], shown(query)], ["ruling.vader", [["AW 10"]]], query);
    assert.ok(!ids(query).includes("AW 10"), query);
  }
});

test("of two rules that fit the words alike, the one that governs the card is first", () => {
  assert.deepEqual(ids("twice "), ["claim.once", "power.once"]);
  const { items, governedBy } = search.find("vader twice ");
  assert.equal(items[0].id, "power.once");
  assert.deepEqual(
    items.filter((item) => governedBy(item).length).map(({ id }) => id),
    ["power.once"],
  );
});

test("two cards lead to the entry that has both", () => {
  assert.equal(ids("darksaber sabine")[0], "ruling.both");
  assert.deepEqual(shown("darksaber sabine"), [["TR 1A"], ["EaW 40", "TR 11"]]);
});

test("a subtitle, a set or a place in order picks one version", () => {
  for (const name of ["sabine artist", "sabine the artist", "tr sabine", "sabine2"]) {
    assert.deepEqual(shown(`${name} twice`), [["TR 11"]], name);
  }
});

test("an entry is found by a question that it settles", () => {
  assert.deepEqual(ids("trade up "), ["upgrades.replace"]);
});

test("an entry is told as it stands in the reader's edition", (t) => {
  const [entry] = search.find("shields.move").items;
  assert.deepEqual([entry.title, entry.text], ["Shields can be moved", "Even then."]);
  t.mock.method(Destiny, "edition", () => "old");
  assert.deepEqual([entry.title, entry.text], ["Shields stay put", "Always."]);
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
  assert.deepEqual(ids("darth vader"), ["AW 10", "ruling.vader", "power.once", "TR 9"]);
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

test("words that the book lacks are named, and so are those that were respelt", () => {
  const { unknown, respelt } = search.find("shield zzqzz satine ");
  assert.deepEqual([unknown, respelt], [["zzqzz"], [["satine", "sabine"]]]);
});

test("an answer is poor if it meets little of the question", () => {
  const poor = ["shield blocks damage", "vader", "shield zzqzz qqxqq wwkww"].map((query) => search.find(query).isPoor);
  assert.deepEqual(poor, [false, false, true]);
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
