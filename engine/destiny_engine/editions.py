"""Editions of the Rules Reference: each is a set of switches, card sets and errata."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TypeVar

from destiny_engine import catalogue, data
from destiny_engine.facts import Facts

T = TypeVar("T")
_asked: set[str] = set()


@dataclass(frozen=True)
class Switch:
    """A point on which editions differ."""

    name: str
    question: str
    entries: list[str]
    outcomes: dict[str, str]
    card: str | None = None
    """The card whose change of text it stands for, to engines that go by switches."""


@dataclass(frozen=True)
class Edition:
    name: str
    title: str
    order: int
    sets: list[str]
    errata: list[str]
    switches: Mapping[str, str]
    later_sets: Sequence[str] = ()
    """Those of its sets that came out after it, so that it has no errata or rulings for them."""

    def says(self, switch: str, outcome: str) -> bool:
        _asked.add(switch)
        return self._answers[switch, outcome]

    @cached_property
    def _answers(self) -> dict[tuple[str, str], bool]:
        """Holds known outcomes only, so that a misspelt one is an error and not a silent no."""
        known = ((name, each) for name, switch in switches().items() for each in switch.outcomes)
        return {(name, each): self.switches[name] == each for name, each in known}

    def pick(self, history: Mapping[str, T]) -> T | None:
        """Of things that each held up to and including an edition, the one that holds in this."""
        if not history:
            return None
        order = {name: editions()[name].order for name in history}
        lasting = [name for name in history if order[name] >= self.order]
        return history[min(lasting, key=order.__getitem__)] if lasting else None

    def facts(self, card: Facts, *, as_printed: bool = False) -> Facts:
        """A card's facts as they stand in this edition, or as they were before any change."""
        if as_printed:
            return next(iter(card.formerly.values()), card)
        return self.pick(card.formerly) or card

    def has_set(self, set_code: str) -> bool:
        return set_code in self.sets or set_code == catalogue.EXAMPLES


@contextmanager
def switches_asked() -> Iterator[set[str]]:
    """Once the block has ended, this holds each switch that any game asked about within it."""
    asked: set[str] = set()
    _asked.clear()
    yield asked
    asked |= _asked


@cache
def switches() -> dict[str, Switch]:
    return data.read("switches", lambda rows: {n: Switch(n, **row) for n, row in rows.items()})


@cache
def editions() -> dict[str, Edition]:
    """Every edition by name, oldest first."""
    found = map(_read_edition, data.names_in("editions"))
    return {edition.name: edition for edition in sorted(found, key=lambda each: each.order)}


def newest() -> Edition:
    return list(editions().values())[-1]


def _read_edition(name: str) -> Edition:
    return data.read(f"editions/{name}", lambda fields: Edition(name, **fields))
