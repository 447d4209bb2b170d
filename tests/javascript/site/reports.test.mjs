import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../page.mjs";

openPage(["site/reports.js"]);
const { failingEntries, nameOf, parse, partTitle, tally } = Destiny.Reports;

const REPORT = {
  format: "destiny-rules-report",
  version: 1,
  engine: { name: "Mine 🎲", version: null },
  book: "0.1",
  scores: [
    { part: "2-dice", edition: "old", passed: 1, failed: 2, unsupported: 3 },
    { part: "2-dice", edition: "new", passed: 10, failed: 20, unsupported: 30 },
    { part: "faq", edition: "new", passed: 100, failed: 0, unsupported: 0 },
  ],
  cases: [
    { entry: "a", edition: "old", status: "official", verdict: "failed-check" },
    { entry: "a", edition: "new", status: "official", verdict: "crashed" },
    { entry: "b", edition: "old", status: "official", verdict: "failed-script" },
    { entry: "c", edition: "new", status: "house", verdict: "failed-check" },
    { entry: "d", edition: "new", status: "official", verdict: "unsupported" },
  ],
};

test("a whole report is read", () => assert.deepEqual(parse(JSON.stringify(REPORT)), REPORT));

test("any other file is refused with its cause", () => {
  /** @param {object} change */
  const reading = (change) => () => parse(JSON.stringify({ ...REPORT, ...change }));
  assert.throws(() => parse("<html>"), /is not JSON/);
  assert.throws(() => parse("null"), /is not a report/);
  assert.throws(reading({ version: 2 }), /is not of version 1/);
  for (const change of [
    { engine: null },
    { scores: [null] },
    { scores: [{ ...REPORT.scores[0], failed: -1 }] },
    { cases: {} },
    { cases: [{ entry: "\ud83c" }] },
  ]) {
    assert.throws(reading(change), /is damaged/, JSON.stringify(change));
  }
});

test("scores add up by edition and by part", () => {
  assert.deepEqual(tally(REPORT, "", ""), { passed: 111, failed: 22, unsupported: 33 });
  assert.deepEqual(tally(REPORT, "new", ""), { passed: 110, failed: 20, unsupported: 30 });
  assert.deepEqual(tally(REPORT, "old", "faq"), { passed: 0, failed: 0, unsupported: 0 });
});

test("an entry fails once, and only by an official case", () => {
  assert.deepEqual(failingEntries(REPORT, ""), ["a", "b"]);
  assert.deepEqual(failingEntries(REPORT, "new"), ["a"]);
});

test("parts and engines are named for people", () => {
  assert.deepEqual(["2-dice", "0-golden-rules", "edge-cases", "faq"].map(partTitle), [
    "2. Dice",
    "Golden rules",
    "Edge cases",
    "FAQ",
  ]);
  assert.deepEqual([REPORT, { ...REPORT, engine: { name: "A", version: "2" } }].map(nameOf), ["Mine 🎲", "A 2"]);
});
