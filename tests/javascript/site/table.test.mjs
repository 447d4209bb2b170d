import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../page.mjs";

openPage(["site/table.js"]);
const PLAIN = { symbol: null, value: 0, modifier: false, cost: 0, indirect_cost: 0 };

for (const [text, side] of Object.entries({
  "2 melee": { symbol: "melee", value: 2 },
  "+1 ranged": { symbol: "ranged", value: 1, modifier: true },
  "X shield": { symbol: "shield", value: null },
  "+2": { value: 2, modifier: true },
  "+3 costing 1": { value: 3, modifier: true, cost: 1 },
  blank: { symbol: "blank" },
  "special costing 1": { symbol: "special", cost: 1 },
  "3 indirect costing 1": { symbol: "indirect", value: 3, cost: 1 },
  "4 melee costing 12 indirect": { symbol: "melee", value: 4, indirect_cost: 12 },
})) {
  test(`the side ${text} is read`, () => assert.deepEqual(Destiny.Table.parseSide(text), { ...PLAIN, ...side }));
}
