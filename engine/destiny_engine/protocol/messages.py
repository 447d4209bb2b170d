"""The type of every request and reply. A test holds each to its definition in the JSON Schema.

A message is a plain dictionary, so it goes to and from JSON as it is. docs/protocol.md gives the
meaning of each field.
"""

from collections.abc import Callable, Mapping
from typing import Literal, NotRequired, Required, TypedDict

from destiny_engine.facts import Affiliation, CardType, Color, Rarity, SideFields, Symbol
from destiny_engine.terms import DeckFormat, GameFormat, Phase, Place, Zone

# Cards

TextChoice = Literal["current", "printed", "blank", "optional"]


class CardFacts(TypedDict):
    title: str
    subtitle: str | None
    type: CardType
    affiliation: Affiliation
    color: Color
    rarity: Rarity
    unique: bool
    cost: int | None
    health: int | None
    parallel_die: str | None
    reprint_of: str | None
    subtypes: list[str]
    points: list[int]
    sides: list[SideFields]
    text: TextChoice


# The position


class PositionPlayer(TypedDict):
    id: int
    resources: int
    hand: list[str]
    deck: list[str]
    discard: list[str]


class PositionCard(TypedDict):
    id: str
    ref: str
    other_face: str | None
    type: CardType
    owner: int
    controller: int
    zone: Zone
    host: str | None
    piloting: str | None
    bought_dice: int
    damage: int
    shields: int
    resources: int
    charm: int
    exhausted: bool
    defeated: bool
    detected: bool
    facedown: bool
    notes: NotRequired[list["Atom"]]


class PositionDie(TypedDict):
    id: str
    ref: str
    owner: int
    card: str | None
    place: Place
    pool: int | None
    side: int | None
    holder: str | None


class PositionGame(TypedDict):
    format: GameFormat
    round: int
    phase: Phase
    turn: int
    battlefield: str | None
    battlefield_controller: int | None
    extra_actions: list[int]


class Position(PositionGame):
    players: list[PositionPlayer]
    cards: list[PositionCard]
    dice: list[PositionDie]
    deck_format: NotRequired[DeckFormat]


# Answers


class Atom(TypedDict, total=False):
    """One thing chosen. It has exactly one of these fields."""

    card: str
    die: str
    player: int
    side: SideFields
    option: int
    replacing: str
    number: int
    word: str


Choice = list[Atom]


class AbilitySource(TypedDict):
    source: str
    keyword: str | None


class UseAnswer(AbilitySource):
    kind: Literal["use"]
    player: int
    choices: list[Choice]


class DeclineAnswer(AbilitySource):
    kind: Literal["decline"]
    player: int


class ChooseAnswer(AbilitySource):
    kind: Literal["choose"]
    player: int
    choices: list[Choice]


class Share(TypedDict):
    card: str
    amount: int


class AssignAnswer(TypedDict):
    kind: Literal["assign"]
    player: int
    shares: list[Share]


class OrderAnswer(TypedDict):
    kind: Literal["order"]
    player: int
    first: AbilitySource
    then: AbilitySource


class RollAnswer(TypedDict):
    kind: Literal["roll"]
    die: str
    side: int


class RandomAnswer(TypedDict):
    kind: Literal["random"]
    picks: list[Atom]


class ShuffleAnswer(TypedDict):
    kind: Literal["shuffle"]
    player: int
    top: list[str]


class SeatAnswer(TypedDict):
    kind: Literal["seat"]
    players: list[int]


AbilityAnswer = UseAnswer | DeclineAnswer | ChooseAnswer
Answer = (
    AbilityAnswer
    | AssignAnswer
    | OrderAnswer
    | RollAnswer
    | RandomAnswer
    | ShuffleAnswer
    | SeatAnswer
)

# Moves


class _PlayersMove(TypedDict):
    player: int
    answers: list[Answer]


class PlayMove(_PlayersMove):
    kind: Literal["play"]
    card: str
    host: str | None
    replacing: str | None
    choices: list[Choice]


class ActivateMove(_PlayersMove):
    kind: Literal["activate"]
    card: str
    choices: list[Choice]


ResolvedDie = TypedDict(
    "ResolvedDie",
    {"die": str, "modifiers": list[str], "as": Symbol | None, "choices": list[Choice]},
)


class ResolveMove(_PlayersMove):
    kind: Literal["resolve"]
    dice: list[ResolvedDie]


class RerollMove(_PlayersMove):
    kind: Literal["reroll"]
    card: str
    dice: list[str]


class ActionMove(_PlayersMove):
    kind: Literal["action"]
    card: str
    power: bool
    number: int
    choices: list[Choice]


class ClaimMove(_PlayersMove):
    kind: Literal["claim"]
    choices: list[Choice]


class PassMove(_PlayersMove):
    kind: Literal["pass"]


class DeclineMove(_PlayersMove):
    kind: Literal["decline"]


class SetUpMove(TypedDict):
    kind: Literal["set-up"]
    player: None
    answers: list[Answer]


PlayersMove = (
    PlayMove
    | ActivateMove
    | ResolveMove
    | RerollMove
    | ActionMove
    | ClaimMove
    | PassMove
    | DeclineMove
)
Move = PlayersMove | SetUpMove

# Requests


class _Message(TypedDict):
    id: NotRequired[int]


class HelloRequest(_Message):
    type: Literal["hello"]
    protocol: Literal[1]


class Defaults(TypedDict):
    roll: Literal["last-side"]
    shuffle: Literal["keep-order"]
    order: Literal["battlefield-controller-first"]
    upkeep: Literal["discard-nothing"]
    mulligan: Literal["keep-hand"]


