// The parts of docs/protocol.md, and of the exported cases, that our JavaScript reads.

declare namespace Protocol {
  type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

  interface Side {
    symbol: string | null;
    /** Null for X. */
    value: number | null;
    modifier: boolean;
    cost: number;
    indirect_cost: number;
  }

  interface Facts {
    title: string;
    color: string;
    health: number | null;
    sides: Side[];
    subtitle?: string | null;
    type?: string;
    affiliation?: string;
    unique?: boolean;
    cost?: number | null;
    subtypes?: string[];
    reprint_of?: string | null;
  }

  interface UnderWay {
    text: string;
    /** For an event that waits for abilities to resolve, a word for its kind. */
    interrupted: string | null;
    targets: string[];
  }

  interface Player {
    id: number;
    resources: number;
    hand: string[];
    deck: string[];
    discard: string[];
    eliminated?: boolean;
  }

  interface Card {
    id: string;
    ref: string;
    type: string;
    owner: number;
    controller: number;
    zone: "play" | "hand" | "deck" | "discard" | "set-aside" | "under" | "outside" | "queue";
    host?: string | null;
    piloting?: string | null;
    damage: number;
    shields: number;
    resources: number;
    charm: number;
    exhausted?: boolean;
    defeated?: boolean;
    detected?: boolean;
    facedown?: boolean;
  }

  interface Die {
    id: string;
    ref: string;
    owner: number;
    card?: string | null;
    place: "card" | "pool" | "held" | "set-aside" | "outside";
    pool?: number | null;
    side?: number | null;
    holder?: string | null;
  }

  interface Position {
    format: string;
    round: number;
    phase: "setup" | "action" | "upkeep";
    turn?: number | null;
    battlefield?: string | null;
    battlefield_controller?: number | null;
    extra_actions: number[];
    players: Player[];
    cards: Card[];
    dice: Die[];
  }

  interface State extends Position {
    winners: number[];
    seats?: number[];
    claimed?: number[];
  }

  type Choices = { card?: string }[][];

  interface Answer {
    kind: string;
    player?: number;
    source?: string;
    choices?: Choices;
  }

  interface ResolvedDie {
    die: string;
    modifiers: string[];
    as: string | null;
    choices: Choices;
  }

  interface Resolve {
    kind: "resolve";
    player: number;
    dice: ResolvedDie[];
    answers: Answer[];
  }

  type Move = Resolve | { kind: "play" | "activate" | "reroll" | "action" | "claim" | "pass" | "decline" | "set-up" };

  interface TableRequest {
    type: "state" | "traits" | "view" | "legality" | "moves";
    cards: Record<string, Facts>;
    position: Position;
    moves: Move[];
  }

  type Request = { type: "hello" } | TableRequest;

  interface Reply {
    type: string;
    reason?: string;
    move?: number;
    answer?: number | null;
    cause?: string;
    [field: string]: unknown;
  }

  interface Hello extends Reply {
    editions: string[];
    mechanics: string[];
    cards: string[];
    gaps?: string[];
  }

  /** What each test of a check compares: the value in the reply, and the value in the check. */
  interface Tests {
    is(actual: Json, value: Json): boolean;
    "is-not"(actual: Json, value: Json): boolean;
    among(actual: Json, value: Json[]): boolean;
    length(actual: Json[], value: number): boolean;
    "same-items"(actual: Json[], value: Json[]): boolean;
    "has-all"(actual: Json[], value: Json[]): boolean;
    "has-none"(actual: Json[], value: Json[]): boolean;
    "starts-with"(actual: Json[], value: Json[]): boolean;
    "ends-with"(actual: Json[], value: Json[]): boolean;
    count(actual: Json[], value: { where: Json; count: number }): boolean;
  }

  /** A table, or a player, card or die on it, with whichever fields the engine tracks. */
  type Row = Record<string, Json>;

  interface Check {
    path: (string | number)[];
    test: keyof Tests;
    value: Json;
  }

  interface Control {
    mechanics: string[];
    gaps: string[];
    moves: Move[];
    position?: Position;
  }

  interface Probe {
    request: Pick<TableRequest, "type" | "moves">;
    refusal: { move: number; answer: number | null } | null;
    checks: Check[];
    controls?: Control[];
    table?: number;
  }

  interface Case {
    id: string;
    edition: string;
    status: "official" | "house" | "proposed";
    needs: { mechanics: string[]; cards: string[] };
    gaps?: string[];
    position: string;
    texts: Record<string, string>;
    probes: Probe[];
  }

  interface Suite {
    protocol: number;
    defaults: Record<string, string>;
    switches: Record<string, Record<string, string>>;
    cards: Record<string, Facts>;
    positions: Record<string, Position>;
    cases: Case[];
    tables?: Row[];
  }
}
