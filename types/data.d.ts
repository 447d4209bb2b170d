// What Python hands to the scripts. Each type names the function that writes it.

declare namespace Data {
  /** What `Destiny.load` gives for each script of the site. */
  type Supplied<Path> = Path extends "data/book.js"
    ? Book
    : Path extends "data/search.js"
      ? Clues
      : Path extends "data/phrases.js"
        ? Phrases
        : Path extends `data/replays/${string}`
          ? Replays
          : Path extends `data/scenarios/${string}`
            ? Starts
            : Path extends "data/deck-rulings.js"
              ? Decks.SheetData
              : Path extends "data/table-cards.js"
                ? Tabletop.CardData
                : unknown;

  type Label = "house" | "proposed";

  type EntryRow = [
    id: string,
    title: string,
    text: string,
    editions: string[],
    labels: Label[],
    wordings?: [editions: string[], title: string, text: string][],
  ];
  type CardRow = [
    ref: string,
    title: string,
    subtitle: string | null,
    kind: string,
    color: string | null,
    text: string | null,
    sides: string[],
    rulings: number,
    /** For a reprint, the first printing. That comes before it, and has the text. */
    original?: string,
  ];

  /** `briefs` in site/search/briefs.py */
  interface Book {
    topics: [page: string, where: string, section: string | null, entries: EntryRow[]][];
    cards: CardRow[];
  }

  /** Rules that govern a card for one reason, and how many cards share the reason. */
  type Ground = [rules: string[], sharing: number];

  /** `lexicon` in site/search/lexicon.py, which says what each holds. Words have spaces between. */
  interface Lexicon {
    forms: Record<string, string>;
    titles: Record<string, number[]>;
    slang: Record<string, string[]>;
    nicknames: Record<string, string[]>;
    spellings: string;
  }

  /** `clues` in site/search/clues.py */
  interface Clues extends Lexicon {
    entries: [
      id: string,
      terms: string[],
      questions: string,
      other: string,
      subject: string | null,
      cards: string[],
      onTable: string,
    ][];
    cards: [ref: string, ownRules: string[], aspects: number[]][];
    index: Record<string, string>;
    aspects: Ground[];
    sets: [code: string, name: string, size: number, database: string | null][];
  }

  /** `phrases` in site/playground/phrases.py. A part in braces is a slot. */
  interface Phrases {
    sentences: { parts: string[]; phase: string; takes: Record<number, Takes> }[];
    slots: Record<string, { items: string[][]; joiners: string[] }>;
    cards: [
      ref: string,
      title: string,
      subtitle: string | null,
      type: string,
      color: string,
      sides: string[],
      isPlayed: boolean,
      kinds?: string[],
    ][];
  }

  /** `Takes` in site/playground/kinds.py */
  interface Takes {
    kinds?: string[];
    adds?: "always" | "if new";
    words?: string[];
  }

  /** `playground_files` in site/playground/data.py, by the id of the scenario. */
  type Starts = Record<string, { text: string; subject: string | null }>;

  interface Frame extends Replay.Roles {
    /** The index of the step that led here, or null for the opening position. */
    step: number | null;
    text: string;
    rule: string | null;
    queue: string[];
    /** Such as `Dealt`, `Choice` or `NoEffect`. */
    kind?: string | null;
    state: Protocol.State;
  }

  /** `tell` in destiny_steps/story.py */
  interface Story {
    names: Record<string, string>;
    cards: Record<string, Protocol.Facts>;
    /** By ref, what each card does in the edition played. */
    summaries?: Record<string, string | undefined>;
    frames: Frame[];
    refusals: { step: number; text: string; rule: string | null }[];
  }

  /** The fields that differ from the frame before. Null takes one away. */
  type Changes = { [key: string]: Protocol.Json };

  /** `pack` in site/replays/packing.py */
  interface PackedStory extends Pick<Story, "names" | "refusals"> {
    /** Whatever is empty is left out of a frame, and its `under_way` are indices into the story's. */
    frames: (Pick<Frame, "step" | "text"> &
      Partial<Omit<Frame, "state" | "under_way">> & { under_way?: number[]; changes?: Changes })[];
    under_way?: Protocol.UnderWay[];
  }

