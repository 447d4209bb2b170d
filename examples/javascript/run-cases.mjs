// Runs exported cases with no Python: node run-cases.mjs cases-1.json
// It prints a verdict and an id for each case, and then the counts.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual as same } from "node:util";
import { handle, hello } from "./engine.mjs";

const suite = readSuite(process.argv[2]);

/**
 * @param {string | undefined} path
 * @returns {Protocol.Suite}
 */
function readSuite(path) {
  try {
    if (!path) throw new Error("No file is named.");
    const read = JSON.parse(readFileSync(path, "utf8"));
    if (read?.format === "destiny-rules-cases" && read.version === 1) return read;
    throw new Error(`${path} does not hold cases of version 1.`);
  } catch (error) {
    console.error(
      `${error instanceof Error ? error.message : error}\nUsage: node run-cases.mjs cases-1.json`,
    );
    process.exit(2);
  }
}

class Untracked extends Error {}

/** @type {(record: Protocol.Json, key: string | number) => Protocol.Json} */
function field(record, key) {
  if (!record || typeof record !== "object" || Array.isArray(record)) {
    throw new TypeError(`${JSON.stringify(record)} has no fields.`);
  }
  if (!(key in record)) throw new Untracked(String(key));
  return record[key];
}

/** @type {(item: Protocol.Json, where: Protocol.Json) => boolean} */
const fits = (item, where) =>
  where && typeof where === "object"
    ? Object.entries(where).every(([key, value]) => same(field(item, key), value))
    : item === where;

/** @type {(items: Protocol.Json[], id: string | number) => Protocol.Json} */
const withId = (items, id) => items.find((item) => Object(item).id === id) ?? null;

/** @type {Protocol.Tests} */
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

/**
 * @param {Protocol.Check} check
 * @param {Protocol.Reply} reply
 */
function judgeCheck({ path, test, value }, reply) {
  try {
    let actual = /** @type {Protocol.Json} */ (reply);
    let absent = false;
    for (const key of path) {
      if (actual === null) absent = true;
      else if (Array.isArray(actual)) actual = withId(actual, key);
      else actual = field(actual, key);
    }
    const comparable = actual !== null || test === "is" || test === "is-not";
    const holds = /** @type {Protocol.Tests["is"]} */ (TESTS[test]);
    if (!comparable || !holds(actual, value)) return "failed-check";
    return absent && reply.type !== "view" ? "unsupported" : "passed";
  } catch (error) {
    if (error instanceof Untracked) return "unsupported";
    throw error;
  }
}

/** What a listed move means by leaving a field out. */
const LEFT_OUT = {
  card: null,
  host: null,
  replacing: null,
  die: null,
  as: null,
  power: false,
  number: 1,
};

/**
 * @param {Protocol.Probe} probe
 * @param {Protocol.Reply} reply
 */
function judge({ request, refusal, checks }, reply) {
  const stopped = reply.type === "refused" || reply.type === "question";
  if (reply.type === "unsupported") return ["unsupported"];
  if (reply.type === "error" || (stopped && !request.moves[reply.move ?? -1])) return ["crashed"];
  if (stopped && reply.move !== refusal?.move) return ["failed-script"];
  if (refusal) {
    const refused = reply.type === "refused" && reply.cause !== "unused";
    return [refused && (reply.answer ?? null) === refusal.answer ? "passed" : "failed-check"];
  }
  if (reply.type !== request.type) return ["crashed"];
  if (Array.isArray(reply.moves))
    reply.moves = reply.moves.map((move) => ({ ...LEFT_OUT, ...move }));
  return checks.map((each) => judgeCheck(each, reply));
}

const UNORDERED = ["winners", "claimed", "hand", "discard"];

/**
 * Whether all that the engine tracks is as on the reference engine's table.
 * @type {(request: Protocol.TableRequest, ours: Protocol.Row, theirs: Protocol.Row) => boolean}
 */
