"""Trying out changes, and following each up until the lines that it touches are sound."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from destiny_rules.lint.displacements import displaced
from destiny_rules.playground.fixes import rekeying, remedying
from destiny_rules.playground.fixes.copies import second_copies
from destiny_rules.playground.fixes.revision import Option, Revision
from destiny_rules.playground.fixes.supplying import Refused
from destiny_steps.cases.scripts import Case
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.faults import (
    Fault,
    NoMoveAbove,
    OutOfPlace,
    UnknownCard,
    UnknownSentence,
    WrongKeyword,
)
from destiny_steps.remedies import Number, Rename
from destiny_steps.verdicts.judge import run

EFFORT = 2400
"""For one text, in lines read. It is counted and not timed, so that a text always gets the same."""
_READING, _DIAGNOSIS, _MOVE = 6, 8, 6
"""What a reading, each fault that is new in it, and each move played cost beyond the lines."""
_DEEPEST = 12
_MOST_OPTIONS = 14


@dataclass(frozen=True)
class _Path:
    """How the search came to a revision."""

    origin: int
    """The editor's line that is being mended."""
    texts: tuple[str, ...] = ()
    messages: tuple[str, ...] = ()
    """Those of the faults met on the way."""
    has_chosen: bool = False
    """Whether the reader has been given a choice already."""
    is_supplying: bool = False
    """Whether a move has been refused, so that nothing will do short of its being made."""
    is_rekeyed: bool = False


class Search:
    def __init__(self, start: Revision, edition: str) -> None:
        self._start, self._edition = start, edition
        self.effort = EFFORT
        self._said = {fault.message for fault in start.sheet.findings}

    def for_fault(self, fault: Fault) -> list[Revision]:
        return self._mend(self._start, fault, _Path(fault.line, (self._start.text,)))

    def for_refusal(self, number: int) -> list[Revision]:
        path = _Path(number, (self._start.text,), is_supplying=True)
        found = (each for each in self._play(self._start, path) if each is not self._start)
        return sorted(found, key=lambda each: sum(line.is_touched for line in each.lines))

    def among(self, options: Iterable[Option], number: int) -> list[Revision]:
        """Of changes to a text with no fault, those that put none in the lines that they touch."""
        path = _Path(number)
        sound = (
            (r for r in each if self._afford(r) and not self._faults(r, path)) for each in options
        )
        return [found for each in sound if (found := next(each, None))]

    def _afford(self, revision: Revision) -> bool:
        """Reads it, if there is effort left."""
        if self.effort <= 0:
            return False
        messages = {fault.message for fault in revision.sheet.findings}
        self.effort -= _READING + len(revision.lines) + _DIAGNOSIS * len(messages - self._said)
        self._said |= messages
        return True

    def _faults(self, revision: Revision, path: _Path) -> list[Fault]:
        """Those on the line that is being mended, and on any that has been changed for it."""
        lines = ((fault, revision[fault.line]) for fault in revision.sheet.findings)
        return [fault for fault, line in lines if line.is_touched or line.origin == path.origin]

    def _harm(self, revision: Revision) -> int:
        """How many lines have a fault that had none."""
        faulty = {fault.line for fault in self._start.sheet.findings}
        return sum(revision[fault.line].origin not in faulty for fault in revision.sheet.findings)

    def _follow(self, revision: Revision, path: _Path) -> list[Revision]:
        """The sound revisions that this one leads to."""
        if revision.text in path.texts or len(path.texts) > _DEEPEST or not self._afford(revision):
            return []
        path = replace(path, texts=(*path.texts, revision.text))
        if faults := self._faults(revision, path):
            return self._mend(revision, faults[0], path)
        if copied := self._copied(revision, path):
            return copied
        if revision.sheet.faults:
            return [] if path.is_supplying else [revision]
        return self._play(revision, path)

    def _copied(self, revision: Revision, path: _Path) -> list[Revision]:
        """A line that a fix writes takes no card from where it was, if it can have a copy."""
        for script in revision.sheet.scripts:
            for moved in displaced(script):
                line = revision[revision.sheet.editor_line(moved.line)]
                if line.is_touched and moved.id in script.position.cards:
                    return self._try([second_copies(revision, script, moved)], path)
        return []

    def _mend(self, revision: Revision, fault: Fault, path: _Path) -> list[Revision]:
        number, line = fault.line, revision[fault.line]
        if not line.phase or "<" in line.words:
            return []
        is_new = fault.message not in path.messages
        path = replace(path, messages=(*path.messages, fault.message))
        if not line.keyword:
            return self._try([rekeying.with_keyword(revision, number)], path)
        options = remedying.remedied(revision, number, fault.remedies)
        is_choice = len(options) > 1 and isinstance(fault.remedies[0], Number | Rename)
        if is_choice and is_new and path.has_chosen and not path.is_supplying:
            # Which card is meant is the reader's to say, with the next tap.
            return [revision] if any(self._try([each], path) for each in options) else []
        found = self._try(options, replace(path, has_chosen=path.has_chosen or is_choice))
        if issubclass(fault.kind, WrongKeyword | OutOfPlace | NoMoveAbove) and not path.is_rekeyed:
            others = rekeying.under_other_keywords(revision, number)
            found += self._try(others, replace(path, is_rekeyed=True))
        if not found and issubclass(fault.kind, UnknownSentence | UnknownCard):
            found = self._try([remedying.splits(revision, number)], path)
        return found

    def _try(self, options: list[Option], path: _Path) -> list[Revision]:
        """For each option, what comes of its first way that does no harm, or else of its best."""
        found: list[Revision] = []
        for option in options[:_MOST_OPTIONS]:
            best: list[Revision] = []
            for way in option:
                ends = self._follow(way, path)
                if ends and (not best or self._harm(ends[0]) < self._harm(best[0])):
                    best = ends
                if best and not self._harm(best[0]):
                    break
            found += best
            if found and path.has_chosen and path.is_supplying:
                break
        return sorted(found, key=self._harm)

    def _play(self, revision: Revision, path: _Path) -> list[Revision]:
        """A move that reads well may yet lack something, which the same fix supplies."""
        sheet, number = revision.sheet, revision.number_of(path.origin)
        script = sheet.script_at(number) if number else None
        if not number or not script or revision[number].phase != "when":
            return [revision]
        self.effort -= _MOVE * sum(len(probe.moves) for probe in script.probes)
        edition = self._edition if self._edition in script.editions else script.editions[-1]
        result = run(Case(script, edition), reference_engine)
        stop, reply = sheet.line_of(result.step) if result.step else None, result.reply
        if stop and stop < number:
            return [] if path.is_supplying else [revision]
        if stop != number or not reply or reply["type"] != "refused":
            return [revision]
        options = Refused(revision, number, result, reply).options()
        found = self._try(options, replace(path, is_supplying=True))
        return found or ([] if path.is_supplying else [revision])