  type ShownCards = Record<string, Protocol.Facts & { summary?: string }>;

  /** `_play` in site/replays/__init__.py */
  interface Replays {
    cards: ShownCards;
    /** A version's `cards` are, by edition, those that read otherwise than above. */
    stories: Record<string, { editions: string[]; story: PackedStory; cards?: Record<string, ShownCards> }[]>;
  }

  type Tally = Record<"passed" | "failed" | "differs" | "unsupported", number>;

  interface Score extends Omit<Tally, "differs"> {
    part: string;
    edition: string;
    differs?: number;
  }

  /** As much of a report of `destiny-rules test --json` as is read. */
  interface Report {
    engine: { name: string; version?: string | null };
    book: string;
    scores: Score[];
    cases: { id: string; edition: string; status: string; verdict: string }[];
    whole_table?: boolean;
    undeclared?: Record<string, number>;
  }

  /** `ShortReport` in site/guides/engines.py. */
  interface ShortReport extends Pick<Report, "engine" | "book" | "scores"> {
    file: string | null;
    whole_table: boolean;
    undeclared: string[];
    verdicts: [verdict: string, editions: string[], scenarios: string[]][];
    passes_the_rest: boolean;
  }

  /** Some editions of a scenario, with one verdict in them all. */
  interface ScenarioVerdict {
    scenario: string;
    editions: string[];
    verdict: string;
  }

  interface Option {
    text: string;
    label?: string;
    side?: Protocol.Side;
  }

  interface Picking {
    text: string;
    about: string | null;
    options: Option[];
    least: number;
    most: number;
  }

  interface Sharing {
    text: string;
    options: { text: string; least: number; most: number }[];
    total: number;
  }

  /** `question_of` in playground/questions.py */
  type Question = Picking | Sharing;

  /** `unstated_rolls` in playground/rolls.py */
  interface Roll {
    die: string;
    color: string;
    sides: string[];
  }

  type Outcome = "agrees" | "played" | "asks" | "awaits" | "disagrees" | "refused" | "unused" | "crashed";

  /** `Fix` in playground/fixes/offers.py */
  interface Fix {
    label: string;
    note: string;
    text: string;
    line: number;
    isRemoval: boolean;
  }

  interface Mendable {
    line: number;
    message: string;
    fixes: Fix[];
  }

  /** A text with faults, or with no scenario. */
  interface Unplayed {
    faults: Mendable[];
    outcome?: undefined;
  }

  interface Played {
    faults: [];
    scenarios: { name: string; line: number }[];
    current: number;
    steps: { text: string; line: number }[];
    edition: string;
    outcome: Outcome;
    outcomes: Record<string, Outcome>;
    line: number | null;
    message: string;
    expected: string | null;
    actual: string | null;
    reason: string | null;
    rule: string | null;
    question: Question | null;
    rolls: Roll[];
    story: Story | null;
    fixes: Fix[];
    warnings: Mendable[];
  }

  /** `examine` in playground/trial.py */
  type Examined = Unplayed | Played;

  interface Problem {
    field?: string;
    message: string;
  }

  interface ProposedFile {
    name: string;
    content: string;
    label: "proposed" | "disputed" | "awaiting";
  }

  /** `propose` in playground/proposal.py */
  type Proposed = { problems: Problem[] } | ({ problems: [] } & ProposedFile);

  /** What playground/calls.py takes and gives. */
  interface Calls extends Tabletop.Calls {
    examine: { takes: { text: string; edition: string; line: number }; gives: Examined };
    answer: { takes: { text: string; edition: string; line: number; picks: number[] }; gives: string };
    roll: { takes: { text: string; line: number; die: string; side: string }; gives: string };
    propose: { takes: { text: string } & Playground.Words; gives: Proposed };
    decodeFile: { takes: { content: string }; gives: { text: string; refusal: string | null } };
    listRows: { takes: { text: string; format: string }; gives: Decks.Row[] };
    describeList: {
      takes: { text: string; format: string; index: number };
      gives: Decks.Read | { problems: Decks.Problem[] };
    };
    mendList: { takes: Calls["describeList"]["takes"] & { problem: number; candidate: number }; gives: string };
  }
}