class GameSoFar(_Message):
    """What every request but `hello` has, whatever it asks."""

    protocol: Literal[1]
    edition: str
    switches: Mapping[str, str]
    defaults: Defaults
    cards: dict[str, CardFacts]
    position: Position
    moves: list[Move]
    trace: NotRequired[Literal["events", "states"]]
    reasons: NotRequired[bool]
    ignore_unused: NotRequired[bool]


class StateQuery(TypedDict):
    type: Literal["state"]


class TraitsQuery(TypedDict):
    type: Literal["traits"]
    of: list[str]


class ViewQuery(TypedDict):
    type: Literal["view"]
    player: int


class LegalityQuery(TypedDict):
    type: Literal["legality"]
    player: int


class MovesQuery(TypedDict):
    type: Literal["moves"]


class StateRequest(StateQuery, GameSoFar): ...


class TraitsRequest(TraitsQuery, GameSoFar): ...


class ViewRequest(ViewQuery, GameSoFar): ...


class LegalityRequest(LegalityQuery, GameSoFar): ...


class MovesRequest(MovesQuery, GameSoFar): ...


Query = StateQuery | TraitsQuery | ViewQuery | LegalityQuery | MovesQuery
GameRequest = StateRequest | TraitsRequest | ViewRequest | LegalityRequest | MovesRequest
Request = HelloRequest | GameRequest

# What replies tell. An engine leaves out the fields that it does not track.


class PlayerState(TypedDict, total=False):
    id: Required[int]
    resources: int
    hand: list[str | None]
    deck: list[str | None]
    discard: list[str]
    eliminated: bool


class CardFields(TypedDict, total=False):
    ref: str
    type: CardType
    owner: int
    controller: int
    zone: Zone
    host: str | None
    piloting: str | None
    damage: int
    shields: int
    resources: int
    charm: int
    exhausted: bool
    defeated: bool
    detected: bool
    facedown: bool
    notes: list[Atom]


class CardState(CardFields):
    id: str


class DieFields(TypedDict, total=False):
    ref: str
    owner: int
    card: str | None
    place: Place
    pool: int | None
    side: int | None
    holder: str | None


class DieState(DieFields):
    id: str


class State(TypedDict, total=False):
    format: GameFormat
    round: int
    phase: Phase
    turn: int
    seats: list[int]
    battlefield: str | None
    battlefield_controller: int | None
    claimed: list[int]
    extra_actions: list[int]
    winners: list[int]
    players: list[PlayerState]
    cards: list[CardState]
    dice: list[DieState]
    shown: list[str]


class Traits(TypedDict, total=False):
    id: Required[str]
    ref: str
    title: str
    subtitle: str | None
    rarity: Rarity
    sides: list[SideFields]
    traits: list[str]
    keywords: list[str]
    elite: bool
    diceless: bool
    cost: int | None
    health: int | None
    remaining_health: int | None
    points: int | None
    value: int | None


class Legality(TypedDict, total=False):
    team: list[str]
    deck: list[str]
    kit: list[str]


MoveKind = Literal["play", "activate", "resolve", "reroll", "action", "claim", "pass", "decline"]
ListedMove = TypedDict(
    "ListedMove",
    {
        "kind": Required[MoveKind],
        "player": Required[int],
        "card": str,
        "host": str | None,
        "replacing": str | None,
        "die": str,
        "as": Symbol | None,
        "power": bool,
        "number": int,
    },
    total=False,
)


class UnderWay(TypedDict):
    text: str
    interrupted: str | None
    targets: list[str]


class LoggedEvent(TypedDict, total=False):
    move: int
    kind: str
    text: str
    rule: str | None
    mechanic: str | None
    keyword: str | None
    symbol: str | None
    queue: list[str]
    source: str | None
    targets: list[str]
    under_way: list[UnderWay]
    state: State


class Offer(Atom, total=False):
    """One option of a question."""

    label: str
    least: int
    most: int


# Replies


class HelloReply(_Message):
    type: Literal["hello"]
    protocol: Literal[1]
    name: str
    version: NotRequired[str]
    editions: list[str]
    mechanics: list[str]
    cards: list[str]
    gaps: NotRequired[list[str]]
    every_choice: NotRequired[bool]


class _AfterMoves(_Message):
    events: NotRequired[list[LoggedEvent]]


class StateReply(_AfterMoves):
    type: Literal["state"]
    state: State
    summaries: NotRequired[dict[str, str]]


class TraitsReply(_AfterMoves):
    type: Literal["traits"]
    traits: list[Traits]


class ViewReply(_AfterMoves):
    type: Literal["view"]
    view: State


class LegalityReply(_AfterMoves):
    type: Literal["legality"]
    legality: Legality


class MovesReply(_AfterMoves):
    type: Literal["moves"]
    moves: list[ListedMove]


class RefusedReply(_AfterMoves, total=False):
    type: Required[Literal["refused"]]
    move: Required[int]
    answer: int | None
    cause: Literal["illegal", "unused"]
    rule: str | None
    reason: str


QuestionKind = Literal["may", "choose", "assign", "random"]


class QuestionReply(_AfterMoves, total=False):
    type: Required[Literal["question"]]
    move: Required[int]
    kind: QuestionKind
    player: int
    source: str
    keyword: str | None
    so_far: list[Choice]
    options: list[Offer]
    least: int
    most: int
    total: int


class UnsupportedReply(_Message):
    type: Literal["unsupported"]
    reason: NotRequired[str]
    cards: NotRequired[list[str]]


class ErrorReply(_Message):
    type: Literal["error"]
    message: str


GameReply = (
    StateReply | TraitsReply | ViewReply | LegalityReply | MovesReply | RefusedReply | QuestionReply
)
"""Those that come of making a request's moves."""
Reply = HelloReply | GameReply | UnsupportedReply | ErrorReply

Engine = Callable[[Request], Reply]
