import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../page.mjs";

openPage(["site/reports.js"]);
const { FAILURES, entriesWith, namesOf, parse, partTitle, passedOnlyBy, shorten, tally, unshared } = Destiny.Reports;

/** @type {(id: string, verdict: string, status?: string) => Data.Report["cases"][number]} */
const row = (id, verdict, status = "official") => ({ id, edition: id.split("@")[1], status, verdict });

const REPORT = {
  format: "destiny-rules-report",
  version: 1,
  engine: { name: "Mine 🎲", version: null },
  book: "0.1",
  scores: [
    { part: "2-dice", edition: "old", passed: 1, failed: 2, unsupported: 3 },
    { part: "2-dice", edition: "new", passed: 10, failed: 20, differs: 5, unsupported: 30 },
    { part: "faq", edition: "new", passed: 100, failed: 0, unsupported: 0 },
  ],
  cases: [
    row("a/x@old", "failed-check"),
    row("a/x@new", "crashed"),
    row("b/x@old", "failed-script"),
    row("c/x@new", "failed-check", "house"),
    row("d/x@new", "unsupported"),
    row("e/x@old", "passed"),
  ],
};
const SHORT = shorten(REPORT, "mine.json");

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
    { cases: [{ id: "\ud83c", verdict: "passed" }] },
  ]) {
    assert.throws(reading(change), /is damaged/, JSON.stringify(change));
  }
});

test("scores add up by edition and by part", () => {
  assert.deepEqual(tally(REPORT, "", ""), { passed: 111, failed: 22, differs: 5, unsupported: 33 });
  assert.deepEqual(tally(REPORT, "new", ""), { passed: 110, failed: 20, differs: 5, unsupported: 30 });
  assert.deepEqual(tally(REPORT, "old", "faq"), { passed: 0, failed: 0, differs: 0, unsupported: 0 });
});

test("an entry fails once, and only by an official case", () => {
  assert.deepEqual(entriesWith(SHORT, "", FAILURES), ["a", "b"]);
  assert.deepEqual(entriesWith(SHORT, "new", FAILURES), ["a"]);
});

test("parts and engines are named for people", () => {
  assert.deepEqual(["2-dice", "0-golden-rules", "edge-cases", "faq"].map(partTitle), [
    "2. Dice",
    "Golden rules",
    "Edge cases",
    "FAQ",
  ]);
  const [other, later] = [
    { ...SHORT, engine: { name: "A", version: "2" } },
    { ...SHORT, file: "later.json" },
  ];
  assert.deepEqual(namesOf([SHORT, other]), ["Mine 🎲", "A 2"]);
  assert.deepEqual(namesOf([SHORT, later, SHORT]), [
    "Mine 🎲 (mine.json) (run 1)",
    "Mine 🎲 (later.json)",
    "Mine 🎲 (mine.json) (run 2)",
  ]);
});

test("only a case that both ran is passed by one alone, and failures lead", () => {
  const cases = ["d/x@new", "a/x@new", "c/x@new", "f/x@new"].map((id) => row(id, "passed"));
  const other = shorten({ ...REPORT, cases, undeclared: { old: 3 } }, "other.json");
  assert.deepEqual(passedOnlyBy(other, SHORT, ""), [
    { scenario: "a/x", editions: ["new"], verdict: "crashed" },
    { scenario: "d/x", editions: ["new"], verdict: "unsupported" },
  ]);
  assert.deepEqual(passedOnlyBy(SHORT, other, ""), [{ scenario: "e/x", editions: ["old"], verdict: "undeclared" }]);
  assert.deepEqual([passedOnlyBy(SHORT, other, "new"), unshared(SHORT, other, "")], [[], 2]);
});
