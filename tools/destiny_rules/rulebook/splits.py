"""Editions that an entry's rule tells apart, though its description words them as one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from destiny_engine.editions import editions, switches
from destiny_rules.rulebook.entries import Entry
from destiny_steps.files.edition_tags import rule_editions

_Sides = tuple[Sequence[str], Sequence[str], str]
"""Two groups of editions, and what tells them apart."""


@dataclass(frozen=True)
class Split:
    older: list[str]
    """The editions that need a wording of their own."""
    newer: str
    reason: str


def unworded_split(entry: Entry) -> Split | None:
    """The first such difference, if there is one."""
    return split_by_scenarios(entry) or _first_unworded(entry, _switch_sides(entry))


def split_by_scenarios(entry: Entry) -> Split | None:
    return _first_unworded(entry, _scenario_sides(entry))


def _first_unworded(entry: Entry, differences: Iterable[_Sides]) -> Split | None:
    worded = {name: each for each in entry.variants for name in each.editions}
    for one, other, reason in differences:
        for newer in reversed(entry.editions):
            side = other if newer in one else one if newer in other else []
            older = [n for n in entry.editions if n in side and worded.get(n) is worded.get(newer)]
            if older:
                return Split(older, newer, reason)
    return None


def _scenario_sides(entry: Entry) -> Iterator[_Sides]:
    # By tags alone: a scenario that an edition lacks the cards for says nothing of its rule.
    lines = {tuple(rule_editions(each)): each.line for each in entry.rule.scenarios if each.tags}
    for one, other in combinations(lines, 2):
        if set(one).isdisjoint(other):
            places = f"lines {lines[one]} and {lines[other]}"
            yield one, other, f"the scenarios at {places} each hold in only one"


def _switch_sides(entry: Entry) -> Iterator[_Sides]:
    for switch in (each for each in switches().values() if entry.id in each.entries):
        sides = (
            [name for name, edition in editions().items() if edition.says(switch.name, outcome)]
            for outcome in switch.outcomes
        )
        for one, other in combinations(sides, 2):
            yield one, other, f"the engine's switch '{switch.name}' differs between them"
