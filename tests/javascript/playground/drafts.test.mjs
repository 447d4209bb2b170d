import assert from "node:assert/strict";
import { test } from "node:test";
import { openBook } from "../book.mjs";
import { ROOT, supply } from "../page.mjs";

await openBook(["playground/drafts.js"]);
const { askedBy, isEmpty, label, link, read, shared, variation, withoutAsking } = Destiny.Drafts;
const DRAFT = {
  text: "Scenario: 100% & #1 + é\nGiven 🎲",
  title: "a=b",
  answer: "Yes.",
  source: "?",
  subject: "AW 10",
};

test("a link has the edition, and only the fields that are filled", () => {
  const address = link({ text: "Given a\nb", title: "T", answer: "", subject: null });
  assert.equal(address, `${ROOT}playground/?edition=new#text=Given+a%0Ab&title=T`);
});

test("a link gives back the draft, even an empty one", () => {
  assert.deepEqual(shared(new URL(link(DRAFT)).hash), DRAFT);
  assert.deepEqual(shared(new URL(link({})).hash), { text: "" });
});

test("an anchor is no draft, and a link cut short gives what is left", () => {
  assert.equal(shared("#send-title"), null);
  assert.deepEqual(shared("#text=Given%20Rey%2&other=1"), { text: "Given Rey%2" });
});

test("a table is kept, but neither put in a link nor taken from one", () => {
  assert.deepEqual(read({ text: [1], table: "{}", subject: null, other: "x" }), { table: "{}" });
  assert.equal(link({ text: "a", table: "{}" }), link({ text: "a" }));
  assert.deepEqual(shared("#text=a&table=1"), { text: "a" });
  assert.deepEqual([{ table: "{}" }, { text: " ", subject: "AW 10" }].map(isEmpty), [false, true]);
});

test("a draft goes by its title, or its table's label, or its words", () => {
  const text = "@since:x\nGiven Player 1 has Rey (AW 38)\n  When Player 1 passes";
  const table = '{"label": "Rey v Vader"}';
  assert.equal(label({ title: "Mine", table, text }), "Mine");
  assert.equal(label({ table, text }), "Rey v Vader");
  assert.equal(label({ table: "null", text }), "Player 1 has Rey · Player 1 passes");
  assert.equal(label({ text: `Scenario: A pass\n${text}` }), "A pass");
  assert.equal(label({ table: "{" }), "Untitled");
});

test("an address may ask for a card or a deck, and is cleaned of all that it asks", () => {
  assert.deepEqual(askedBy({ search: "?card=AW+10", hash: "#send-title" }), { card: "AW 10" });
  assert.deepEqual(askedBy({ search: "?card=AW+10", hash: "#deck=2x+Rey%0A" }), { deck: "2x Rey\n" });
  assert.equal(askedBy({ search: "?edition=old", hash: "#send-title" }), null);
  assert.equal(withoutAsking(`${ROOT}?card=a&from=b&edition=old#deck=c`), `${ROOT}?edition=old`);
});

test("a variation starts from the scenario on its entry's page", async () => {
  supply("data/scenarios/rules/shields.js", { "shields.block/one": { text: "Given a", subject: null } });
  const found = await variation("shields.block/one");
  assert.deepEqual([found?.draft, found?.entry.id], [{ text: "Given a" }, "shields.block"]);
  for (const id of ["shields.block/gone", "no.such/one", "duel.tie/not-loaded", "AW 10", "../x"]) {
    assert.equal(await variation(id), null, id);
  }
});
