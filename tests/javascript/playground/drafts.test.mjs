import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { openBook } from "../book.mjs";
import { ROOT, storage, supply } from "../page.mjs";

await openBook(["playground/drafts.js"]);
const { link, putBy, shared, store, stored, variation } = Destiny.Drafts;
const DRAFT = {
  text: "Scenario: 100% & #1 + é\nGiven 🎲",
  title: "a=b",
  answer: "Yes.",
  source: "?",
  subject: "AW 10",
};

beforeEach(() => storage.clear());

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

test("a draft is kept as JSON under a fixed key", () => {
  store("draft", DRAFT);
  assert.deepEqual([...storage], [["destiny-rules.draft", JSON.stringify(DRAFT)]]);
  assert.deepEqual(stored("draft"), DRAFT);
  store("draft", null);
  assert.equal(stored("draft"), null);
});

test("of a damaged draft, only its text fields are taken", () => {
  storage.set("destiny-rules.draft", '{"text": [1], "title": "Kept", "subject": null, "other": "x"}');
  assert.deepEqual(stored("draft"), { title: "Kept" });
  storage.set("destiny-rules.draft", "{");
  assert.equal(stored("draft"), null);
});

test("a link puts by the draft that it displaces", () => {
  store("draft", DRAFT);
  putBy({ text: "Given theirs" });
  assert.deepEqual(stored("earlier-draft"), DRAFT);
});

test("neither a blank draft nor the link's own text replaces the one put by", () => {
  store("earlier-draft", DRAFT);
  for (const text of [" \n", "Given theirs"]) {
    store("draft", { text });
    putBy({ text: "Given theirs" });
    assert.deepEqual(stored("earlier-draft"), DRAFT);
  }
});

test("a variation starts from the scenario on its entry's page", async () => {
  supply("data/scenarios/rules/shields.js", { "shields.block/one": { text: "Given a", source: "RR", subject: null } });
  const found = await variation("shields.block/one");
  assert.deepEqual([found?.draft, found?.entry.id], [{ text: "Given a", source: "RR" }, "shields.block"]);
  for (const id of ["shields.block/gone", "no.such/one", "duel.tie/not-loaded", "AW 10", "../x"]) {
    assert.equal(await variation(id), null, id);
  }
});
