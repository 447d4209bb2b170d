// What the scripts of docs/assets/playground/ add to `Destiny`.

declare namespace Playground {
  /** What the author writes about a scenario. */
  interface Words {
    title: string;
    answer: string;
    source: string;
    subject: string | null;
  }

  /** `table` is JSON that the table writes. It is kept with the draft, and never put in a link. */
  type Draft = Partial<{ text: string; table: string } & Words>;

  interface Card {
    ref: string;
    title: string;
    subtitle: string | null;
    type: string;
    color: string;
    sides: string[];
    isPlayed: boolean;
    /** Its type, and what else a sentence may ask of it. */
    kinds: string[];
    /** As a step names it, with its number. */
    name: string;
    /** All by which it may be looked up, with a space around each word. */
    words: string;
    folded: string;
    /** It is on the table without being named. */
    isDefault?: boolean;
  }

  interface Details {
    hint?: string;
    note?: string;
    color?: string;
    side?: string;
  }

  interface Suggestion extends Details {
    /** The column from which `text` replaces the line. */
    from: number;
    text: string;
  }

  interface Suggestions {
    options: Suggestion[];
    complete: boolean;
    wantsCard?: boolean;
  }

  interface Completion {
    cardsIn(text: string): Card[];
    suggest(before: string): Suggestions;
  }

  interface EditorListeners {
    /** Hears of typing. */
    onChange(): void;
    /** Hears of the caret moving, or the suggestions closing. */
    onRest(): void;
  }

  interface Editor {
    input: HTMLTextAreaElement;
    completion: Completion | null;
    text: string;
    readonly line: number;
    readonly isMidStep: boolean;
    moveTo(line: number): void;
    mark(marks: Map<number, string>): void;
    suggest(options?: { unasked?: boolean }): void;
  }

  interface ProposalOptions {
    repository: string | undefined;
    make(words: Words): Promise<Data.Proposed>;
    onChange(): void;
  }

  interface Proposal {
    get words(): Words;
    set words(words: Partial<Words>);
    offerSubjects(cards: Card[]): void;
    withdraw(): void;
  }

  /** The picks are those that `answer` in playground/questions.py takes. */
  type OnAnswer = (picks: number[]) => void;
  type OnRoll = (die: string, side: string) => void;

  interface VerdictActions {
    goTo(line: number): void;
    showScenario(line: number): void;
    showEdition(name: string): void;
    leaveOut(editions: string[]): void;
    /** Put this text in the editor, as a change that can be taken back. */
    rewrite(text: string, line: number): void;
    answer: OnAnswer;
    roll: OnRoll;
  }

  type Tone = "idle" | "loading" | "good" | "asking" | "bad";

  interface Verdict {
    note(tone: Tone, title: string, text: string, ...followUp: Site.Child[]): void;
    show(report: Data.Examined): void;
  }

  interface Shelved {
    id: string;
    draft: Draft;
    /** When it last changed. */
    time: number;
  }

  type StorageTrouble = "full" | "refused";

  interface DraftShelf {
    own: Shelved | null;
    unkept: Map<string, Shelved>;
    trouble: StorageTrouble | null;
    /** The newest first. */
    list(): Shelved[];
    /** Leave the tab's draft on the shelf, and work on this one, or on one that is not shelved yet. */
    take(chosen: Shelved | null): void;
    startBlank(): void;
    save(draft: Draft): void;
    part(): boolean;
    add(one: Shelved): Shelved;
    remove(id: string): void;
  }

  /** The values of `?card=` and `#deck=`, as the address has them. */
  interface Seed {
    card?: string;
    deck?: string;
  }

  /** Put this draft on the page. It is null for a reader who has none and has asked for none. */
  type Load = (draft: Draft | null, seed: Seed) => void;

  interface Keeping {
    /** Load what the address asks for, or else the tab's draft, or else the newest. */
    arrive(): Promise<void>;
    changed(draft: Draft): void;
    startAnother(): void;
    /** The next change starts another draft. */
    leaveOnShelf(): void;
    /** Keep the reader from writing until a draft has been opened. */
    hold(isHeld: boolean): void;
  }

  interface DraftListActions {
    open(chosen: Shelved): void;
    remove(chosen: Shelved): void;
    restore(removed: Shelved): void;
  }

  interface ExaminerListeners {
    /** Have the table and the verdict follow the text, now or after a pause. */
    follow(): void;
    soon(): void;
    rewrite(text: string, line: number): void;
    tell(report: Data.Played | null): void;
  }

  interface Examiner {
    readonly isStale: boolean;
    /** Whether the verdict is that of this text, edition and caret. */
    readonly isCurrent: boolean;
    outdate(): void;
    examine(): Promise<void>;
  }

  interface History {
    earlier: Draft[];
    undone: Draft[];
    clear(): void;
    remember(): void;
    rememberUndone(): void;
    settle(): void;
    typed(): void;
    undo(): Draft | undefined;
    redo(): Draft | undefined;
  }

  interface Parts {
    History: new (now: () => Draft) => History;
    Examiner: new (editor: Editor, listeners: ExaminerListeners) => Examiner;
    Completion: new (phrases: Data.Phrases) => Completion;
    Editor: new (frame: HTMLElement, listeners: EditorListeners) => Editor;
    Proposal: new (form: HTMLFormElement, result: HTMLElement, options: ProposalOptions) => Proposal;
    Verdict: new (box: HTMLElement, actions: VerdictActions) => Verdict;
    DraftShelf: new () => DraftShelf;
    DraftList: new (
      dialog: HTMLDialogElement,
      shelf: DraftShelf,
      actions: DraftListActions,
    ) => { show(): void; draw(): void };
    Keeping: new (load: Load) => Keeping;
    Drafts: {
      read(value: unknown): Draft;
      isEmpty(draft: Draft): boolean;
      areSame(one: Draft, other: Draft): boolean;
      label(draft: Draft): string;
      askedBy(address: { search: string; hash: string }): ({ shared?: Draft; from?: string } & Seed) | null;
      withoutAsking(address: string): string;
      link(draft: Draft): string;
      shared(hash: string): Draft | null;
      variation(id: string): Promise<{ draft: Draft; entry: Site.Item } | null>;
    };
    Engine: {
      call<Name extends keyof Data.Calls>(
        name: Name,
        values: Data.Calls[Name]["takes"],
        patienceMs?: number,
      ): Promise<Data.Calls[Name]["gives"]>;
      /** Why the engine cannot run on this copy of the site, if it cannot. */
      obstacle: string | false;
      isReady(): boolean;
    };
    Question: {
      choice(question: Data.Question, onAnswer: OnAnswer): HTMLElement;
      roll(roll: Data.Roll, onRoll: OnRoll): HTMLElement;
    };
    Story: {
      show(
        list: HTMLElement,
        report: Data.Played,
        actions: { lookBack(player: HTMLElement): void; goBack(step: number): void },
      ): void;
      showUnderWay(list: HTMLElement, play: Tabletop.Play): void;
    };
  }
}
