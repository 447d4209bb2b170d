"""What a card has or does that brings rules to bear on it. The table is `aspects.yaml`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from destiny_engine import cards
from destiny_engine.facts import Facts
from destiny_rules.site.card_code.usage import words_behind


@dataclass(frozen=True, eq=False)
class Aspect:
    name: str
    rules: Sequence[str]
    uses: Sequence[str] = ()
    has: Sequence[str] = ()
    says: str | None = None
    die: Sequence[str] = ()
    traits: Sequence[str] = ()
    only: Sequence[str] = ()

    @property
    def is_ability(self) -> bool:
        """Whether it is a matter of the card's text, rather than of its die or its type."""
        return bool(self.uses or self.has or self.says)


@cache
def aspects() -> list[Aspect]:
    table = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return [Aspect(name, traits=row.pop("is", ()), **row) for name, row in table.items()]


@cache
def aspects_of(card: Facts) -> list[Aspect]:
    words, summary = words_behind(card.original), cards.summary(card.ref) or ""
    abilities = cards.text(card).abilities if cards.knows(card) else ()
    kinds = {type(ability).__name__ for ability in abilities}
    traits, on_die = set(_traits(card)), set(_on_die(card))

    def holds(aspect: Aspect) -> bool:
        return bool(
            words.intersection(aspect.uses)
            or kinds.intersection(aspect.has)
            or on_die.intersection(aspect.die)
            or traits.intersection(aspect.traits)
            or (aspect.says and re.search(aspect.says, summary, re.IGNORECASE))
        )

    fitting = (each for each in aspects() if not each.only or traits.intersection(each.only))
    return list(filter(holds, fitting))


def _traits(card: Facts) -> Iterator[str]:
    yield from (card.type, "unique" if card.unique else "non-unique")
    if card.backs or card.is_back:
        yield "two-faced"
    if len(card.points) > 1:
        yield "can be elite"
    if any(points < 0 for points in card.points):
        yield "negative points"


def _on_die(card: Facts) -> Iterator[str]:
    for side in card.sides:
        marks = {
            "modifier": side.modifier,
            "cost": side.cost,
            "indirect cost": side.indirect_cost,
            "X": side.value is None,
        }
        yield from ("any", side.symbol or "no symbol", *filter(marks.get, marks))
