"""Checks that have ended up in a description, where they would never run."""

import re
from collections.abc import Iterator

from destiny_steps.faults import Fault
from destiny_steps.files.blocks import Block
from destiny_steps.files.line_checks import STRAY_STEPS
from destiny_steps.language.matching import mark_titles, matches
from destiny_steps.language.titles import misnumbered, numbered_cards
from destiny_steps.limits import LONGEST_LINE, LONGEST_STEP

_CHECK = re.compile(r"^ *then ", re.IGNORECASE | re.MULTILINE)
_STEP = re.compile(r" *(given|when|then|and|but) (.+)", re.IGNORECASE)


def stray_steps(block: Block) -> Iterator[Fault]:
    """A wrapped sentence may start with "Then" too, but it has a full stop and no step above."""
    if not _CHECK.search(block.description):
        return
    lines = block.description.split("\n")
    titles = {card.title for card in numbered_cards(block.description[:LONGEST_LINE])}
    fenced, above = False, None
    for offset, line in enumerate(lines):
        fenced ^= line.lstrip().startswith("```")
        step = _STEP.fullmatch(line[:LONGEST_STEP])
        is_check = step and not fenced and step[1].lower() == "then"
        if (
            step
            and is_check
            and (above or not line.endswith("."))
            and _is_sentence(step[2], titles)
        ):
            yield block.fault(STRAY_STEPS, block.description_line + offset)
            return
        above = step if line else above


def _is_sentence(text: str, titles: set[str]) -> bool:
    return not misnumbered(text) and bool(matches(mark_titles(text, titles)[0]))
