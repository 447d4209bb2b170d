import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage, ROOT } from "../page.mjs";

openPage(["decks/shelf.js"]);
const { freeLabel, link, shared, source, store, stored } = Destiny.Shelf;

/** @param {Partial<Storage>} value */
const useStorage = (value) => Object.defineProperty(globalThis, "sessionStorage", { value, configurable: true });

test("a link keeps the list out of what a server sees, and gives it back whole", () => {
  assert.equal(link("2 Dodge", "ffg-standard"), `${ROOT}deck-check/#format=ffg-standard&list=2+Dodge`);
  const text = "Name: 100% & #1 + é\n2 Dodge";
  assert.deepEqual(shared(new URL(link(text, "")).hash), { text, format: "" });
  assert.equal(shared("#content"), null);
});

test("a label that is taken gets a number, unless its list is blank", () => {
  assert.equal(freeLabel([source("a.txt", "x"), source("a.txt (2)", "", "Refused")], "a.txt"), "a.txt (3)");
  assert.equal(freeLabel([source("a.txt", " \n")], "a.txt"), "a.txt");
});

test("a tab keeps its lists but not their verdicts", () => {
  let kept = "";
  useStorage({ removeItem() {}, getItem: () => kept, setItem: (_, value) => (kept = value) });
  store([{ ...source("a", "x"), rows: [] }, source("b", "", "Refused")], 1);
  assert.deepEqual(stored(), { sources: [source("a", "x"), source("b", "", "Refused")], shown: 1 });
});

test("storage that is refused or damaged is no fault", () => {
  useStorage({ getItem: () => "{" });
  store([source("a", "x")], 0);
  assert.equal(stored(), null);
});
