"""What to add next: all that keeps cases unsupported, by how many scenarios it would unlock."""

import textwrap
from collections import Counter
from typing import NotRequired, TypedDict

from destiny_engine import catalogue
from destiny_rules.running.mechanic_words import MECHANICS
from destiny_rules.running.runs import Run
from destiny_rules.terminal import printable
from destiny_steps.conformance.gaps import GAPS
from destiny_steps.verdicts.counting import is_undeclared
from destiny_steps.verdicts.judge import Result

_MOST_SHOWN = 5


class Unlock(TypedDict):
    need: str
    alone: int
    blocks: int
    meaning: NotRequired[str]


def unlocks(run: Run) -> list[Unlock]:
    """Each thing that is missing, with how many scenarios lack it alone, and at all."""
    lacking = [(result.case.script, _lacks(result)) for result, *_ in run.rows]
    alone = Counter(n for _, n in {(s, needs[0]) for s, needs in lacking if len(needs) == 1})
    blocks = Counter(n for _, n in {(s, need) for s, needs in lacking for need in needs})
    ranked = sorted(blocks, key=lambda need: (-alone[need], -blocks[need], need))
    return [_explained(need, alone[need], blocks[need]) for need in ranked]


def foremost(rows: list[Unlock], most: int) -> list[Unlock]:
    """The first rows, and then the first fields among the rest. A field shows only in the few
    cases that the engine is given, so it ranks low though it is the least work to add."""
    return rows[:most] + [row for row in rows[most:] if row["need"].startswith("field ")][:most]


def additions_text(run: Run) -> str:
    lines = []
    for row in foremost(unlocks(run), _MOST_SHOWN):
        lines.append(
            f"  {printable(row['need'])}: {row['alone']} (of {row['blocks']} that need it)"
        )
        lines += textwrap.wrap(
            row.get("meaning", ""), 80, initial_indent=" " * 4, subsequent_indent=" " * 4
        )
    heading = "What to add next, with the scenarios that it alone would unlock:"
    return "\n".join([heading, *lines, "\n"]) if lines else ""


def _lacks(result: Result) -> list[str]:
    by_the_book = result.by_the_book or result
    if is_undeclared(result) or by_the_book.verdict != "unsupported":
        return []
    return by_the_book.missing or [f"field {name}" for name in by_the_book.untracked]


def _explained(need: str, alone: int, blocks: int) -> Unlock:
    kind, _, name = need.partition(" ")
    row: Unlock = {"need": need, "alone": alone, "blocks": blocks}
    match kind:
        case "card":
            row["need"] = f"card {catalogue.find(name) or name}"
        case "mechanic":
            row["meaning"] = f"{MECHANICS[name]}."
        case "gap":
            row["meaning"] = f"The engine declares this limit: {GAPS[name].meaning}"
        case "field" if name.endswith("[]"):
            row["meaning"] = (
                "Replies leave items out of this list. Give them all, wherever they are."
            )
        case "field":
            row["meaning"] = "Steps check this field, and the engine's replies leave it out."
    return row
