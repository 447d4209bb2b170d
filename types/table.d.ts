// What the scripts of docs/assets/playground/table/ add to `Destiny`, and what the engine tells them.

declare namespace Tabletop {
  type CardRow = [
    ref: string,
    title: string,
    subtitle: string | null,
    type: string,
    color: string,
    sides: string[],
    health: number | null,
    mostDice: number,
    /** It is a reprint, a back or a made-up card, and is offered last. */
    isSecondary: boolean,
  ];

  /** data/table-cards.js, from site/playground/table_cards.py. */
  interface CardData {
    cards: CardRow[];
    standIn: string;
    filler: string;
    battlefield: string;
    deckSize: number;
  }

  interface Printing extends Protocol.Facts {
    ref: string;
    type: string;
    mostDice: number;
    isSecondary: boolean;
  }

  interface Box {
    defaults: Omit<CardData, "cards">;
    byRef: Record<string, Printing>;
    /** Those whose words start as these do, the likeliest first. */
    find(query: string, preferred?: Set<string>): Printing[];
  }

  interface Card extends Protocol.Card {
    other_face: string | null;
    bought_dice: number;
    notes?: { card?: string }[];
  }

  /** `Layout` in destiny_steps/writing/layout.py. */
  interface Layout {
    position: Omit<Protocol.Position, "cards"> & { cards: Card[] };
    unnamed: string[];
    as_printed: string[];
  }

  type Pile = "hand" | "deck" | "discard";
  type Token = "damage" | "shields" | "resources" | "charm";

  interface Place {
    zone: Protocol.Card["zone"];
    host?: string;
    defeated?: boolean;
  }

  /** Changes a layout in place. */
  interface Arrangement {
    layout: Layout;
    card(id: string): Card | undefined;
    /** With "the second" and the like, where its player has several in play. */
    title(card: Protocol.Card): string;
    diceOf(id: string): Protocol.Die[];
    /** The cards that a player's upgrade or downgrade could be on. */
    hostsFor(type: string, player: number): Card[];
    add(ref: string, player: number, place?: Place, dice?: number): Card;
    remove(id: string): void;
    move(id: string, place: Place): void;
    change(id: string, fields: Partial<Card>): void;
    setDiceCount(id: string, count: number): void;
    /** Null puts it back on its card. */
    showSide(die: string, side: number | null): void;
    /** Add or take away cards that have no name in the text. */
    resize(player: number, pile: Pile, size: number): void;
    giveBattlefield(player: number): void;
    /** The ids of a player's characters and plots. */
    teamOf(player: number): string[];
    addTeam(list: PastedList, read: Team): void;
    label(): string;
  }

  // What playground/table/ gives.

  interface Option {
    label: string;
    kind: string;
    things: string[];
    side: Protocol.Side | null;
  }

  interface Decision {
    kind: string;
    prompt: string;
    options: Option[];
    source: string | null;
    rule: string | null;
  }

  interface Told extends Replay.Roles {
    text: string;
    rule?: string | null;
  }

  interface Fact {
    text: string;
    choices: string[];
    is_changed: boolean;
    stated: string | null;
  }

  interface Play {
    edition: string;
    cards: Record<string, Protocol.Facts>;
    names: Record<string, string>;
    summaries: Record<string, string>;
    before: Protocol.State;
    state: Protocol.State;
    decision: Decision | null;
    stuck_at: number | null;
    refusals: Record<string, { label: string; reason: string; rule: string | null }[]>;
    under_way: Told[];
    picks: number[];
    facts: Fact[];
    notice: string | null;
  }

  interface Sight {
    text: string;
    line: number;
    layout: Layout | null;
    problems: string[];
    is_shared: boolean;
    moves: number;
    play: Play | null;
  }

  interface Team {
    team: [ref: string, dice: number][];
    battlefield: string | null;
    cards: string[];
    problems: { message: string; mends: { label: string; text: string }[] }[];
  }

  type InText = { text: string; line: number };

  interface Calls {
    look: { takes: InText & { edition: string; picks: number[]; seed: number; by_chance: boolean }; gives: Sight };
    arrange: { takes: InText & { layout: Layout }; gives: { text: string; problems: string[]; dropped: number } };
    team: { takes: { text: string }; gives: Team };
    claim: { takes: InText & { old: string | null; new: string | null }; gives: string };
    takeBack: { takes: InText & { step: number | null }; gives: string };
  }

  // The scripts.

  type Mode = "set-up" | "play";

