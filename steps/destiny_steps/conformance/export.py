"""Cases as plain JSON, for an engine that tests itself."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict, cast

from destiny_engine import catalogue
from destiny_engine.editions import editions
from destiny_engine.protocol import DEFAULT_ANSWERS, VERSION
from destiny_engine.protocol.messages import CardFacts, Defaults, Move, Position, TextChoice
from destiny_steps.cases.scripts import Case
from destiny_steps.conformance.needs import Needs
from destiny_steps.language.checks import Path, Test
from destiny_steps.language.draft import Probe
from destiny_steps.verdicts.counting import Status, status


class ExportedRequest(TypedDict):
    """What a probe adds to the fields that all of a case's requests share."""

    type: Literal["state", "traits", "view", "legality"]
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


class ExportedProbe(TypedDict):
    step: int
    request: ExportedRequest
    refusal: ExportedRefusal | None
    checks: list[ExportedCheck]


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


def exported(cases: Iterable[tuple[Case, str, Needs]], book_version: str) -> ExportedCases:
    """Each case comes with its entry's title. What many requests share is written once."""
    cards: dict[str, CardFacts] = {}
    positions: dict[str, Position] = {}
    rows = []
    for case, title, needs in cases:
        script = case.script
        cards |= {ref: row | {"text": "current"} for ref, row in script.card_facts.items()}
        positions[script.id] = script.opening
        rows.append(_case(case, title, needs))
    return {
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


def _case(case: Case, title: str, needs: Needs) -> ExportedCase:
    script = case.script
    probes = list(map(_probe, script.probes))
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
