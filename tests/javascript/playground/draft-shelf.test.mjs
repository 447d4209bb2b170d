import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { openPage } from "../page.mjs";

openPage(["playground/drafts.js", "playground/draft-shelf.js"]);

class Store extends Map {
  /** The name of the error that a write meets. */
  failure = "";
  getItem = (/** @type {string} */ key) => this.get(key) ?? null;
  removeItem = (/** @type {string} */ key) => this.delete(key);
  key = (/** @type {number} */ index) => [...this.keys()][index];

  get length() {
    return this.size;
  }

  /** @type {(key: string, value: string) => void} */
  setItem(key, value) {
    if (this.failure) throw new DOMException("", this.failure);
    this.set(key, value);
  }
}

let local = new Store();
/** @type {(name: string, value: Store | null) => void} */
const install = (name, value) => void Object.defineProperty(globalThis, name, { value, configurable: true });
const reload = () => new Destiny.DraftShelf();
/** @param {Playground.DraftShelf} shelf */
const texts = (shelf) =>
  shelf
    .list()
    .map(({ draft }) => draft.text ?? draft.table)
    .sort();

/** A new tab, on the newest draft. */
function openTab() {
  install("sessionStorage", new Store());
  const shelf = reload();
  shelf.take(shelf.list()[0] ?? null);
  return shelf;
}

beforeEach(() => {
  local = new Store();
  install("localStorage", local);
});

test("each draft has a key of its own, and an emptied one leaves none", () => {
  const tab = openTab();
  for (const drafts of [[{ text: "a" }, { text: "ab" }], [{ table: "{}" }], [{ text: "c" }, { text: "" }], []]) {
    tab.startBlank();
    for (const draft of drafts) tab.save(draft);
  }
  assert.deepEqual([texts(tab), local.size], [["ab", "{}"], 2]);
});

test("two tabs that write before either hears of the other fork", () => {
  const one = openTab();
  one.save({ text: "a" });
  const other = openTab();
  other.save({ text: "other" });
  one.save({ text: "one" });
  assert.deepEqual(texts(one), ["one", "other"]);
});

test("tabs whose draft was emptied elsewhere keep one copy, but a deleted draft stays deleted", () => {
  openTab().save({ text: "a" });
  const tabs = [openTab(), openTab()];
  openTab().save({ text: "" });
  assert.deepEqual([tabs.map((tab) => tab.part()), texts(tabs[0])], [[true, true], ["a"]]);
  tabs[0].remove(tabs[0].list()[0].id);
  assert.deepEqual([tabs[1].part(), texts(tabs[1])], [false, []]);
});

test("the released keys are moved to the shelf once, and only when there is room", () => {
  local.set("destiny-rules.draft", '{"text": "newer", "subject": null}');
  local.set("destiny-rules.earlier-draft", '{"text": "older"}');
  local.failure = "QuotaExceededError";
  assert.deepEqual(texts(openTab()), ["newer", "older"]);
  assert.deepEqual([...local.keys()], ["destiny-rules.draft", "destiny-rules.earlier-draft"]);
  local.failure = "";
  assert.deepEqual(texts(reload()), ["newer", "older"]);
  assert.equal(openTab().own?.draft.text, "newer");
  assert.deepEqual(
    [...local.keys()].map((key) => key.startsWith("destiny-rules.drafts.")),
    [true, true],
  );
});

test("work that found no room outlives a reload, and overwrites nothing when there is room again", () => {
  const tab = openTab();
  tab.save({ text: "a" });
  local.failure = "QuotaExceededError";
  tab.save({ text: "ab" });
  const again = reload();
  assert.deepEqual([again.own?.draft.text, again.trouble], ["ab", "full"]);
  local.failure = "";
  openTab().save({ text: "other" });
  again.save({ text: "abc" });
  assert.deepEqual([texts(openTab()), again.trouble], [["abc", "other"], null]);
});

test("with storage refused, the page's drafts are still listed", () => {
  for (const name of ["localStorage", "sessionStorage"]) install(name, null);
  const tab = reload();
  for (const text of ["a", "b"]) {
    tab.startBlank();
    tab.save({ text });
  }
  assert.deepEqual([texts(tab), tab.trouble], [["a", "b"], "refused"]);
});
