"""Turning a scenario into the requests that run it and the checks on their replies."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING

from destiny_engine import catalogue
from destiny_engine.editions import editions, newest
from destiny_engine.facts import Facts
from destiny_engine.protocol import DEFAULT_ANSWERS, VERSION
from destiny_engine.protocol.card_facts import as_message
from destiny_steps.cases.interpreter import Interpreter
from destiny_steps.faults import Fault
from destiny_steps.files.blocks import Block, Feature, Rule, Scenario
from destiny_steps.files.edition_tags import rule_editions, scenario_editions
from destiny_steps.language.displacements import Displacement
from destiny_steps.language.draft import Move, Probe
from destiny_steps.language.grammar import Sentence
from destiny_steps.language.position import Position
from destiny_steps.language.titles import slug
from destiny_steps.limits import MOST_FAULTS

if TYPE_CHECKING:
    from destiny_engine.protocol import messages
    from destiny_engine.protocol.messages import (
        CardFacts,
        GameRequest,
        GameSoFar,
        Query,
        TextChoice,
    )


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
    displacements: list[Displacement] = field(default_factory=list)
    linked: list[str] = field(default_factory=list)
    """Refs of the cards that its entry's text links."""
    is_edge_case: bool = False
    siblings: list[Script] = field(default_factory=list, repr=False)
    """Every scenario of its entry, itself included."""

    @property
    def id(self) -> str:
        """Made of names alone, so that it survives edits to other scenarios."""
        return f"{self.entry}/{slug(self.scenario.name)}"

    @property
    def cases(self) -> list[Case]:
        return [Case(self, edition) for edition in self.editions]

    @property
    def moves(self) -> list[Move]:
        """All that it makes, without those that it tries and expects to be refused."""
        return max((p.moves for p in self.probes if not p.expects_refusal), key=len, default=[])

    @cached_property
    def names(self) -> dict[str, str]:
        return self.position.names()

    @cached_property
    def opening(self) -> messages.Position:
        return self.position.as_json()

    @cached_property
    def card_facts(self) -> dict[str, CardFacts]:
        """By ref, today's facts of each card in the position. A case has its edition's."""
        printed = self.position.as_printed
        return {
            ref: as_message(catalogue.facts(ref), "printed" if ref in printed else "current")
            for ref in self.position.refs()
        }

    @cached_property
    def changed_cards(self) -> list[str]:
        """Refs of those whose facts may depend on the edition or the format."""
        in_format = self.position.deck_format
        return [ref for ref in self.card_facts if in_format or catalogue.facts(ref).formerly]


@dataclass(frozen=True)
class Case:
    """One scenario in one edition."""

    script: Script
    edition: str
    texts: Mapping[str, TextChoice] = field(default_factory=dict)
    """By ref, cards whose text is to be blank, printed or optional, whatever the scenario says."""
    ignore_unused: bool = False
    """Whether the engine is to overlook answers that nothing calls for."""

    @property
    def id(self) -> str:
        return f"{self.script.id}@{self.edition}"

    def facts(self, ref: str) -> Facts:
        """A card's facts in this edition, or as printed, and at the points of any format."""
        as_printed, deck_format = self._text(ref) == "printed", self.script.position.deck_format
        facts = editions()[self.edition].facts(catalogue.facts(ref), as_printed=as_printed)
        return deck_format.facts(facts) if deck_format else facts

    @property
    def card_facts(self) -> dict[str, CardFacts]:
        """What each request says of each card."""
        script = self.script
        return script.card_facts | {
            ref: as_message(self.facts(ref), self._text(ref))
            for ref in (*self.texts, *script.changed_cards)
            if ref in script.card_facts
        }

    def _text(self, ref: str) -> TextChoice:
        return self.texts.get(ref) or self.script.card_facts[ref]["text"]

    def request(self, probe: Probe) -> GameRequest:
        game: GameSoFar = {
            "protocol": VERSION,
            "edition": self.edition,
            "switches": editions()[self.edition].switches,
            "defaults": DEFAULT_ANSWERS,
            "cards": self.card_facts,
            "position": self.script.opening,
            "moves": [move.as_json() for move in probe.moves],
        }
        if self.ignore_unused:
            game["ignore_unused"] = True
        return asking(probe.query, game)


def asking(query: Query, game: GameSoFar) -> GameRequest:
    """A request from its two parts. `game` may be another request, whose query then gives way.

    The cases are alike, but a type checker merges dictionaries only of one known kind.
    """
    match query["type"]:
        case "state":
            state: messages.StateRequest = {**game, **query}
            return state
        case "traits":
            traits: messages.TraitsRequest = {**game, **query}
            return traits
        case "view":
            view: messages.ViewRequest = {**game, **query}
            return view
        case "legality":
            legality: messages.LegalityRequest = {**game, **query}
            return legality
        case "moves":
            moves: messages.MovesRequest = {**game, **query}
            return moves


def compile_rule(
    feature: Feature, rule: Rule, entry: str, subject: str | None = None
) -> list[Script]:
    scripts, allowance = [], MOST_FAULTS
    for scenario in rule.scenarios:
        tagged = rule_editions(feature, rule, scenario)
        reader = Interpreter(scenario, editions()[tagged[-1]] if tagged else newest(), allowance)
        scripts.append(_compile((feature, rule), reader, entry, subject))
        allowance -= len(scripts[-1].faults)
    for _, rows in groupby(scripts, lambda each: each.scenario.outline_line or each.scenario.line):
        _blame_rows(list(rows))
    for script in scripts:
        script.siblings = scripts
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
        displacements=reader.draft.displacements.found,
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
