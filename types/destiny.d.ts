// The one global that the scripts share. site/core.js makes it, and each other script adds its part.

declare var Destiny: Site.Core & Site.Parts & Search.Parts & Playground.Parts & Tabletop.Parts & Decks.Parts;

declare namespace Site {
  /** What an element may hold. Whatever is empty or false is left out, apart from 0. */
  type Child = Node | string | number | false | null | undefined | Child[];
  type Attributes = Record<string, string | number | boolean | URL | null | undefined>;

  interface Core {
    root: URL;
    /** Each edition's short title by its name, oldest first. */
    editions: Map<string, string>;
    newest: string;
    /** The one on show: that of a link followed in this tab, or else the reader's own. */
    edition(): string;
    /** The one that the reader last picked. */
    ownEdition(): string;
    tabEdition(name?: string): string | null;
    preference(key: string, value?: string): string | null;
    load<Path extends string>(path: Path): Promise<Data.Supplied<Path>>;
    /** How a script of data hands it to `load`. */
    supply<Path extends string>(path: Path, data: Data.Supplied<Path>): void;
    /** The name is a tag and its classes, as in `p.notice`. */
    element<Tag extends keyof HTMLElementTagNameMap>(
      name: Tag | `${Tag}.${string}`,
      attributes?: Attributes,
      ...children: Child[]
    ): HTMLElementTagNameMap[Tag];
    fill(parent: Element, ...children: Child[]): void;
    select<Kind extends Element>(selector: string, kind: new () => Kind, within?: ParentNode): Kind;
    selectAll(selector: string, within?: ParentNode): HTMLElement[];
    closest(event: Event, selector: string): HTMLElement | null;
    isWithin(event: Event, part: Node): boolean;
    address(path: string): string;
    count(number: number, one: string, many?: string): string;
  }

  interface Brief {
    id: string;
    url: string;
    where: string;
    title: string;
  }

  interface Wording {
    editions: string[];
    title: string;
    text: string;
  }

  /** Its title and text are those of the edition that the reader has picked. */
  interface Entry extends Brief, Wording {
    isCard?: false;
    section: string | null;
    labels: Data.Label[];
    /** Every wording, if editions have different ones. */
    wordings: Wording[];
  }

  interface Card extends Brief {
    isCard: true;
    subtitle: string | null;
    color: string | null;
    text: string | null;
    sides: string[];
    rulings: number;
    /** For a reprint, the first printing. */
    original?: string;
  }

  type Item = Entry | Card;

  interface Book {
    items: Map<string, Item>;
  }

  type ShownFrame = Data.Frame & { refused?: boolean };

  type Player = HTMLElement & {
    show(frame: number): void;
    /** Show the last frame of a step. */
    showStep(step: number): void;
  };

  interface PlayerOptions {
    /** Is told the step of each frame shown, that of the next (Infinity at the end), and the frame's index. */
    onStep?(step: number | null, next: number, frame: number): void;
  }

  interface Parts {
    // book.js
    book(): Promise<Book>;
    brief(item: Item, mark?: (text: string) => Child): Child[];

    /** offline.js, in a browser that can keep files. Gives whether all of them were kept. */
    keepOffline?(paths: string[]): Promise<boolean>;

    Stories: {
      unpack(story: Data.PackedStory, cards: Data.ShownCards): Data.Story;
      frames(story: Data.Story): ShownFrame[];
      litSteps(steps: { isMove: boolean; isCheck: boolean }[], now: number | null, next: number): boolean[];
    };

    Table: Replay.Table & {
      // table.js
      parseSide(text: string): Protocol.Side;
      symbol(name: string): HTMLElement;
      die(side: Protocol.Side, color?: string | null): HTMLElement;
      // player.js
      player(story: Data.Story, options?: PlayerOptions): Player;
      cite(id: string): HTMLAnchorElement;
    };

    Reports: {
      OUTCOMES: (keyof Data.Tally)[];
      FAILURES: string[];
      parse(text: string): Data.Report;
      shorten(report: Data.Report, file: string): Data.ShortReport;
      /** A name for each, and no two alike. */
      namesOf(reports: Data.ShortReport[]): string[];
      partTitle(part: string): string;
      /** An empty edition or part stands for all of them. */
      tally(report: Pick<Data.Report, "scores">, edition: string, part: string): Data.Tally;
      entriesWith(report: Data.ShortReport, edition: string, verdicts: string[]): string[];
      /** What the first passes and the second ran but does not, with the second's verdict. */
      passedOnlyBy(one: Data.ShortReport, other: Data.ShortReport, edition: string): Data.ScenarioVerdict[];
      /** How many cases are in one report and not in the other. */
      unshared(one: Data.ShortReport, other: Data.ShortReport, edition: string): number;
    };
    EnginePairs: {
      entryLink(id: string): HTMLElement;
      /** `key` names the list in `opened`. Items that a function gives are made only when it is opened. */
      folded(
        key: string,
        summary: string,
        opened: Set<string>,
        items: HTMLElement[] | (() => HTMLElement[]),
      ): HTMLElement;
      lists(pair: Data.ShortReport[], names: string[], edition: string, opened: Set<string>): Child[];
    };
  }
}
