// What the scripts of docs/assets/playground/ add to `Destiny`.

declare namespace Playground {
  /** What the author writes about a scenario. */
  interface Words {
    title: string;
    answer: string;
    source: string;
    subject: string | null;
  }

  type Draft = Partial<{ text: string } & Words>;

  interface Card {
    ref: string;
    title: string;
    subtitle: string | null;
    type: string;
    color: string;
    sides: string[];
    isPlayed: boolean;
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

  type Slot = "draft" | "earlier-draft";

  interface Parts {
    Completion: new (phrases: Data.Phrases) => Completion;
    Editor: new (frame: HTMLElement, listeners: EditorListeners) => Editor;
    Proposal: new (form: HTMLFormElement, result: HTMLElement, options: ProposalOptions) => Proposal;
    Verdict: new (box: HTMLElement, actions: VerdictActions) => Verdict;
    Drafts: {
      stored(slot: Slot): Draft | null;
      store(slot: Slot, draft: Draft | null): void;
      putBy(wanted: Draft): void;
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
      isStarted(): boolean;
    };
    Question: {
      choice(question: Data.Question, onAnswer: OnAnswer): HTMLElement;
      roll(roll: Data.Roll, onRoll: OnRoll): HTMLElement;
    };
    Story: {
      show(stage: HTMLElement, list: HTMLElement, story: Data.Story, steps: Data.Played["steps"]): void;
    };
  }
}
