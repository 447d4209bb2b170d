// A small book, in the form in which Python writes data/book.js and data/search.js.
import { openPage, supply } from "./page.mjs";

const BOTH = ["old", "new"];

/** @type {(id: string, title: string, text: string, editions?: string[]) => Data.EntryRow} */
const entry = (id, title, text, editions = BOTH) => [id, title, text, editions, []];

/** @type {Data.Book} */
const BOOK = {
  topics: [
    [
      "rules/shields/",
      "Shields",
      "rules",
      [
        entry("shields.limit-three", "A character holds at most three shields", "Any more are ignored."),
        entry("shields.block", "Each shield blocks one damage", "It is then removed."),
        ["shields.move", "Shields can be moved", "Even then.", BOTH, [], [[["old"], "Shields stay put", "Always."]]],
      ],
    ],
    [
      "rules/upgrades/",
      "Upgrades",
      "rules",
      [
        entry("upgrades.replace", "An upgrade can replace another", "Its cost goes down."),
        entry("upgrades.early", "Redeploy moves it", "To a survivor.", ["old"]),
        entry("upgrades.later", "Redeploy moves it", "To a survivor.", ["new"]),
      ],
    ],
    [
      "rules/limits/",
      "Limits",
      "rules",
      [
        entry("claim.once", "Nobody claims twice", "That is so."),
        entry("power.once", "Nobody uses powers twice", "That is so."),
      ],
    ],
    ["rules/multiplayer/", "Winning", "rules", [entry("group.tie", "Ties end the game", "Nobody wins.")]],
    ["rules/winning/", "Winning", "rules", [entry("duel.tie", "Ties end the game", "Nobody wins.")]],
    [
      "rulings/",
      "Rulings",
      "rulings",
      [
        entry("ruling.vader", "Darth Vader makes an opponent discard", "They turn no die."),
        entry("ruling.both", "Sabine Wren may carry the Darksaber", "It is no heavier."),
        entry("ruling.sabine", "Sabine Wren throws grenades", "They go far."),
      ],
    ],
  ],
  cards: [
    ["AW 10", "Darth Vader", "Sith Lord", "Villain character", "blue", null, ["2 melee"], 1],
    ["AW 42", "One With The Force", null, "Hero upgrade", "blue", null, [], 0],
    ["AW 152", "All In", null, "Neutral event", "gray", null, [], 0],
    ["EaW 40", "Sabine Wren", "Explosives Expert", "Hero character", "yellow", null, [], 2],
    ["TR 1A", "Darksaber", null, "Neutral upgrade", "yellow", null, [], 1],
    ["TR 9", "Darth Vader", "Sith Lord", "Villain character", "blue", null, ["2 melee"], 1, "AW 10"],
    ["TR 10", "You Will", null, "Neutral event", "gray", null, [], 0],
    ["TR 11", "Sabine Wren", "Artist", "Hero character", "yellow", null, [], 0],
  ],
};

/** @type {Record<string, { terms?: string[], questions?: string, cards?: string[] }>} */
const OF_ENTRIES = {
  "shields.block": { terms: ["Shield"] },
  "upgrades.replace": { questions: "can i trade up" },
  "ruling.vader": { cards: ["AW 10"] },
  "ruling.both": { cards: ["EaW 40", "TR 1A"] },
  "ruling.sabine": { cards: ["EaW 40"] },
};

/**
 * For each term, what the pairs have beside a word of that term.
 * @template Value
 * @param {[word: string, value: Value][]} pairs
 */
function byTerm(pairs) {
  /** @type {Record<string, Value[]>} */
  const found = {};
  for (const [word, value] of pairs)
    found[Destiny.Words.stem(word)] = [...(found[Destiny.Words.stem(word)] ?? []), value];
  return found;
}

/** @returns {Data.Clues} */
function clues() {
  const rows = BOOK.topics.flatMap(([, , , entries]) => entries);
  const originals = BOOK.cards.filter((card) => !card[8]);
  const texts = [
    ...rows.map(([id, title, text]) => `${id} ${title} ${text} ${OF_ENTRIES[id]?.questions ?? ""}`),
    ...originals.map(([, title, subtitle]) => `${title} ${subtitle ?? ""}`),
  ].map(Destiny.Words.words);
  /** @param {string} word */
  const packed = (word) =>
    texts
      .flatMap((text, place) => (text.includes(word) ? place : []))
      .map((place, at, places) => `${place - (places[at - 1] ?? 0)}g`)
      .join("");
  const forms = byTerm([...new Set(texts.flat())].map((word) => [word, word]));
  return {
    entries: rows.map(([id]) => {
      const { terms = [], questions = "", cards = [] } = OF_ENTRIES[id] ?? {};
      return [id, terms, questions, "", cards[0] ?? null, cards, ""];
    }),
    cards: originals.map(([ref]) => [ref, [], ref === "AW 10" ? [0] : []]),
    index: Object.fromEntries(texts.flat().map((word) => [word, packed(word)])),
    aspects: [[["power.once"], 10]],
    sets: [
      ["AW", "Awakenings", 174, "https://example.org/card/01"],
      ["TR", "Transformations", 18, null],
    ],
    forms: {
      overwrit: "",
      flip: "",
      ...Object.fromEntries(Object.entries(forms).map(([term, words]) => [term, words.join(" ")])),
    },
    titles: byTerm(
      originals.flatMap(([, title], at) =>
        Destiny.Words.words(title).map((word) => /** @type {[string, number]} */ ([word, rows.length + at])),
      ),
    ),
    slang: { overwrit: ["replace upgrade"], "flip die": ["turn die"] },
    nicknames: { owtf: ["One With The Force"], darthvader: ["Darth Vader"], was: ["Wait And See"] },
    spellings: "overwrite flip a die darthvader",
  };
}

/** @param {string[]} scripts any more that the page runs */
export function openBook(scripts = [], address = "") {
  openPage(["site/book.js", ...scripts], address);
  supply("data/book.js", BOOK);
  return Destiny.book();
}

export const SEARCH = "words index spelling query titles mentions inquiry signals weights named ranking"
  .split(" ")
  .map((name) => `search/${name}.js`);

export async function openSearch() {
  const book = await openBook(SEARCH);
  return new Destiny.Search(book, clues());
}
