"""Where an engine's reply differs from the reference engine's, in anything that it tracks.

What no player could tell apart is no difference: which of two like copies was used, which of two
like sides is up, and the order of a hand or a discard pile.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from destiny_engine.terms import PILES
from destiny_steps.language.checks import Path, Value

if TYPE_CHECKING:
    from destiny_engine.protocol.messages import GameRequest, State, Traits

Row = Mapping[str, Value]
_TABLES = ("cards", "dice", "players")
REPEATS: Path = ("moves", "repeats")
"""The path of a move that a list has more than once."""
_UNORDERED = ("winners", "claimed", "hand", "discard", "traits", "keywords")
CARD_LINKS = ("host", "piloting", "card", "holder", "battlefield")
_WHEREABOUTS = ("zone", "place")


@dataclass(frozen=True)
class Difference:
    path: Path
    """As a check's, under the reference engine's ids."""
    expected: Value
    actual: Value

    @property
    def field(self) -> str:
        return str(self.path[-1])


def table_differences(request: GameRequest, ours: State, theirs: State) -> list[Difference]:
    """A game stops the moment that it is won, so a finished one has only its winners."""
    if ours["winners"] or theirs.get("winners"):
        return list(_fields(("state",), {"winners": ours["winners"]}, theirs))
    if ours == theirs:
        return []
    return list(_Tables(request, ours, theirs).differences())


def trait_differences(ours: Sequence[Traits], theirs: Sequence[Traits]) -> list[Difference]:
    return list(_rows(("traits",), _by_id(ours), _by_id(theirs)))


class _Tables:
    def __init__(self, request: GameRequest, ours: Row, theirs: Row) -> None:
        self._request, self._ours, self._theirs = request, ours, theirs
        cards = request["position"]["cards"]
        self._kinds = {c["id"]: (c["ref"], c["owner"]) for c in cards if c["zone"] != "play"}
        """By id, what makes a card that starts out of play as good as another."""
        self._die_refs = {d["id"]: d["ref"] for d in request["position"]["dice"]}
        self._ids: dict[str, str] = {}
        """For each of their cards that stands for another copy, the id of that copy."""

    def differences(self) -> Iterator[Difference]:
        ours, theirs = self._ours, self._theirs
        yield from _strays(ours, theirs)
        our_cards, their_cards = _by_id(ours["cards"]), _by_id(theirs.get("cards", ()))
        self._ids = _stand_ins(self._kinds, our_cards, their_cards)
        their_cards = {self._id(n): self._relinked(row) for n, row in their_cards.items()}
        cards = list(_rows(("state", "cards"), our_cards, their_cards))
        yield from cards
        yield from self._dice()
        has_moved = any(each.field == "zone" for each in cards)
        yield from self._players(skipped=PILES if has_moved else ())
        game = {name: value for name, value in ours.items() if name not in _TABLES}
        yield from _fields(("state",), game, self._relinked(theirs))

    def _dice(self) -> Iterator[Difference]:
        ours = {die["id"]: self._plain_die(die) for die in self._ours["dice"]}
        theirs = {d["id"]: self._plain_die(self._relinked(d)) for d in self._theirs.get("dice", ())}
        kinds = {die["id"]: (die["ref"], die["owner"]) for die in self._request["position"]["dice"]}
        ids = _stand_ins(kinds, ours, theirs)
        return _rows(("state", "dice"), ours, {ids.get(n, n): row for n, row in theirs.items()})

    def _plain_die(self, die: Row) -> Row:
        """With the first of like sides. Which card a die out of play belongs to means nothing."""
        plain = dict(die)
        if die["id"] in self._die_refs and die.get("side") is not None:
            sides = self._request["cards"][self._die_refs[die["id"]]]["sides"]
            if die["side"] < len(sides):
                plain["side"] = sides.index(sides[die["side"]])
        if die.get("place") in ("set-aside", "outside"):
            plain.pop("card", None)
        return plain

    def _players(self, skipped: Sequence[str]) -> Iterator[Difference]:
        ours = _by_id(self._ours["players"])
        for player in self._theirs.get("players", ()):
            own, told = ours.get(player["id"], {}), dict(player)
            for pile in (pile for pile in PILES if pile in player):
                told[pile] = list(map(self._id, player[pile]))
                if pile in skipped or self._looks(pile, told) == self._looks(pile, own):
                    del told[pile]
            yield from _fields(("state", "players", player["id"]), own, told)

    def _looks(self, pile: str, player: Row) -> list[str]:
        looks = [str(self._kinds.get(each, each)) for each in player.get(pile, ())]
        return looks if pile == "deck" else sorted(looks)

    def _id(self, their_id: str) -> str:
        return self._ids.get(their_id, their_id)

    def _relinked(self, row: Row) -> Row:
        return {**row, **{name: self._id(row[name]) for name in CARD_LINKS if row.get(name)}}


def _strays(ours: Row, theirs: Row) -> Iterator[Difference]:
    """The first row of each list that the game does not have. Its field is `id`."""
    for table in _TABLES:
        known = _by_id(ours[table])
        for each in [row["id"] for row in theirs.get(table, ()) if row["id"] not in known][:1]:
            yield Difference(("state", table, each, "id"), None, each)


def _stand_ins(
    kinds: Mapping[str, object], ours: Mapping[str, Row], theirs: Mapping[str, Row]
) -> dict[str, str]:
    """Among the like copies that differ by id, pair each of theirs with the nearest of ours."""
    astray: dict[object, list[str]] = defaultdict(list)
    for each, kind in kinds.items():
        if each in theirs and _distance(ours[each], theirs[each]):
            astray[kind].append(each)
    paired: dict[str, str] = {}
    for copies in astray.values():
        pairs = [(_distance(ours[b], theirs[a]), a != b, a, b) for a in copies for b in copies]
        for _, _, their_id, our_id in sorted(pairs):
            if their_id not in paired and our_id not in paired.values():
                paired[their_id] = our_id
    return paired


def _distance(ours: Row, theirs: Row) -> int:
    return sum(1 for _ in _fields((), ours, theirs))


def _by_id(rows: Iterable[Row]) -> dict[Value, Row]:
    return {row["id"]: row for row in rows}


def _rows(path: Path, ours: Mapping[str, Row], theirs: Mapping[str, Row]) -> Iterator[Difference]:
    """Of a thing that is in the wrong place, the rest goes without saying."""
    for each, row in ours.items():
        found = list(_fields((*path, each), row, theirs.get(each, {})))
        yield from [one for one in found if one.field in _WHEREABOUTS] or found


def _fields(path: Path, ours: Row, theirs: Row) -> Iterator[Difference]:
    for name, expected in ours.items():
        actual = theirs.get(name, expected)
        if name == "id" or actual == expected:
            continue
        if name not in _UNORDERED or sorted(actual, key=str) != sorted(expected, key=str):
            yield Difference((*path, name), expected, actual)
