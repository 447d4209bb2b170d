// The deck page. What Python sends is in destiny_rules.playground.deck_calls and site/decks/deck_page.py.

declare namespace Decks {
  type Verdict = "legal" | "illegal" | "unreadable";

  interface Row {
    line: number | null;
    name: string | null;
    verdict: Verdict;
    points: number | null;
    reasons: string[];
  }

  interface ListedCard {
    ref: string;
    original: string;
    name: string;
    listed_as: string;
    number: number;
    is_later: boolean;
  }

  interface Fault {
    message: string;
    entry: string;
    cards: Record<string, string>;
  }

  interface Read {
    headline: string;
    notes: string[];
    faults: Fault[];
    team: ListedCard[];
    battlefields: ListedCard[];
    deck: ListedCard[];
    aside: ListedCard[];
    text: string;
  }

  interface Problem {
    line: number;
    message: string;
    candidates: [label: string, description: string][];
  }

  interface SheetWording {
    editions: string[];
    title: string;
    text: string;
  }

  interface SheetEntry {
    url: string;
    /** The entry's own comes first. */
    wordings: SheetWording[];
    sources: string[];
    labels: Data.Label[];
    is_erratum: boolean;
    subject: string | null;
    cards: string[];
  }

  interface SheetData {
    /** Each one's title by its name. */
    editions: Record<string, string>;
    entries: SheetEntry[];
    other_faces: Record<string, string[]>;
    unlisted_errata: string[];
  }

  /** A file, or a text that was pasted. It may hold several lists. */
  interface Source {
    label: string;
    text: string;
    /** Why it was not even read as text. */
    refusal: string | null;
    /** Null until it has been checked in the chosen format. */
    rows: Row[] | null;
  }

  /** An entry, and the cards of the deck that it names. */
  interface Touch<Card = ListedCard> {
    entry: SheetEntry;
    /** That of the edition picked. */
    wording: SheetWording;
    cards: Card[];
  }

  interface Parts {
    Shelf: {
      source(label: string, text?: string, refusal?: string | null): Source;
      isBlank(source: Source): boolean;
      freeLabel(sources: Source[], stem: string): string;
      totals(sources: Source[]): string;
      store(sources: Source[], shown: number): void;
      stored(): { sources: Source[]; shown: number } | null;
      link(text: string, format: string): string;
      shared(hash: string): { text: string; format: string } | null;
    };
    rulingsFor<Card extends Pick<ListedCard, "original" | "is_later">>(
      cards: Card[],
      data: SheetData,
      edition: string,
    ): { errata: Touch<Card>[]; rulings: Touch<Card>[]; mentions: Touch<Card>[]; unlisted: Card[]; later: Card[] };
    DeckVerdict: {
      cardLink(ref: string, name: string): HTMLElement;
      read(read: Read, row: Row, label: string): Site.Child;
      unread(
        problems: Problem[],
        actions: { onChoose(problem: number, candidate: number): void; onShow(problem: Problem): void },
      ): Site.Child;
      refused(message: string): Site.Child;
      row(row: Row, label: string, isShown: boolean): HTMLButtonElement;
    };
    /** With no data, it says that the rulings could not be loaded. */
    deckSheet(read: Read, data: SheetData | null): Site.Child;
  }
}
