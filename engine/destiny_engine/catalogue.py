"""The card catalogue: sets, and the facts of every printing."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from destiny_engine import data
from destiny_engine.facts import Facts, Side

EXAMPLES = "EX"
"""The set of made-up cards, for rules that no real card can show."""

_REF = re.compile(r"([a-z]+|eod1(?= )) ?0*(\d{1,4})([a-d]?)")


@dataclass(frozen=True)
class CardSet:
    code: str
    name: str
    size: int
    """The highest collector number."""
    database: str | None = None
    """Where the community database's address for a card starts; its number follows."""


@cache
def sets() -> dict[str, CardSet]:
    """Every set by its code, oldest first."""
    return data.read("sets", lambda rows: {row["code"]: CardSet(**row) for row in rows})


@cache
def cards_in(set_code: str) -> dict[str, Facts]:
    """The cards of one set that the catalogue holds, by ref."""
    name = set_code.lower()
    if name not in data.names_in("sets"):
        return {}
    return data.read(f"sets/{name}", lambda rows: {row["ref"]: _facts(row) for row in rows or ()})


def cards() -> list[Facts]:
    return [card for code in sets() for card in cards_in(code).values()]


def find(ref: str) -> Facts | None:
    set_code = ref.partition(" ")[0]
    return cards_in(set_code).get(ref) if set_code in sets() else None


@cache
def facts(ref: str) -> Facts:
    if found := find(ref):
        return found
    raise KeyError(ref)


def parse_ref(text: str) -> str | None:
    """`aw35` as `AW 35`, or None unless a set of that code has such a number."""
    if found := _REF.fullmatch(text.strip().lower()):
        for card_set in sets().values():
            if card_set.code.lower() == found[1] and 1 <= int(found[2]) <= card_set.size:
                return f"{card_set.code} {found[2]}{found[3].upper()}"
    return None


def faces(card: Facts) -> list[Facts]:
    """The faces that the other side of a double-sided card may have."""
    if not card.is_back:
        return [facts(ref) for ref in card.backs]
    if card.ref[-1].isalpha():
        return [facts(card.ref[:-1] + "A")]
    # Reprinted with no letter, beside its front or alone.
    fronts = [each for each in cards_in(card.set_code).values() if card.ref in each.backs]
    return fronts or faces(facts(card.original))


def printings(card: Facts) -> list[Facts]:
    """Every printing of a card, oldest first. This reads every set."""
    return _printings()[card.original]


@cache
def _printings() -> dict[str, list[Facts]]:
    found: dict[str, list[Facts]] = {}
    for card in cards():
        found.setdefault(card.original, []).append(card)
    return found


def database_url(ref: str) -> str | None:
    """The page of the community database that has the card's printed text."""
    set_code, number = ref.split()
    if find(f"{ref}A"):
        # The database knows a double-sided card only by its faces.
        number += "A"
    start = sets()[set_code].database
    return start and start + number.zfill(3 if number.isdigit() else 4)


def database_code(ref: str) -> str | None:
    """What the community databases call a printing, such as `01035` or `13001A`."""
    url = database_url(ref)
    return url and url.rpartition("/")[2]


@cache
def by_position(set_code: str) -> dict[int, Facts]:
    """A set's cards by the databases' count, in which each back takes a place of its own."""
    found, backs = {}, 0
    for card in sorted(cards_in(set_code).values(), key=lambda each: collector_order(each.ref)):
        backs += card.ref.endswith(("B", "C", "D"))
        found[int(card.number.rstrip("ABCD")) + backs] = card
    return found


def collector_order(ref: str) -> tuple[int, int, str]:
    """A key that sorts refs by set, oldest first, and then by number."""
    code, number = ref.split()
    return list(sets()).index(code), int(number.rstrip("ABCD")), number


def _facts(row: dict[str, Any]) -> Facts:
    if "formerly" not in row:
        return _one_version(row)
    today = dict(row)
    then, formerly = dict(row), {}
    # What a change does not mention was as it is in the next edition.
    for change in reversed(today.pop("formerly")):
        then |= change | {"formerly": {}}
        until = then.pop("until")
        formerly[until] = _one_version(then)
    return _one_version(today | {"formerly": dict(reversed(formerly.items()))})


def _one_version(row: dict[str, Any]) -> Facts:
    fields: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in row.items()}
    fields["sides"] = tuple(map(_side, row.get("sides", ())))
    if "cost" in row:
        fields["costs_x"] = row["cost"] == "X"
        fields["cost"] = None if fields["costs_x"] else row["cost"]
    return Facts(**fields)


_side = cache(Side.parse)
"""Thousands of sides are only a hundred or so different ones."""
