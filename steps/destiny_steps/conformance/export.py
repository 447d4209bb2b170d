"""Cases as plain JSON, for an engine that tests itself."""

from collections.abc import Iterable
from dataclasses import asdict

from destiny_engine.editions import editions
from destiny_engine.protocol import VERSION, Json
from destiny_steps.cases.scripts import DEFAULT_ANSWERS, Case
from destiny_steps.conformance.needs import Needs
from destiny_steps.language.draft import Probe
from destiny_steps.verdicts.counting import status


def exported(cases: Iterable[tuple[Case, str, Needs]], book_version: str) -> Json:
    """Each case comes with its entry's title. What many requests share is written once."""
    cards: Json = {}
    positions: Json = {}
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


def _case(case: Case, title: str, needs: Needs) -> Json:
    script = case.script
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
        "probes": list(map(_probe, script.probes)),
    }


def _probe(probe: Probe) -> Json:
    refusal = {"move": len(probe.moves) - 1, "answer": probe.refused_answer}
    return {
        "step": probe.step,
        "request": probe.query | {"moves": [move.as_json() for move in probe.moves]},
        "refusal": refusal if probe.expects_refusal else None,
        "checks": list(map(asdict, probe.checks)),
    }
