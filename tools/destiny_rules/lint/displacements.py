"""A `Given` that takes a card or die from where an earlier one put it.

It is a warning and no fault, since stored files keep their meaning.
"""

from collections.abc import Iterator

from destiny_rules.rulebook.entries import Book
from destiny_steps.cases.scripts import Script
from destiny_steps.faults import Fault
from destiny_steps.language.displacements import Displacement
from destiny_steps.language.position import title

_PLACES = {
    "play": "in play for Player {player}",
    "hand": "in Player {player}'s hand",
    "deck": "in Player {player}'s deck",
    "discard": "in Player {player}'s discard pile",
    "under": "under {on}",
    "set-aside": "set aside",
    "outside": "out of the game",
    "card": "on its card",
    "pool": "showing {side} in Player {player}'s pool",
    "held": "held on {on}",
}


def displacement_warnings(book: Book) -> list[Fault]:
    scripts = (script for entry in book.entries for script in entry.scripts)
    return sorted({warning(script, each) for script in scripts for each in displaced(script)})


def displaced(script: Script) -> Iterator[Displacement]:
    """A scenario may vary what its background says, having no other way to."""
    heading = script.scenario.outline_line or script.scenario.line
    return (e for e in script.displacements if not e.earlier_line < heading < e.line)


def warning(script: Script, moved: Displacement) -> Fault:
    position, was = script.position, moved.was
    die = position.dice.get(moved.id)
    row = die or position.cards[moved.id]
    facts = position.facts(row["ref"])
    where = "attached to {on}" if was.place == "play" and was.on else _PLACES[was.place]
    side = None if was.side is None else facts.sides[was.side]
    where = where.format(player=was.player, on=script.names.get(was.on or ""), side=side)
    advice = (
        f"For another die, write 'the second {title(row)} die', of an elite or a second copy."
        if die
        else f"For a second copy, give its number: '{facts}'."
    )
    message = (
        f"This moves {script.names[moved.id]}, which was {where} at line {moved.earlier_line}. "
        f"{advice} If only one is meant, place it once."
    )
    return script.scenario.fault(message, moved.line)
