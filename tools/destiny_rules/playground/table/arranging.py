"""Setting up: the position as the table has it, written into the text."""

import re
from typing import TypedDict

from destiny_engine.decks.deck import Deck, Unreadable
from destiny_rules.playground.table.text import Text, writer_of
from destiny_steps.faults import StepError
from destiny_steps.writing.given import Given
from destiny_steps.writing.layout import Layout
from destiny_steps.writing.when import with_keywords

_ANY_POSITION = "it is Player 1's turn"
"""For a table that has nothing but the defaults, since a scenario needs a step."""


class Arranged(TypedDict):
    text: str
    problems: list[str]
    """Why no game could come to this position."""


class Team(TypedDict):
    team: list[tuple[str, int]]
    """Each character and plot, with the number of its dice."""
    battlefield: str | None
    cards: list[str]
    problems: list[str]


def arrange(text: str, line: int, layout: Layout) -> Arranged:
    """The text with other `Given` steps. The layout has the ids that `look` gave for this text."""
    old = Text(text, line)
    moves = old.script.moves if old.script else []
    try:
        given = Given(layout, old.edition)
    except StepError as error:
        return {"text": text, "problems": [str(error)]}
    # A move that is only tried settles the turn too.
    tried = [p.moves[0] for p in old.script.probes if p.moves] if old.script else []
    first_mover = tried[0].written["player"] if tried else None
    steps = with_keywords("Given", given.steps(first_mover) or [_ANY_POSITION])
    changes = [([step for step in old.steps if step.phase == "given"], steps)]
    if old.script and any(
        given.names.get(id, name) != name for id, name in old.script.names.items()
    ):
        # A second copy has come or gone, so the moves need other names for the same cards.
        when = writer_of(old.script, given.names)
        changes += [
            (list(old.steps_of(m)), with_keywords("When", when.steps(m.as_json()))) for m in moves
        ]
    new = old.replaced(changes, at_start=True)
    return {"text": new, "problems": problems_of(Text(new, old.line))}


def problems_of(text: Text) -> list[str]:
    """The first sentence of each fault in the position. The rest is advice for the editor."""
    lines = {text.sheet.line_of(step) for step in text.steps if step.phase == "given"}
    messages = (fault["message"] for fault in text.sheet.faults if fault["line"] in lines)
    return list(dict.fromkeys(re.split(r"(?<=[a-z\d)]\.) (?=[A-Z])", each)[0] for each in messages))


def team(text: str) -> Team:
    """What a pasted list puts on the table."""
    try:
        deck = Deck.parse(text)
    except Unreadable as unreadable:
        problems = [f"Line {each.line}: {each.message}" for each in unreadable.problems]
        return {"team": [], "battlefield": None, "cards": [], "problems": problems}
    return {
        "team": [(member.ref, member.dice) for member in deck.team],
        "battlefield": next(iter(deck.battlefields), None),
        "cards": list(dict.fromkeys(deck.cards)),
        "problems": [] if deck.team else ["That list has no character."],
    }
