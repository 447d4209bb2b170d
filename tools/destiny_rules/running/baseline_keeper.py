"""The baselines of one run: what to write, and what to say of how the run compares."""

import os
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from destiny_rules.bad_input import BadInput
from destiny_rules.running.baselines.files import Baseline, read_baseline
from destiny_rules.running.baselines.records import Change, Record, is_worse, record_of
from destiny_rules.running.runs import Run
from destiny_rules.terminal import counted, printable
from destiny_steps.drivers import command_lines
from destiny_steps.verdicts.counting import FATAL, LABELS

_MOST_LISTED = 10
_HEADINGS = {"worse": LABELS["worse"], "better": LABELS["better"], "new": "not in the baseline"}


class BaselineKeeper:
    """It reads both files at once, so that a bad one stops a run before it starts."""

    def __init__(self, source: Path | None, target: Path | None) -> None:
        self._source, self._target = source, target
        if source and not os.path.lexists(source):
            raise BadInput(f"There is no {source}. Record it first, with --write-baseline alone.")
        self._before = read_baseline(source) if source else Baseline()
        self.records = self._before.records if source else None
        if source and not self.records:
            raise BadInput(f"{source}:1: This records no case. Write it with --write-baseline.")
        is_one = source and target and os.path.realpath(source) == os.path.realpath(target)
        self._keeps_gains_only = bool(is_one)
        if target and not is_one and target.is_file():
            self._before = read_baseline(target)

    def updated_text(self, run: Run, *, is_whole_book: bool) -> str:
        before, found = self._before.records, self._to_record(run)
        ran = {result.case.id for result, *_ in run.rows}
        kept = {case: was for case, was in before.items() if case in ran or not is_whole_book}
        return self._before.text_with(kept | found)

    def _to_record(self, run: Run) -> dict[str, Record]:
        """Into the file that the run is held to goes nothing that would let a second try pass."""
        worse, before = run.changed("worse"), self._before.records
        return {
            case: record_of(result, before.get(case), whole_table=run.whole_table)
            for result, _, standing in run.rows
            for case in [result.case.id]
            if not (self._keeps_gains_only and (case in worse or standing in FATAL))
        }

    def notes(self, run: Run, chosen: Sequence[str], jobs: int, *, verbose: bool) -> str:
        """For the end of a run. `chosen` is its selection, as arguments."""
        paragraphs: list[str] = []
        if self._source:
            again = ["destiny-rules", "test", *chosen, *(run.engine.options if run.engine else [])]
            again += ["--jobs", str(jobs)] * (jobs > 1)
            gone = [] if chosen else self._gone(run)
            paragraphs += _listings(run, gone, None if verbose else _MOST_LISTED)
            paragraphs += self._advice(run, again, has_gone=bool(gone))
        if self._target:
            paragraphs.append(self._written(run))
        return "".join(f"{each}\n\n" for each in paragraphs)

    def _gone(self, run: Run) -> list[str]:
        return sorted((self.records or {}).keys() - {result.case.id for result, *_ in run.rows})

    def _advice(self, run: Run, again: list[str], *, has_gone: bool) -> Iterator[str]:
        fatal = {result.case.id for result, _, standing in run.rows if standing in FATAL}
        worse, new = run.changed("worse"), run.changed("new").keys()
        source = str(self._source)
        if not self._keeps_gains_only and (run.changed("better") or new - fatal or has_gone):
            command = command_lines.join([*again, "--baseline", source, "--write-baseline", source])
            yield f"To record that, and nothing that is worse:\n  {command}"
        has_tables = any(each.table for each in (self.records or {}).values())
        if not has_tables and any(change.now.table for change in worse.values()):
            yield "If the baseline was recorded without --whole-table, the differences may be old."
        if worse or new & fatal:
            command = command_lines.join([*again, "--write-baseline", source])
            yield f"To accept this run as it is, with all that fails it:\n  {command}"

    def _written(self, run: Run) -> str:
        found, before = self._to_record(run), self._before.records
        told = f"Recorded {counted(len(found), 'case')} in {self._target}."
        if left := len(run.rows) - len(found):
            return f"{told} It leaves out the {counted(left, 'result')} that failed this run."
        lost = sum(is_worse(before[case], now) for case, now in found.items() if case in before)
        return f"{told} Of those, it had a better verdict for {lost}." if lost else told


def _listings(run: Run, gone: list[str], most: int | None) -> Iterator[str]:
    reasons = {r.case.id: r.message for r, *_ in run.rows if r.verdict == "unsupported"}
    lists = {
        f"{counted(len(changes), 'case')} {heading}": _change_lines(changes, reasons, kind)
        for kind, heading in _HEADINGS.items()
        for changes in [run.changed(kind)]
    }
    lists[f"{counted(len(gone), 'case')} in the baseline but no longer in the book"] = gone
    for heading, lines in lists.items():
        shown = [printable(line) for line in lines[:most]]
        if left := len(lines) - len(shown):
            shown.append(f"And {counted(left, 'more line')}, which --verbose shows.")
        if shown:
            yield "\n  ".join([f"{heading}:", *shown])


def _change_lines(
    changes: Mapping[str, Change], reasons: Mapping[str, str], kind: str
) -> list[str]:
    """The editions of a scenario share an item where they changed alike. Lost passes lead."""
    lines = []
    ordered = sorted(changes, key=lambda case: changes[case].was != Record("passed"))
    for (scenario, change), alike in groupby(ordered, lambda c: (c.rpartition("@")[0], changes[c])):
        cases = list(alike)
        editions = ", ".join(case.rpartition("@")[2] for case in cases)
        line = f"{f'{change.was} -> ' * bool(change.was)}{change.now}: {scenario} ({editions})"
        is_unclear = kind == "worse" and change.now.verdict == "unsupported" and cases[0] in reasons
        lines.append(f"{line}\n    {reasons[cases[0]][:200]}" if is_unclear else line)
    return lines
