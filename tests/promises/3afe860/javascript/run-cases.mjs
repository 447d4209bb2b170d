// Runs exported cases with no Python: node run-cases.mjs cases-1.json
// It prints a verdict and an id for each case, and then the counts.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual as same } from "node:util";
import { handle, hello } from "./engine.mjs";

const suite = readSuite(process.argv[2]);

function readSuite(path) {
  try {
    if (!path) throw new Error("No file is named.");
    const read = JSON.parse(readFileSync(path, "utf8"));
    if (read?.format === "destiny-rules-cases" && read.version === 1) return read;
    throw new Error(`${path} does not hold cases of version 1.`);
  } catch (error) {
    console.error(`${error.message}\nUsage: node run-cases.mjs cases-1.json`);
    process.exit(2);
  }
}

class Untracked extends Error {}

function field(record, key) {
  if (!(key in record)) throw new Untracked(key);
  return record[key];
}

const fits = (item, where) =>
  typeof where === "object"
    ? Object.entries(where).every(([key, value]) => same(field(item, key), value))
    : item === where;

const TESTS = {
  is: (actual, value) => same(actual, value),
  "is-not": (actual, value) => !same(actual, value),
  among: (actual, value) => value.includes(actual),
  length: (actual, value) => actual.length === value,
  "same-items": (actual, value) => same([...actual].sort(), [...value].sort()),
  "has-all": (actual, value) => value.every((each) => actual.includes(each)),
  "has-none": (actual, value) => !value.some((each) => actual.includes(each)),
  "starts-with": (actual, value) => same(actual.slice(0, value.length), value),
  "ends-with": (actual, value) => same(actual.slice(-value.length), value),
  count: (actual, { where, count }) => actual.filter((item) => fits(item, where)).length === count,
};

function judgeCheck({ path, test, value }, reply) {
  try {
    let actual = reply;
    let absent = false;
    for (const key of path) {
      if (actual === null) absent = true;
      else if (Array.isArray(actual)) actual = actual.find((item) => item.id === key) ?? null;
      else actual = field(actual, key);
    }
    const comparable = actual !== null || test === "is" || test === "is-not";
    if (!comparable || !TESTS[test](actual, value)) return "failed-check";
    return absent && reply.type !== "view" ? "unsupported" : "passed";
  } catch (error) {
    if (error instanceof Untracked) return "unsupported";
    throw error;
  }
}

function judge({ request, refusal, checks }, reply) {
  const stopped = reply.type === "refused" || reply.type === "question";
  if (reply.type === "unsupported") return ["unsupported"];
  if (reply.type === "error" || (stopped && !request.moves[reply.move])) return ["crashed"];
  if (stopped && reply.move !== refusal?.move) return ["failed-script"];
  if (refusal) {
    const refused = reply.type === "refused" && reply.cause !== "unused";
    return [refused && (reply.answer ?? null) === refusal.answer ? "passed" : "failed-check"];
  }
  return reply.type === request.type ? checks.map((each) => judgeCheck(each, reply)) : ["crashed"];
}

/** Both ways as JSON, so that an engine cannot change what later cases share. */
async function ask(request) {
  const copy = (message) => JSON.parse(JSON.stringify(message));
  return copy(await handle(copy(request)));
}

async function run({ edition, needs, texts, position, probes }) {
  const declared =
    hello.editions.includes(edition) &&
    needs.mechanics.every((each) => hello.mechanics.includes(each)) &&
    needs.cards.every((each) => hello.cards.includes(each));
  if (!declared) return "unsupported";
  const cards = Object.entries(texts).map(([ref, text]) => [ref, { ...suite.cards[ref], text }]);
  const shared = {
    protocol: suite.protocol,
    defaults: suite.defaults,
    edition,
    switches: suite.switches[edition],
    cards: Object.fromEntries(cards),
    position: suite.positions[position],
  };
  const verdicts = [];
  for (const probe of probes) {
    verdicts.push(...judge(probe, await ask({ ...shared, ...probe.request })));
    const failure = verdicts.find((each) => each !== "passed" && each !== "unsupported");
    if (failure) return failure;
  }
  return verdicts.includes("unsupported") ? "unsupported" : "passed";
}

const counts = { passed: 0, failed: 0, unsupported: 0, "unofficial and not counted": 0 };
for (const each of suite.cases) {
  const verdict = await run(each).catch((error) => {
    console.error(each.id, error);
    return "crashed";
  });
  console.log(verdict, each.id);
  if (verdict in counts) counts[verdict] += 1;
  else counts[each.status === "official" ? "failed" : "unofficial and not counted"] += 1;
}
console.log(Object.entries(counts).map(([label, count]) => `${count} ${label}`).join(", "));
process.exitCode = counts.failed ? 1 : 0;
