"""Editions of the Rules Reference: each is a set of switches, card sets and errata."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from destiny_engine import catalogue, data


@dataclass(frozen=True)
class Switch:
    """A point on which editions differ."""

    name: str
    question: str
    entries: list[str]
    outcomes: dict[str, str]


@dataclass(frozen=True)
class Edition:
    name: str
    title: str
    order: int
    sets: list[str]
    errata: list[str]
    switches: Mapping[str, str]

    def says(self, switch: str, outcome: str) -> bool:
        if outcome not in switches()[switch].outcomes:
            raise KeyError(f"{switch} has no outcome {outcome}")
        return self.switches[switch] == outcome

    def has_set(self, set_code: str) -> bool:
        return set_code in self.sets or set_code == catalogue.EXAMPLES


@cache
def switches() -> dict[str, Switch]:
    return {name: Switch(name, **row) for name, row in data.read("switches").items()}


@cache
def editions() -> dict[str, Edition]:
    """Every edition by name, oldest first."""
    names = (path.stem for path in (data.FOLDER / "editions").glob("*.yaml"))
    found = (Edition(name, **data.read(f"editions/{name}")) for name in names)
    return {edition.name: edition for edition in sorted(found, key=lambda each: each.order)}


def newest() -> Edition:
    return list(editions().values())[-1]
