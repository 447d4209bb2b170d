import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { openBook } from "../book.mjs";
import { openPage, ROOT, storage, supply } from "../page.mjs";

beforeEach(() => storage.clear());

/** @param {string} address */
function editionAt(address) {
  openPage([], address);
  return Destiny.edition();
}

test("the edition is the address's, or else the reader's, or else the newest", () => {
  assert.equal(editionAt("rules/"), "new");
  Destiny.preference("edition", "old");
  assert.deepEqual(["rules/", "?edition=new", "?edition=unheard-of"].map(editionAt), ["old", "new", "old"]);
});

test("a browser that refuses storage just forgets", (t) => {
  openPage([]);
  t.mock.method(localStorage, "setItem", () => assert.fail("refused"));
  assert.equal(Destiny.preference("theme", "dark"), null);
});

test("an address is from the root, and on disk it names a file", () => {
  openPage([], "rules/dice/");
  assert.equal(Destiny.address("go/a.b/#c"), `${ROOT}go/a.b/#c`);
  assert.equal(Destiny.address("file:///book/rules/?q=a#c"), "file:///book/rules/index.html?q=a#c");
});

test("a script that failed to load is tried again", async () => {
  openPage([]);
  await assert.rejects(Destiny.load("data/late.js"), /Could not load data\/late.js/);
  supply("data/late.js", 7);
  assert.equal(await Destiny.load("data/late.js"), 7);
});

test("a count agrees with its number", () => {
  openPage([]);
  assert.deepEqual(
    [Destiny.count(0, "result"), Destiny.count(1, "result"), Destiny.count(2, "die", "dice")],
    ["0 results", "1 result", "2 dice"],
  );
});

test("the book gives each entry and card its address", async () => {
  const { items } = await openBook();
  assert.deepEqual(
    ["shields.block", "TR 1A"].map((id) => items.get(id)?.url),
    ["rules/shields/#shields.block", "card/tr-1a/"],
  );
});
