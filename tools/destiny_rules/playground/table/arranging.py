"""Setting up: the position as the table has it, written into the text."""

import re
from typing import TypedDict

from destiny_rules.playground.table.renaming import Change, Renaming
from destiny_rules.playground.table.text import Text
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
    dropped: int
    """How many later steps went with a card that was taken off the table."""


def arrange(text: str, line: int, layout: Layout) -> Arranged:
    """The text with other `Given` steps. The layout has the ids that `look` gave for this text."""
    old = Text(text, line)
    try:
        given = Given(layout, old.edition)
    except StepError as error:
        return {"text": text, "problems": [str(error)], "dropped": 0}
    # A move that is only tried settles the turn too.
    tried = [p.moves[0] for p in old.script.probes if p.moves] if old.script else []
    first_mover = tried[0].written["player"] if tried else None
    steps = with_keywords("Given", given.steps(first_mover) or [_ANY_POSITION])
    changes: list[Change] = [([step for step in old.steps if step.phase == "given"], steps)]
    renaming = Renaming(old, old.script, given.names) if old.script else None
    new = old.replaced([*changes, *(renaming.changes() if renaming else ())], at_start=True)
    dropped = len(renaming.dropped) if renaming else 0
    return {"text": new, "problems": problems_of(Text(new, old.line)), "dropped": dropped}


def problems_of(text: Text) -> list[str]:
    """The first sentence of each fault in the position. The rest is advice for the editor."""
    lines = {text.sheet.line_of(step) for step in text.steps if step.phase == "given"}
    messages = (fault["message"] for fault in text.sheet.faults if fault["line"] in lines)
    return list(dict.fromkeys(re.split(r"(?<=[a-z\d)]\.) (?=[A-Z])", each)[0] for each in messages))
