"""Turning a scenario into the requests that run it and the checks on their replies."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import groupby

from destiny_engine import catalogue
from destiny_engine.editions import editions
from destiny_engine.protocol import VERSION, Json
from destiny_steps.cases.interpreter import Interpreter
from destiny_steps.faults import Fault
from destiny_steps.files.blocks import Block, Feature, Rule, Scenario
from destiny_steps.files.edition_tags import rule_editions, scenario_editions
from destiny_steps.language.draft import Probe
from destiny_steps.language.grammar import Sentence
from destiny_steps.language.position import Position
from destiny_steps.language.titles import slug
from destiny_steps.limits import MOST_FAULTS

DEFAULT_ANSWERS: Json = {
    "roll": "last-side",
    "shuffle": "keep-order",
    "order": "battlefield-controller-first",
    "upkeep": "discard-nothing",
    "mulligan": "keep-hand",
}
_PLAIN_FACTS = (
    "title", "subtitle", "type", "affiliation", "color", "rarity", "unique", "cost", "health",
    "parallel_die", "reprint_of",
)  # fmt: skip


@dataclass(eq=False)
class Script:
    """A scenario, read and ready to run in any of its editions."""

    entry: str
    scenario: Scenario
    subject: str | None
    house: bool
    proposed: bool
    position: Position
    probes: list[Probe]
    editions: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    """Refs of the cards that it names."""
    sentences: list[Sentence] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    awaited: list[str] = field(default_factory=list)
    """Refs of real cards that the catalogue lacks. With any, the scenario cannot run."""

    @property
    def id(self) -> str:
        """Made of names alone, so that it survives edits to other scenarios."""
        return f"{self.entry}/{slug(self.scenario.name)}"

    @property
    def cases(self) -> "list[Case]":
        return [Case(self, edition) for edition in self.editions]

    @cached_property
    def names(self) -> dict[str, str]:
        return self.position.names()

    @cached_property
    def opening(self) -> Json:
        return self.position.as_json()

    @cached_property
    def card_facts(self) -> Json:
        printed = self.position.as_printed
        return {
            ref: _facts_as_json(ref) | {"text": "printed" if ref in printed else "current"}
            for ref in self.position.refs()
        }


@dataclass(frozen=True)
class Case:
    """One scenario in one edition."""

    script: Script
    edition: str
    texts: Mapping[str, str] = field(default_factory=dict)
    """By ref, cards whose text is to be blank, printed or optional, whatever the scenario says."""
    extra: Json = field(default_factory=dict)
    """Further fields for each request."""

    @property
    def id(self) -> str:
        return f"{self.script.id}@{self.edition}"

    def request(self, probe: Probe) -> Json:
        facts = self.script.card_facts
        changed = {
            ref: facts[ref] | {"text": text} for ref, text in self.texts.items() if ref in facts
        }
        return {
            **probe.query,
            "protocol": VERSION,
            "edition": self.edition,
            "switches": editions()[self.edition].switches,
            "defaults": DEFAULT_ANSWERS,
            "cards": facts | changed,
            "position": self.script.opening,
            "moves": [move.as_json() for move in probe.moves],
            **self.extra,
        }


def compile_rule(
    feature: Feature, rule: Rule, entry: str, subject: str | None = None
) -> list[Script]:
    scripts, allowance = [], MOST_FAULTS
    for scenario in rule.scenarios:
        scripts.append(_compile((feature, rule), Interpreter(scenario, allowance), entry, subject))
        allowance -= len(scripts[-1].faults)
    for _, rows in groupby(scripts, lambda each: each.scenario.outline_line or each.scenario.line):
        _blame_rows(list(rows))
    return scripts


def _blame_rows(rows: list[Script]) -> None:
    """A step that is faulty in only some rows of an outline says in which."""
    in_every_row = set.intersection(*({fault.line for fault in row.faults} for row in rows))
    for row in rows:
        prefix = f"With the row at line {row.scenario.line}: "
        row.faults = [
            fault if fault.line in in_every_row else replace(fault, message=prefix + fault.message)
            for fault in row.faults
        ]


def _compile(
    outer: tuple[Block, ...], reader: Interpreter, entry: str, subject: str | None
) -> Script:
    reader.run()
    blocks = (*outer, reader.scenario)
    tags = {tag for block in blocks for tag in block.tags}
    script = Script(
        entry,
        reader.scenario,
        subject,
        house="house" in tags,
        proposed="proposed" in tags,
        position=reader.draft.position,
        probes=[] if reader.awaited else reader.draft.probes,
        editions=scenario_editions(blocks, (*reader.cards, *reader.awaited)),
        cards=list(reader.cards),
        sentences=reader.sentences,
        faults=reader.faults,
        awaited=list(reader.awaited),
    )
    if not script.proposed:
        script.faults += reader.awaited.values()
    if not script.editions:
        script.faults.append(reader.scenario.fault(_runs_nowhere(script, rule_editions(*blocks))))
    return script


def _runs_nowhere(script: Script, tagged: list[str]) -> str:
    if not tagged:
        return "This scenario runs in no edition: its tags and its rule's leave none."
    newest = editions()[tagged[-1]]
    absent = (ref for ref in (*script.cards, *script.awaited) if not newest.has_set(ref.split()[0]))
    return (
        f"This scenario runs in no edition: {newest.name} lacks {', '.join(absent)}. "
        f"Use older cards, or tag it @only:{newest.name}."
    )


@cache
def _facts_as_json(ref: str) -> Json:
    facts = catalogue.facts(ref)
    return {name: getattr(facts, name) for name in _PLAIN_FACTS} | {
        "subtypes": list(facts.subtypes),
        "points": list(facts.points),
        "sides": [side.as_json() for side in facts.sides],
    }
