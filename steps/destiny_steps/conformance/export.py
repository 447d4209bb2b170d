"""Cases as plain JSON, for an engine that tests itself."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, NotRequired, TypedDict, cast

from destiny_engine import catalogue
from destiny_engine.editions import editions
from destiny_engine.protocol import DEFAULT_ANSWERS, VERSION
from destiny_engine.protocol.messages import CardFacts, Defaults, Move, Position, State, TextChoice
from destiny_steps.cases.scripts import Case
from destiny_steps.conformance.controls import Control, controls_of
from destiny_steps.conformance.needs import Needs, needs_of
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.language.checks import Path, Test
from destiny_steps.language.draft import Probe
from destiny_steps.verdicts.counting import Status, status
from destiny_steps.verdicts.judge import EngineFault


class ExportedRequest(TypedDict):
    """What a probe adds to the fields that all of a case's requests share."""

    type: Literal["state", "traits", "view", "legality", "moves"]
    of: NotRequired[list[str]]
    player: NotRequired[int]
    moves: list[Move]
    cards: NotRequired[dict[str, CardFacts]]
    """Only where a card's facts are not today's, which the file's own `cards` has."""


class ExportedRefusal(TypedDict):
    move: int
    answer: int | None


class ExportedCheck(TypedDict):
    step: int
    path: Path
    test: Test
    value: object


class ExportedControl(TypedDict):
    mechanics: list[str]
    gaps: list[str]
    moves: list[Move]
    position: NotRequired[Position]


class ExportedProbe(TypedDict):
    step: int
    request: ExportedRequest
    refusal: ExportedRefusal | None
    checks: list[ExportedCheck]
    controls: NotRequired[list[ExportedControl]]
    table: NotRequired[int]
    """An index into the file's `tables`."""


class ExportedNeeds(TypedDict):
    mechanics: list[str]
    cards: list[str]


class ExportedCase(TypedDict):
    id: str
    entry: str
    title: str
    scenario: str
    edition: str
    status: Status
    steps: list[str]
    needs: ExportedNeeds
    gaps: NotRequired[list[str]]
    position: str
    texts: dict[str, TextChoice]
    probes: list[ExportedProbe]


class ExportedCases(TypedDict):
    """As cases-1.schema.json defines it."""

    format: Literal["destiny-rules-cases"]
    version: Literal[1]
    book: str
    protocol: Literal[1]
    defaults: Defaults
    switches: dict[str, Mapping[str, str]]
    cards: dict[str, CardFacts]
    positions: dict[str, Position]
    cases: list[ExportedCase]
    tables: NotRequired[list[State]]


@dataclass(frozen=True)
class Findings:
    """What the export learns of a case from the reference engine, which is the slow part."""

    needs: Needs
    controls: list[Control]
    tables: dict[int, str]
    """By the index of a probe. As JSON, which is small to hold and quick to compare."""


def findings_of(case: Case, *, whole_table: bool = False) -> Findings:
    needs = needs_of(case)
    case = replace(case, texts=needs.texts)
    controls = [each for choice in controls_of(case) for each in choice]
    return Findings(needs, controls, dict(_tables(case)) if whole_table else {})


def _tables(case: Case) -> Iterator[tuple[int, str]]:
    for index, probe in enumerate(case.script.probes):
        # The reference engine may break down on a proposal, and then it has no table to give.
        with suppress(EngineFault):
            reply = reference_engine(case.request(probe))
            if reply["type"] == "state" and not probe.expects_refusal:
                yield index, json.dumps(reply["state"])


def exported(cases: Iterable[tuple[Case, str, Findings]], book_version: str) -> ExportedCases:
    """Each case comes with its entry's title. What many requests share is written once."""
    cards: dict[str, CardFacts] = {}
    positions: dict[str, Position] = {}
    tables: dict[str, int] = {}
    rows = []
    for case, title, findings in cases:
        script = case.script
        cards |= {ref: row | {"text": "current"} for ref, row in script.card_facts.items()}
        positions[script.id] = script.opening
        rows.append(_case(case, title, findings))
        for index, table in findings.tables.items():
            rows[-1]["probes"][index]["table"] = tables.setdefault(table, len(tables))
    suite: ExportedCases = {
        "format": "destiny-rules-cases",
        "version": 1,
        "book": book_version,
        "protocol": VERSION,
        "defaults": DEFAULT_ANSWERS,
        "switches": {name: edition.switches for name, edition in editions().items()},
        "cards": cards,
        "positions": positions,
        "cases": rows,
    }
    if tables:
        suite["tables"] = list(map(json.loads, tables))
    return suite


def _case(case: Case, title: str, findings: Findings) -> ExportedCase:
    script, needs = case.script, findings.needs
    probes = list(map(_probe, script.probes))
    for control in findings.controls:
        fields: ExportedControl = {
            "mechanics": sorted(control.mechanics),
            "gaps": sorted(control.gaps),
            "moves": control.moves,
        }
        if control.position:
            fields["position"] = control.position
        probes[control.probe].setdefault("controls", []).append(fields)
    if any(case.facts(ref) is not catalogue.facts(ref) for ref in script.changed_cards):
        for probe in probes:
            probe["request"]["cards"] = replace(case, texts=needs.texts).card_facts
    return {
        "id": case.id,
        "entry": script.entry,
        "title": title,
        "scenario": script.scenario.name,
        "edition": case.edition,
        "status": status(script),
        "steps": list(map(str, script.scenario.steps)),
        "needs": {"mechanics": needs.mechanics, "cards": needs.cards},
        "gaps": needs.gaps,
        "position": script.id,
        "texts": {ref: row["text"] for ref, row in script.card_facts.items()} | needs.texts,
        "probes": probes,
    }


def _probe(probe: Probe) -> ExportedProbe:
    refusal: ExportedRefusal = {"move": len(probe.moves) - 1, "answer": probe.refused_answer}
    moves = [move.as_json() for move in probe.moves]
    return {
        "step": probe.step,
        "request": cast(ExportedRequest, {**probe.query, "moves": moves}),
        "refusal": refusal if probe.expects_refusal else None,
        "checks": [
            {"step": check.step, "path": check.path, "test": check.test, "value": check.value}
            for check in probe.checks
        ],
    }
