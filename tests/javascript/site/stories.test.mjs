import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../page.mjs";

openPage(["site/stories.js"]);
const { frames, litSteps, unpack } = Destiny.Stories;

/** @type {(step: number | null, text: string, changes: Data.Changes) => Data.PackedStory["frames"][0]} */
const frame = (step, text, changes) => ({ step, text, rule: null, queue: [], changes });

const story = unpack(
  {
    names: {},
    refusals: [
      { step: 1, text: "Too soon", rule: null },
      { step: 5, text: "Too late", rule: "a.rule" },
    ],
    frames: [
      frame(null, "The position", {
        turn: 1,
        players: { 1: { id: 1, hand: ["a", "b"] } },
        cards: { rey: { id: "rey", damage: 0, shields: 1 } },
        dice: { d: { id: "d", side: 2 } },
      }),
      frame(2, "Hit", { cards: { rey: { damage: 2 } }, dice: { d: { side: null } } }),
      frame(2, "Discard", { turn: 2, players: { 1: { hand: ["b"] } }, cards: { a: { id: "a" } }, dice: { d: null } }),
    ],
  },
  {},
);
const [opening, hit, last] = story.frames.map(({ state }) => state);

test("a frame keeps what it does not change, and leaves earlier frames alone", () => {
  assert.deepEqual(opening.cards, [{ id: "rey", damage: 0, shields: 1 }]);
  assert.deepEqual(hit.cards, [{ id: "rey", damage: 2, shields: 1 }]);
  assert.deepEqual([opening.turn, hit.turn, last.turn], [1, 1, 2]);
});

test("a list is replaced whole", () => {
  assert.deepEqual(last.players, [{ id: 1, hand: ["b"] }]);
});

test("null empties a field and takes a row away, and a new row goes last", () => {
  assert.deepEqual([hit.dice, last.dice], [[{ id: "d", side: null }], []]);
  assert.deepEqual(
    last.cards.map(({ id }) => id),
    ["rey", "a"],
  );
});

test("a frame gets back what packing left out, and a card its summary", () => {
  const defeat = { text: "The defeat of Rey", interrupted: "defeat", targets: ["rey"] };
  const frames = [{ step: 1, text: "Waits", under_way: [0] }];
  const rey = { title: "Rey", color: "blue", health: 10, sides: [], summary: "Acts again." };
  const told = unpack({ names: {}, refusals: [], under_way: [defeat], frames }, { "AW 38": rey });
  const { rule, queue, under_way } = told.frames[0];
  assert.deepEqual([rule, queue, under_way], [null, [], [defeat]]);
  assert.deepEqual(told.summaries, { "AW 38": "Acts again." });
});

test("a refusal has a frame in its place, with the table as it then was", () => {
  const shown = frames(story);
  assert.deepEqual(
    shown.map(({ text }) => text),
    ["The position", "Too soon", "Hit", "Discard", "Too late"],
  );
  assert.deepEqual(
    shown.filter(({ refused }) => refused).map(({ state }) => state),
    [opening, last],
  );
  assert.equal(story.frames.length, 3);
});

// Two steps of position, a move with its answer and a check, and another move with a check.
const STEPS = [..."ggmacmc"].map((kind) => ({ isMove: kind === "m", isCheck: kind === "c" }));
/** @type {(now: number | null, next: number) => number[]} */
const lit = (now, next) => litSteps(STEPS, now, next).flatMap((isLit, index) => (isLit ? [index] : []));

test("the position is lit until the first move", () => assert.deepEqual(lit(null, 2), [0, 1]));
test("a move under way is lit with its answers", () => assert.deepEqual(lit(2, 2), [2, 3]));
test("a finished move is lit with its checks", () => {
  assert.deepEqual(lit(2, 5), [2, 3, 4]);
  assert.deepEqual(lit(5, Infinity), [5, 6]);
});
