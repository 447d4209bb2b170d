"""A baseline as text: `ID VERDICT` a line, in the order of the ids, with anybody's comments."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from destiny_engine.editions import editions
from destiny_rules.bad_input import BadInput
from destiny_rules.running.baselines.records import TABLE_PREFIX, TABLE_VERDICTS, VERDICTS, Record
from destiny_rules.running.case_lists import CaseList, checked_id
from destiny_steps.faults import suggestion

_KIND = CaseList("baseline", "baseline")
HEADER = _KIND.header
_TABLE_WORDS = {TABLE_PREFIX + each: each for each in TABLE_VERDICTS}


@dataclass
class Baseline:
    records: dict[str, Record] = field(default_factory=dict)
    opening: list[str] = field(default_factory=list)
    """The comments before the first case."""
    above: dict[str, list[str]] = field(default_factory=dict)
    """By case, the comments and blank lines that lead up to it."""
    beside: dict[str, str] = field(default_factory=dict)
    closing: list[str] = field(default_factory=list)

    def text_with(self, records: Mapping[str, Record]) -> str:
        """These cases in place of its own. Only a comment beside a case goes when the case does."""
        lines = [HEADER, *self.opening]
        for case in sorted({*records, *self.above}):
            lines += self.above.get(case, [])
            if case in records:
                lines.append(f"{case} {records[case]} {self.beside.get(case, '')}".rstrip())
        return "\n".join([*lines, *self.closing, ""])


def read_baseline(path: Path) -> Baseline:
    found, places = Baseline(), dict[str, str]()
    comments = found.opening
    for place, line in _KIND.read(path).items():
        stated, mark, comment = line.partition("#")
        if not (words := stated.lower().split()):
            comments.append(line.rstrip())
            continue
        case, record = checked_id(words[0], place), _record(words[1:], place)
        if (edition := case.rpartition("@")[2]) not in editions():
            known = f"The editions are {', '.join(editions())}."
            raise BadInput(f"{place}: Unknown edition {edition[:40]!r}. {known}")
        if found.records.setdefault(case, record) != record:
            earlier = f"{places[case]} has it as {found.records[case]}"
            raise BadInput(f"{place}: {case} is here twice, and {earlier}. Keep one.")
        if comments and comments is not found.opening:
            found.above.setdefault(case, []).extend(comments)
        if mark:
            found.beside[case] = mark + comment
        places[case] = place
        comments = found.closing = []
    return found


def _record(words: list[str], place: str) -> Record:
    known = f"The verdicts are {', '.join(VERDICTS)}."
    if not words:
        raise BadInput(f"{place}: A verdict must follow the case's id. {known}")
    verdict, *rest = words
    if verdict == "differs" and not rest:
        return Record("passed", "differs")
    if verdict not in VERDICTS:
        hint = suggestion(verdict[:40], VERDICTS) or f" {known}"
        raise BadInput(f"{place}: {verdict[:40]!r} is not a verdict.{hint}")
    if not rest:
        return Record(verdict)
    if (table := _TABLE_WORDS.get("".join(rest))) is None:
        told = f"Only {' or '.join(_TABLE_WORDS)} may follow the verdict. Start a comment with #."
        raise BadInput(f"{place}: {' '.join(rest)[:40]!r} is not understood. {told}")
    if verdict not in ("passed", "unsupported"):
        raise BadInput(f"{place}: {TABLE_PREFIX}{table} goes only with passed or unsupported.")
    return Record(verdict, table)