  interface PastedList {
    player: number;
    text: string;
    /** The ids of the team that the player had when it was pasted. */
    replaces: string[];
  }

  /** What a draft keeps of the table, as JSON. */
  interface Kept {
    version: 1;
    /** The editor's text, with which all this goes. */
    text: string;
    /** The text whose ids the layout has. */
    base: string;
    line: number;
    layout: Layout;
    /** Whether the layout has changes that the text lacks. */
    isAhead: boolean;
    /** Those that the engine has yet to read. */
    lists: PastedList[];
    mode: Mode;
    /** The options chosen in a move that the text lacks. */
    picks: number[];
    seed: number;
    label: string;
  }

  /** What the table needs of the page. */
  interface Page {
    text(): string;
    line(): number;
    /** Make what is on the page now something that Undo goes back to. */
    remember(): void;
    /** Or, as Undo is about to take it back, something that Redo does. */
    rememberUndone(): void;
    /** The table has changed, and with it the text if one is given. */
    changed(text?: string, line?: number): void;
    /** What can be undone or typed may have changed. */
    settled(): void;
    /** Ask the engine again, after it has failed. */
    retry(): void;
    undo(): void;
    showVerdict(): void;
  }

  interface Session {
    page: Page;
    box: Box;
    kept: Kept;
    sight: Sight | null;
    problems: string[];
    failure: string | null;
    /** The last list that could not be read, until the reader has been shown why. */
    unreadList: (PastedList & Pick<Team, "problems">) | null;
    /** Whether the problems all came of the latest change. */
    readonly isLastEditToBlame: boolean;
    /** What was wrong with a link, or went with a card that was taken off. */
    notice: string | null;
    /** Whether the text cannot be shown on the table. */
    isUnread: boolean;
    /** Cards of each player's pasted list, which the picker offers first. */
    listed: Map<number, Set<string>>;
    readonly arrangement: Arrangement;
    readonly canArrange: boolean;
    readonly isBusy: boolean;
    readonly canTakeBack: boolean;
    readonly saved: string | undefined;
    start(): void;
    /** Put on the table what a link from a card's page or the deck page brings. */
    sow(seed: Playground.Seed): void;
    forgetChoices(): void;
    load(saved?: string): void;
    follow(): Promise<void>;
    edit(change: (arrangement: Arrangement) => void): void;
    setMode(mode: Mode): void;
    bringList(player: number, text: string): void;
    choose(option: number): void;
    leaveToChance(): void;
    claim(old: string | null, next: string | null): void;
    takeBack(step?: number): void;
  }

  interface Sheet {
    readonly isOpen: boolean;
    /** `draw` is called again whenever the table changes, and closes the sheet by giving null. */
    open(draw: () => { title: Site.Child; body: Site.Child } | null, kind?: string): void;
    redraw(): void;
    close(): void;
  }

  interface View {
    draw(): void;
    /** Show a story's player in the table's place. */
    lookBack(player: HTMLElement): void;
  }

  interface Parts {
    Tabletop: {
      // cards.js, arrangement.js, session.js
      Box: new (
        data: CardData,
      ) => Box;
      Arrangement: { new (layout: Layout, box: Box): Arrangement; blank(box: Box): Layout };
      Session: new (page: Page, box: Box, onChange: () => void) => Session;
      // controls.js
      button(words: Site.Child, onclick: () => void, attributes?: Site.Attributes): HTMLButtonElement;
      stepper(name: string, value: number, onChange: (value: number) => void, least?: number): HTMLElement;
      row(name: string, ...things: Site.Child[]): HTMLElement;
      /** Refill a part of the page, and keep the focus on the control that had it. */
      refill(part: HTMLElement, ...children: Site.Child[]): void;
      /** Let the second half of a double tap fall on nothing. */
      ignoreNextTap(): void;
      Sheet: new (dialog: HTMLDialogElement) => Sheet;
      // picker.js
      pick(session: Session, sheet: Sheet, player: number, host?: string): void;
      pasteList(session: Session, sheet: Sheet, player: number, unread?: Session["unreadList"]): void;
      // set-up.js
      playerTools(session: Session, sheet: Sheet, player: number): HTMLElement;
      arrangeCard(session: Session, sheet: Sheet, id: string): void;
      // play.js
      decision(session: Session, sheet: Sheet, play: Play): Site.Child;
      tap(session: Session, sheet: Sheet, play: Play, id: string): void;
      // claims.js
      claims(session: Session, facts: Fact[], part: HTMLElement): void;
      // view.js
      View: new (
        session: Session,
      ) => View;
    };
  }
}
