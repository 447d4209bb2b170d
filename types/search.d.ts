// What the scripts of docs/assets/search/ add to `Destiny`.

/** The copy in docs/assets/vendor/. The package of the same version is installed for its types. */
declare var MiniSearch: typeof import("minisearch").default;

declare namespace Search {
  interface Words {
    ARTICLES: Set<string>;
    FILLER: Set<string>;
    IRREGULAR: Map<string, string>;
    words(text: string): string[];
    joined(text: string): string[];
    stem(word: string): string;
    stems(words: string[]): string[];
    terms(text: string): string[];
    refTerm(ref: string): string;
    isMinor(word: string): boolean;
    remembered<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result;
  }

  interface Spelling {
    stems: Set<string>;
    learn(words: string[]): void;
    has(word: string): boolean;
    completions(start: string): string[];
    within(typed: string, edits: 1 | 2): Set<string>;
    nearest(typed: string): string[];
    base(word: string): string | undefined;
    halves(word: string): string[] | undefined;
  }

  interface SpellingClass {
    new (): Spelling;
    /** Whether the two sound alike or have the same letters. */
    isSlip(typed: string, word: string): boolean;
  }

  type Guess = [word: string, trust: number];

  interface Token {
    typed: string;
    spellings: Guess[];
    isDoubtful?: boolean;
  }

  interface Reading {
    terms: string[];
    /** From 0 to 1. */
    trust: number;
  }

  interface Idea {
    typed: string;
    readings: Reading[];
    importance: number;
    /** It was respelt, but may be a word that the book lacks. */
    isDoubtful?: boolean;
  }

  interface Named {
    items: Site.Item[];
    /** A card that exists, and has no page. */
    absent?: { ref: string; url: string | null };
  }

  interface Found extends Named {
    unknown: string[];
    isMatch(word: string): boolean;
  }

  interface Finder {
    find(query: string): Found;
  }

  interface Parts {
    Words: Words;
    Spelling: SpellingClass;
    QueryReader: new (
      texts: string[],
      cards: Site.Card[],
      slang: Site.Book["slang"],
    ) => { ideas(query: string): Idea[] };
    Search: new (book: Site.Book) => Finder;
    // box.js
    search(): Promise<Finder>;
    searchFiles: string[];
  }
}
