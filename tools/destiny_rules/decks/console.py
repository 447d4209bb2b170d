"""Verdicts on lists, as the `deck` command prints them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NotRequired, TypedDict

from destiny_rules.decks.checking import Checked, ReadList, UnreadList
from destiny_rules.decks.wording import headline, member_name, notes
from destiny_rules.terminal import counted, printable, site_address

_WIDEST_NAME = 30


class FaultJson(TypedDict):
    reason: str
    cards: list[str]
    entry: str
    message: str


class ProblemJson(TypedDict):
    line: int
    message: str
    candidates: list[str]


class VerdictJson(TypedDict):
    file: str
    format: str | None
    legal: bool | None
    points: int | None
    faults: list[FaultJson]
    problems: NotRequired[list[ProblemJson]]
    """Only for a list that could not be read."""


def as_json(checked: Checked, asked_format: str | None) -> VerdictJson:
    if isinstance(checked, UnreadList):
        return {
            "file": checked.file,
            "format": asked_format,
            "legal": None,
            "points": None,
            "faults": [],
            "problems": [
                {
                    "line": problem.line,
                    "message": problem.message,
                    "candidates": list(dict.fromkeys(each.ref for each in problem.candidates)),
                }
                for problem in checked.problems
            ],
        }
    ruling = checked.ruling
    return {
        "file": checked.file,
        "format": ruling.format.name if ruling.format else None,
        "legal": ruling.legal,
        "points": ruling.points,
        "faults": [
            {"reason": f.reason, "cards": list(f.cards), "entry": f.entry, "message": f.message}
            for f in ruling.faults
        ],
    }


def report(checked: Checked) -> str:
    lines = _unread(checked) if isinstance(checked, UnreadList) else _read(checked)
    return "\n".join(map(_shown, lines)) + "\n"


def _unread(checked: UnreadList) -> Iterator[str]:
    yield f"{checked.source}: Cannot be read"
    for problem in checked.problems:
        yield f"  {checked.file}:{problem.line}: {problem.message}"
        yield from (f"      {each.label}" for each in problem.candidates)


def _read(checked: ReadList) -> Iterator[str]:
    deck, ruling = checked.deck, checked.ruling
    yield f"{checked.source}{f' ({deck.name})' if deck.name else ''}: {headline(checked)}"
    costs = zip(map(member_name, deck.team), ruling.costs, strict=True)
    team = ", ".join(f"{name} {cost}" for name, cost in costs) or "nobody"
    yield f"  Team: {team}"
    size = counted(len(deck.cards) - len(ruling.aside), "card")
    yield f"  {counted(ruling.points, 'point')} and {size}."
    yield from (f"  {note}" for note in notes(checked))
    for fault in ruling.faults:
        yield f"  - {fault.message}"
        yield f"    Rule: {site_address()}/go/{fault.entry}/"


def table(everything: Sequence[Checked]) -> str:
    rows = [("List", "Name", "Format", "Points", "Verdict", "Why"), *map(_row, everything)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    counts = Counter(each.verdict for each in everything)
    totals = ", ".join(f"{counts[each]} {each}" for each in ("legal", "illegal", "unreadable"))
    return "\n".join([*lines, "", f"{counted(len(everything), 'list')}: {totals}"])


def _row(checked: Checked) -> tuple[str, ...]:
    if isinstance(checked, UnreadList):
        lines = ", ".join(str(n) for n in dict.fromkeys(each.line for each in checked.problems))
        return _shown(checked.source), "", "", "", "UNREADABLE", _shown(f"line {lines}", 40)
    ruling = checked.ruling
    return (
        _shown(checked.source),
        _shown(checked.deck.name or "", _WIDEST_NAME),
        ruling.format.title if ruling.format else "none",
        str(ruling.points),
        "legal" if ruling.legal else "ILLEGAL",
        ", ".join(dict.fromkeys(fault.reason for fault in ruling.faults)),
    )


def _shown(text: str, longest: int = 2000) -> str:
    """A file's or a list's name cannot start a line of its own, and so forge a verdict."""
    return printable(text.replace("\n", "\\n"), longest)
