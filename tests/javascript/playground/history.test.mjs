import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../page.mjs";

openPage(["playground/history.js"]);

/** @param {string[]} typed the text after each keystroke */
function afterTyping(...typed) {
  const page = { text: "" };
  const history = new Destiny.History(() => ({ ...page }));
  history.settle();
  for (const text of typed) {
    page.text = text;
    history.typed();
  }
  return history;
}

test("typing is taken back a line at a time", () => {
  const history = afterTyping("a", "ab", "ab\n", "ab\nc", "ab\ncd");
  assert.deepEqual([history.undo(), history.undo(), history.undo()], [{ text: "ab" }, { text: "" }, undefined]);
});

test("Redo gives back what Undo took, until something else is changed", () => {
  const history = afterTyping("a");
  history.undo();
  assert.deepEqual(history.redo(), { text: "a" });
  history.undo();
  history.remember();
  assert.equal(history.redo(), undefined);
});
