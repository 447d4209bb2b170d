"""Two stories as two columns of text."""

import textwrap
from collections.abc import Iterable, Iterator
from itertools import zip_longest

import click

from destiny_rules.running.side_by_side import Passage, Row
from destiny_rules.terminal import printable
from destiny_steps.verdicts.judge import Result

_MARGIN = 4
_LONGEST_CELL = 400


def two_columns(
    result: Result, passages: Iterable[Passage], name: str, width: int
) -> Iterator[str]:
    """The scenario's steps, with what each engine made of every move under it."""
    listed, has_parted = list(passages), False
    has_events = any(each.their_events for each in listed)
    for index, step in enumerate(result.case.script.scenario.steps):
        mark = "  <- fails here" if result.failed and index == result.step_index else ""
        yield from wrapped(f"{step}{mark}", width, 2)
        for passage in (each for each in listed if each.step == index):
            yield from _passage(passage, name, width, has_events=has_events)
            if not has_parted and any(row.differs for row in passage.rows):
                has_parted = True
                yield click.style("  ^ They part here, on the lines marked !", fg="red", bold=True)
    if not has_parted and result.verdict != "passed":
        yield from wrapped(
            "The tables agree after every move, in all that the engine tracks.", width, 2
        )


def _passage(passage: Passage, name: str, width: int, *, has_events: bool) -> Iterator[str]:
    """Beside an engine that gives no events, the reference engine's take the whole width."""
    column = (width - _MARGIN - 3) // 2
    rule = f"{' ' * _MARGIN}{'-' * column}-+-{'-' * column}"
    ours, theirs = "\n".join(passage.our_events), "\n".join(passage.their_events)
    if ours and not has_events:
        yield from wrapped(
            f"On the reference engine:\n{textwrap.indent(ours, '  ')}", width, _MARGIN
        )
    heading = _lines(Row("Reference engine", name), column)
    yield from (click.style(line, bold=True) for line in heading)
    yield rule
    if has_events and (ours or theirs):
        yield from _lines(Row(ours, theirs), column)
        yield rule
    for row in passage.rows or [Row("Nothing changes", "Nothing changes")]:
        yield from _lines(row, column)


def wrapped(text: str, width: int, indent: int = 0) -> Iterator[str]:
    """Each line keeps its own indent, and hangs further when it runs on."""
    for line in printable(text, 20_000).split("\n"):
        start = " " * min(indent + len(line) - len(line.lstrip()), width // 2)
        yield from textwrap.wrap(
            line.strip(),
            width,
            initial_indent=start,
            subsequent_indent=f"{start}  ",
            break_on_hyphens=False,
        )


def _lines(row: Row, column: int) -> Iterator[str]:
    cells = (
        [part for line in text.split("\n") for part in wrapped(line[:_LONGEST_CELL], column)]
        for text in (row.ours, row.theirs)
    )
    for ours, theirs in zip_longest(*cells, fillvalue=""):
        line = f"{'  !' * row.differs:{_MARGIN}}{ours:{column}} | {theirs}".rstrip()
        yield click.style(line, fg="red") if row.differs else line
