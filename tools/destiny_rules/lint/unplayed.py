"""Cards that keep the reference engine from running a scenario.

They are no fault of the file, since another engine may play them. A scenario may also name such a
card just to look up its facts, so the engine has the last word.
"""

from collections.abc import Iterator

from destiny_engine import cards
from destiny_steps.cases.scripts import Script
from destiny_steps.faults import AwaitedCard, Fault
from destiny_steps.language.position import face_refs


def awaited_cards(script: Script) -> list[str]:
    """Refs of the cards that a scenario needs, and that the engine lacks or does not play."""
    if script.awaited:
        return script.awaited
    suspects = [ref for ref in _in_the_game(script) if not cards.is_played(ref)]
    if not suspects or script.faults:
        return []
    # The protocol's server takes time to load, and few scenarios call for it.
    from destiny_steps.drivers.reference import reference_engine  # noqa: PLC0415
    from destiny_steps.verdicts.judge import run  # noqa: PLC0415

    is_held_up = any(run(case, reference_engine).verdict == "unsupported" for case in script.cases)
    return suspects if is_held_up else []


def unplayed_faults(script: Script) -> Iterator[Fault]:
    """Only a proposal may await the engine. A card with no facts is among the script's faults."""
    for ref in () if script.proposed or script.awaited else awaited_cards(script):
        rows = script.position.cards.values()
        lines = (script.position.lines[row["id"], "ref"] for row in rows if ref in face_refs(row))
        yield script.scenario.fault(str(AwaitedCard(ref)), next(lines, None))


def _in_the_game(script: Script) -> list[str]:
    """The engine reads no text of a card that is outside the game."""
    position = script.position
    inside = [card for card in position.cards.values() if card["zone"] != "outside"]
    spare_dice = [die["ref"] for die in position.dice.values() if not die["card"]]
    return list(dict.fromkeys([*(ref for card in inside for ref in face_refs(card)), *spare_dice]))