function sameTable({ position, cards }, ours, theirs) {
  const copies = [...position.cards.filter((card) => card.zone !== "play"), ...position.dice];
  /** @type {Map<unknown, string>} */
  const kinds = new Map(copies.map(({ id, ref, owner }) => [id, `${ref} of Player ${owner}`]));
  /** @type {(row: Protocol.Row, key: string) => unknown} */
  const look = (row, key) => {
    const value = row[key];
    if (key === "card" && (row.place === "set-aside" || row.place === "outside")) return null;
    const die = key === "side" && position.dice.find(({ id }) => id === row.id);
    if (die) return cards[die.ref].sides[Number(value ?? -1)];
    if (!Array.isArray(value)) return kinds.get(value) ?? value;
    const items = value.map((each) => kinds.get(each) ?? each);
    return UNORDERED.includes(key) ? items.sort() : items;
  };
  /** @type {(our: Protocol.Row, their: Protocol.Row, key: string) => boolean} */
  const agreeOn = (our, their, key) => {
    if (!(key in their)) return true;
    if (!["players", "cards", "dice"].includes(key)) return same(look(our, key), look(their, key));
    const left = [.../** @type {Protocol.Row[]} */ (our[key])];
    return /** @type {Protocol.Row[]} */ (their[key]).every((row) => {
      const at = left.findIndex((each) => Object.keys(each).every((k) => agreeOn(each, row, k)));
      return at >= 0 && left.splice(at, 1);
    });
  };
  const isOver = [ours, theirs].some(({ winners }) => Array.isArray(winners) && winners.length);
  return (isOver ? ["winners"] : Object.keys(ours)).every((key) => agreeOn(ours, theirs, key));
}

/**
 * Both ways as JSON, so that an engine cannot change what later cases share.
 * @param {Protocol.TableRequest} request
 * @returns {Promise<Protocol.Reply>}
 */
async function ask(request) {
  /** @type {<Message>(message: Message) => Message} */
  const copy = (message) => JSON.parse(JSON.stringify(message));
  return copy(await handle(copy(request)));
}

/** @param {{ mechanics: string[], gaps: string[] }} demands */
const plays = ({ mechanics, gaps }) =>
  mechanics.every((each) => hello.mechanics.includes(each)) &&
  !gaps.some((each) => hello.gaps?.includes(each));

/**
 * Whether a refusal is earned: the engine lets a legal move begin from the same point.
 * @type {(request: Protocol.TableRequest, controls: Protocol.Control[]) => Promise<boolean>}
 */
async function allowsControl(request, controls) {
  const control = controls.find(plays);
  if (!control) return false;
  const { moves, position = request.position } = control;
  const reply = await ask({ ...request, moves, position }).catch(() => null);
  const begun = reply?.type === "question" || reply?.cause === "unused";
  return begun ? reply.move === moves.length - 1 : reply?.type === "state";
}

/** @param {Protocol.Case} exported */
async function run({ edition, needs, gaps = [], texts, position, probes }) {
  const declared =
    hello.editions.includes(edition) &&
    plays({ mechanics: needs.mechanics, gaps }) &&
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
  let differs = false;
  for (const probe of probes) {
    const { controls, table } = probe;
    const request = { ...shared, ...probe.request };
    const reply = await ask(request);
    verdicts.push(...judge(probe, reply));
    const failure = verdicts.find((each) => each !== "passed" && each !== "unsupported");
    if (failure) return failure;
    if (controls && !(await allowsControl(request, controls))) verdicts.push("unsupported");
    if (suite.tables && table !== undefined && reply.type === "state") {
      differs ||= !sameTable(request, suite.tables[table], Object(reply.state));
    }
  }
  if (differs) return "differs";
  return verdicts.includes("unsupported") ? "unsupported" : "passed";
}

/** @type {Record<string, number>} */
const counts = { passed: 0, failed: 0, unsupported: 0, "unofficial and not counted": 0 };
const UNLIKE = "unlike the reference engine";
if (suite.tables) counts[UNLIKE] = 0;
for (const each of suite.cases) {
  const verdict = await run(each).catch((error) => {
    console.error(each.id, error);
    return "crashed";
  });
  console.log(verdict, each.id);
  if (verdict in counts) counts[verdict] += 1;
  else if (each.status !== "official") counts["unofficial and not counted"] += 1;
  else counts[verdict === "differs" ? UNLIKE : "failed"] += 1;
}
console.log(
  Object.entries(counts)
    .map(([label, count]) => `${count} ${label}`)
    .join(", "),
);
process.exitCode = counts.failed || counts[UNLIKE] ? 1 : 0;
