// A small book, in the form in which Python writes data/book.js.
import { openPage, supply } from "./page.mjs";

const BOTH = ["old", "new"];

/** @type {(id: string, title: string, text: string, more?: Partial<Site.Entry>) => Data.EntryRow} */
const entry = (id, title, text, { editions = BOTH, cards = [], terms = [] } = {}) => [
  id,
  title,
  text,
  editions,
  [],
  cards,
  terms,
  0,
  "",
];

/** @type {Data.Book} */
const BOOK = {
  topics: [
    [
      "rules/shields/",
      "Shields",
      "rules",
      [
        entry("shields.limit-three", "A character holds at most three shields", "Any more are ignored."),
        entry("shields.block", "Each shield blocks one damage", "It is then removed.", { terms: ["Shield"] }),
      ],
    ],
    [
      "rules/upgrades/",
      "Upgrades",
      "rules",
      [
        entry("upgrades.replace", "An upgrade can replace another", "Its cost goes down."),
        entry("upgrades.early", "Redeploy moves it", "To a survivor.", { editions: ["old"] }),
        entry("upgrades.later", "Redeploy moves it", "To a survivor.", { editions: ["new"] }),
      ],
    ],
    ["rules/multiplayer/", "Winning", "rules", [entry("group.tie", "Ties end the game", "Nobody wins.")]],
    ["rules/winning/", "Winning", "rules", [entry("duel.tie", "Ties end the game", "Nobody wins.")]],
    [
      "rulings/",
      "Rulings",
      "rulings",
      [entry("ruling.vader", "Darth Vader makes an opponent discard", "They turn no die.", { cards: ["AW 10"] })],
    ],
  ],
  cards: [
    ["AW 10", "Darth Vader", "Sith Lord", "Villain character", "blue", null, ["2 melee"], 1],
    ["AW 42", "One With The Force", null, "Hero upgrade", "blue", null, [], 0],
    ["AW 152", "All In", null, "Neutral event", "gray", null, [], 0],
    ["EaW 40", "Sabine Wren", "Explosives Expert", "Hero character", "yellow", null, [], 0],
    ["TR 1A", "Darksaber", null, "Neutral upgrade", "yellow", null, [], 0],
    ["TR 9", "Darth Vader", "Sith Lord", "Villain character", "blue", null, ["2 melee"], 1, "AW 10"],
    ["TR 10", "You Will", null, "Neutral event", "gray", null, [], 0],
  ],
  sets: [
    ["AW", "Awakenings", 174, "https://example.org/card/01"],
    ["TR", "Transformations", 18, null],
  ],
  slang: { overwrite: ["replace upgrade"], "flip a die": ["turn die"] },
};

/** @param {string[]} scripts any more that the page runs */
export function openBook(scripts = [], address = "") {
  openPage(["site/book.js", ...scripts], address);
  supply("data/book.js", BOOK);
  return Destiny.book();
}

export const SEARCH = [
  "vendor/minisearch-7.2.0.js",
  ...["words", "spelling", "query", "ranking"].map((name) => `search/${name}.js`),
];
