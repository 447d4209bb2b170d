"""The questions that are put to an engine, each with the reference engine's reply."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from destiny_engine.facts import Facts
from destiny_engine.play import Refusal
from destiny_engine.protocol.consistency import inconsistencies
from destiny_engine.protocol.messages import GameRequest, Move, Position, Query, Reply, State
from destiny_steps.cases.scripts import asking
from destiny_steps.conformance.declaration import LEGAL_MOVES, Declaration
from destiny_steps.conformance.fuzzing.dealing import deal
from destiny_steps.conformance.fuzzing.near_misses import NearMisses
from destiny_steps.conformance.fuzzing.plans import Intent, Walk, Walker
from destiny_steps.conformance.fuzzing.stock import Stock
from destiny_steps.conformance.move_lists import with_optional_blank
from destiny_steps.drivers.reference import events_in, reference_engine, untraced
from destiny_steps.language.draft import STATE

_LENGTHS = (1, 2, 2, 3, 3, 4, 5, 6, 8, 12)
_NEWEST_WEIGHT = 4
_DEALS = 30
_MOST_ANSWERS = 40
"""In one move. More come only of a loop, such as a roll-off that ties for ever."""


@dataclass(frozen=True)
class Sketch:
    """A position, what is played from it, and what is then asked."""

    stock: Stock
    position: Position
    plan: list[Intent]
    query: Query
    attempt: Move | None = None
    """A further move, which must be refused."""


@dataclass(frozen=True)
class Question:
    sketch: Sketch
    moves: list[Move]
    """What the plan comes to, without the attempt."""
    request: GameRequest
    expected: Reply


def question_for(sketch: Sketch) -> Question | None:
    """None unless it makes sense, and lies within what the engine declares."""
    if next(inconsistencies(sketch.stock.request(sketch.position, [])), None):
        return None
    walker = Walker(sketch.stock, sketch.position)
    try:
        walker.follow(sketch.plan)
    except Refusal:
        return None
    return asked(replace(sketch, plan=walker.walk.plan), walker.walk.moves)


def asked(sketch: Sketch, moves: list[Move]) -> Question | None:
    """As `question_for`, where the moves of the plan are known."""
    stock, attempt = sketch.stock, [sketch.attempt] if sketch.attempt else []
    request = asking(sketch.query, stock.request(sketch.position, [*moves, *attempt]))
    is_unbegun = sketch.position["phase"] == "setup" and not moves
    if is_unbegun or any(len(move["answers"]) > _MOST_ANSWERS for move in moves):
        return None
    if next(inconsistencies(request), None):
        return None
    traced = request.copy()
    if not stock.declared.has_every_mechanic:
        traced["trace"] = "events"
    expected = reference_engine(traced)
    if not stock.declared.covers(request, events_in(expected)):
        return None
    expected = untraced(expected)
    if expected["type"] == "refused":
        place = expected["move"], expected.get("answer"), expected.get("cause")
        is_as_meant = bool(attempt) and place == (len(moves), None, "illegal")
    else:
        is_as_meant = not attempt and expected["type"] == sketch.query["type"]
    if not is_as_meant or _turns_on_props(request, expected):
        return None
    return Question(sketch, moves, request, expected)


def _turns_on_props(request: GameRequest, expected: Reply) -> bool:
    """Whether the text of a card that the engine does not play makes a difference."""
    if request["type"] == "moves":
        # The lists themselves are compared move by move.
        request = asking(STATE, request)
        expected = reference_engine(request)
    blanked = with_optional_blank(request)
    return blanked["cards"] != request["cards"] and reference_engine(blanked) != expected


class Trials:
    """A trial depends on the declaration, the seed and its own number alone."""

    def __init__(
        self,
        declared: Declaration,
        seed: int,
        editions: Sequence[str] = (),
        cards: Sequence[str] = (),
    ) -> None:
        """With `cards`, which are first printings, every position has one of them."""
        self.declared, self.seed, self._cards = declared, seed, cards
        self._stock = cache(lambda edition: Stock(declared, edition))
        self._featured = cache(self._in_order)
        names = editions or declared.editions
        self.editions = [each for each in names if not cards or self._featured(each)]

    def make(self, number: int) -> list[Question]:
        """The first is about the table. There are none if the engine declares no move to make."""
        random = Random(f"{self.seed} {number}")
        editions = self.editions + self.editions[-1:] * (_NEWEST_WEIGHT * (len(self.editions) - 1))
        edition = random.choice(editions)
        stock, cards = self._stock(edition), self._featured(edition)
        # Going round the cards in turn reaches them all sooner than chance would.
        featured = cards[number % len(cards)] if cards else None
        for _ in range(_DEALS):
            position = deal(stock, random, featured)
            if position and (first := _played(stock, position, random, featured)):
                return [first, *filter(None, _further(first, random))]
        return []

    def _in_order(self, edition: str) -> list[Facts]:
        cards = self._stock(edition).with_text
        wanted = [card for card in cards if not self._cards or card.ref in self._cards]
        return Random(self.seed).sample(wanted, len(wanted))


def _played(
    stock: Stock, position: Position, random: Random, featured: Facts | None
) -> Question | None:
    """Moves at random, as far as they stay within what the engine declares."""
    rows = (*position["cards"], *position["dice"])
    ids = {row["id"] for row in rows if featured and row["ref"] == featured.ref}
    walker = Walker(stock, position)
    try:
        walker.wander(random, random.choice(_LENGTHS), ids)
    except Refusal:
        return None
    walk = walker.walk
    # A game that is won shows nothing else, so most such walks stop a move short.
    length = len(walk.moves) - (walker.driver.is_over and random.random() < 0.5)
    while length:
        if found := _first_moves(stock, position, walk, length):
            return found
        length //= 2
    return None


def _first_moves(stock: Stock, position: Position, walk: Walk, count: int) -> Question | None:
    return asked(Sketch(stock, position, walk.plan[:count], STATE), walk.moves[:count])


def _further(first: Question, random: Random) -> Iterator[Question | None]:
    assert first.expected["type"] == "state"
    sketch, moves, table = first.sketch, first.moves, first.expected["state"]
    mechanics = sketch.stock.declared.mechanics

    def attempting(attempt: Move | None, after: int) -> Question | None:
        shorter = replace(sketch, plan=sketch.plan[:after], attempt=attempt)
        return asked(shorter, moves[:after]) if attempt else None

    if sketch.position["phase"] == "action":
        # Before any move there is the most to try, and the least to play again.
        opening = NearMisses(sketch.stock, sketch.position, random)
        for attempt in (opening.fresh([]), opening.varied(moves[0]), opening.varied(moves[0])):
            yield attempting(attempt, 0)
    if table["winners"]:
        return
    if "traits" in mechanics and random.random() < 0.3:
        query: Query = {"type": "traits", "of": _with_traits(sketch.stock, table)}
        yield asked(replace(sketch, query=query), moves)
    if LEGAL_MOVES in mechanics and random.random() < 0.3:
        yield asked(replace(sketch, query={"type": "moves"}), moves)
    closing = NearMisses(sketch.stock, table, random)
    if random.random() < 0.3:
        yield attempting(closing.varied(moves[-1]), len(moves) - 1)
    else:
        yield attempting(closing.fresh(moves), len(moves))


def _with_traits(stock: Stock, table: State) -> list[str]:
    cards = [card for card in table["cards"] if card["zone"] == "play"]
    rows = (*cards, *(die for die in table["dice"] if die["pool"]))
    return [row["id"] for row in rows if stock.plays(row["ref"])]
