// What the scripts of docs/assets/search/ add to `Destiny`.

declare namespace Search {
  interface Words {
    ARTICLES: Set<string>;
    FILLER: Set<string>;
    IRREGULAR: Map<string, string>;
    words(text: string): string[];
    titleWords(title: string): string[];
    joined(text: string): string[];
    stem(word: string): string;
    stems(words: string[]): string[];
    terms(text: string): string[];
    isMinor(word: string): boolean;
    /** The same record, in which a typed `constructor` finds nothing inherited. */
    table<Value>(record: Record<string, Value>): Record<string, Value>;
    remembered<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result;
  }

  interface Spelling {
    hasTerm(term: string): boolean;
    learn(words: string[], uses?: (word: string) => number): void;
    has(word: string): boolean;
    completions(start: string): string[];
    within(typed: string, edits: 1 | 2): Set<string>;
    nearest(typed: string): string[];
    base(word: string): string | undefined;
    halves(word: string): string[] | undefined;
  }

  interface Entry extends Site.Entry {
    /** Of the glossary, that it defines. */
    terms: string[];
    /** One a line. */
    questions: string;
    /** What its scenarios and the links to it call it, one a line. */
    other: string;
    /** The card that it is about. Here and below, a card is its first printing's ref. */
    subject: string | null;
    /** Those that it links. */
    cards: string[];
    /** Those that only its scenarios have, with commas between. */
    onTable: string;
  }

  /** A first printing. */
  interface Card extends Site.Card {
    grounds(): Data.Ground[];
  }

  type Item = Entry | Card;

  interface CardSet {
    code: string;
    name: string;
    size: number;
    database: string | null;
  }

  interface Index {
    items: Item[];
    /** By the numbers that the data has for them. */
    places: (Item | undefined)[];
    packed: Data.Clues["index"];
    forms: Data.Lexicon["forms"];
    hits(term: string): Map<Item, number>;
    uses(word: string): number;
    rarity(count: number): number;
    weight(term: string): number;
  }

  type Guess = [word: string, trust: number];

  interface Token {
    typed: string;
    spellings: Guess[];
    /** The word that it was taken for, if it is a slip. */
    respelt?: string;
    /** The 2 of Vader2. */
    version?: number;
  }

  interface Reading {
    terms: string[];
    /** From 0 to 1. */
    trust: number;
    isSlang?: boolean;
    /** It is small words run together. */
    isByChance?: boolean;
  }

  interface Idea extends Token {
    readings: Reading[];
    importance: number;
  }

  /** A run of a query's words, without the one at `to`. */
  interface Span {
    from: number;
    to: number;
  }

  interface TitleMatch extends Span {
    /** In each term of the title that was met. */
    trust: Map<string, number>;
    /** How many words told it, and what share of the title they are. */
    told: number;
    share: number;
    isWhole: boolean;
    /** One word stands for it all. */
    isAbbreviated: boolean;
    /** A word of the card's subtitle or set stands beside it. */
    isHinted: boolean;
  }

  interface Sighting extends Span {
    card: Card;
    sureness: number;
  }

  interface Mention extends Span {
    sureness: number;
    /** The sureness of each card that it may be of, by ref. */
    cards: Map<string, number>;
  }

  interface Mentions {
    /** Every printing. */
    cards: Site.Card[];
    byRef: Map<string, Card>;
    codes: Map<string, string>;
    numbered(key: string): string | undefined;
    isOfPerson(term: string): boolean;
    within(ideas: Idea[]): Mention[];
  }

  interface Part extends Idea {
    scores: Map<Item, number>;
    best: number;
    isName: boolean;
    /** Its weight, shared between what is asked and the name of a card. */
    asking: number;
    naming: number;
  }

  interface Inquiry {
    mentions: Mention[];
    parts: Part[];
    terms: Set<string>;
    size: number;
    isNameAlone: boolean;
    /** It names one card, and asks only what the card's page tells. */
    isOnFacts: boolean;
    governing: Map<string, number>[];
    governs(item: Item): number[];
    share(test: (part: Part) => number | boolean): number;
    naming(refs: string[]): number[];
  }

  interface Weighed {
    item: Item;
    signals: Record<string, number>;
    score: number;
  }

  interface Named {
    items: Site.Item[];
    /** A card that exists, and has no page. */
    absent?: { ref: string; url: string | null };
  }

  interface Found extends Named {
    /** The cards that are asked about, each followed by the other versions that may be meant. */
    cards: Site.Card[][];
    respelt: [typed: string, word: string][];
    unknown: string[];
    isPoor: boolean;
    /** Those of the named cards that a rule governs. */
    governedBy(item: Site.Item): Site.Card[];
    isMatch(word: string): boolean;
  }

  interface Finder {
    book: Site.Book;
    reader: InstanceType<Parts["QueryReader"]>;
    question(query: string): Inquiry;
    weigh(question: Inquiry): Weighed[];
    find(query: string): Found;
  }

  interface Parts {
    Words: Words;
    Index: new (book: Site.Book, clues: Data.Clues) => Index;
    Spelling: { new (hasTerm: Spelling["hasTerm"]): Spelling; isWithin(a: string, b: string, edits: number): boolean };
    QueryReader: new (index: Index, cards: Mentions, lexicon: Data.Lexicon) => { ideas(query: string): Idea[] };
    Titles: {
      /** As much of a card's title as stands at `start`, with any words of its subtitle or set beside it. */
      follow(card: Site.Card, ideas: Idea[], start: number): TitleMatch | undefined;
    };
    Mentions: new (book: Site.Book, index: Index, sets: CardSet[], titles: Data.Lexicon["titles"]) => Mentions;
    Inquiry: new (ideas: Idea[], mentions: Mention[], index: Index, byRef: Map<string, Card>) => Inquiry;
    Signals(item: Item, question: Inquiry, index: Index): Weighed["signals"];
    WEIGHTS: Record<string, number>;
    named(query: string, book: Site.Book, sets: CardSet[]): Named;
    Search: new (book: Site.Book, clues: Data.Clues) => Finder;
    Results: {
      verdict(found: Found): Site.Child;
      cards(found: Found): Site.Child;
      item(item: Site.Item, found: Found): HTMLElement;
    };
    // start.js
    search(): Promise<Finder>;
    searchFiles: string[];
  }
}
