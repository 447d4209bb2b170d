"""The cards that a scenario is about, even where all it shows is that their text does nothing."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from destiny_engine import catalogue
from destiny_steps.cases.scripts import Script
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.verdicts.judge import run


def is_about(script: Script, card: str) -> bool:
    """`card` is a first printing. A link alone says little: most are for a title or points."""
    if script.subject and _is_among(card, [script.subject]):
        return True
    if not _is_among(card, script.cards):
        return False
    is_linked = _is_among(card, script.linked)
    if is_linked and (_plays_event(script, card) or (script.is_edge_case and _has_moves(script))):
        return True
    # Beside a subject, the cards that the entry does not mention are there to set it off.
    return (is_linked or not script.subject) and any(
        _has_moves(other) == _has_moves(script) and _turns_on(other, card)
        for other in script.siblings
        if other is not script and _is_among(card, other.cards)
    )


def _is_among(card: str, refs: Iterable[str]) -> bool:
    return any(facts.original == card for facts in map(catalogue.find, refs) if facts)


def _has_moves(script: Script) -> bool:
    return any(probe.moves or probe.listed for probe in script.probes)


def _plays_event(script: Script, card: str) -> bool:
    """An event is nothing but its text."""
    moves = (move.written for move in script.moves)
    played = (script.position.cards[move["card"]] for move in moves if move["kind"] == "play")
    return _is_among(card, (row["ref"] for row in played if row["type"] == "event"))


@lru_cache(maxsize=256)
def _turns_on(script: Script, card: str) -> bool:
    """Whether a step holds only because of the card's text."""
    if script.faults:
        return False
    case = replace(script.cases[-1], ignore_unused=True)
    refs = [ref for ref in script.card_facts if _is_among(card, [ref])]
    blanked = replace(case, texts=dict.fromkeys(refs, "blank"))
    return run(blanked, reference_engine).failed and not run(case, reference_engine).failed
