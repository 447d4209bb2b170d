// `npm run fit-search -- SITE`: fits docs/assets/search/weights.js to the look-ups that are for tuning.
// It makes the answers as likely as it can, with scores taken as logarithms of odds.
import { readFileSync, writeFileSync } from "node:fs";
import { lookups, openSearch } from "./harness.mjs";

const TUNING = ["lookups", "card_lookups"].map((name) => `tests/tools/site/search/${name}.yaml`);
const WEIGHTS = "docs/assets/search/weights.js";
// The look-ups are all asked in the newest edition, and say little of this.
const UNFITTED = ["otherEdition"];
const [ROUNDS, RATE, INERTIA, SHRINKING] = [400, 3, 0.9, 0.0002];

const search = await openSearch(process.argv[2] ?? "site");
const names = Object.keys(Destiny.WEIGHTS);
const asked = TUNING.flatMap(lookups).map(({ query, isAnswer }) =>
  search
    .weigh(search.question(query))
    // A card that is surely named is shown above the results.
    .filter(({ signals }) => signals.namedCard < 0.55)
    .map(({ item, signals }) => ({ values: names.map((name) => signals[name]), isRight: isAnswer(item) })),
);
const examples = asked.filter((items) => items.some(({ isRight }) => isRight));
const weights = names.map((name) => Destiny.WEIGHTS[name]);
let speeds = names.map(() => 0);

for (let round = 0; round < ROUNDS; round++) {
  const slopes = weights.map((weight) => -SHRINKING * weight);
  for (const items of examples) {
    const odds = items.map(({ values }) => Math.exp(values.reduce((sum, value, at) => sum + value * weights[at], 0)));
    const all = odds.reduce((sum, each) => sum + each);
    const right = odds.reduce((sum, each, at) => sum + (items[at].isRight ? each : 0), 0);
    for (const [place, { values, isRight }] of items.entries()) {
      const pull = (odds[place] * (Number(isRight) / right - 1 / all)) / examples.length;
      for (let at = 0; at < values.length; at++) slopes[at] += pull * values[at];
    }
  }
  speeds = speeds.map((speed, at) => INERTIA * speed + RATE * slopes[at]);
  for (const [at, speed] of speeds.entries()) weights[at] += UNFITTED.includes(names[at]) ? 0 : speed;
}

const fitted = (/** @type {string} */ name) => Number(weights[names.indexOf(name)].toFixed(1));
const text = readFileSync(WEIGHTS, "utf8").replace(/^ {2}(\w+): -?[\d.]+/gm, (_, name) => `  ${name}: ${fitted(name)}`);
writeFileSync(WEIGHTS, text);
console.log(`Fitted to the ${examples.length} of ${asked.length} look-ups whose answer was among the items weighed.`);
