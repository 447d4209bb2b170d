"""What the reader is offered for each thing to mend, as buttons."""

from collections.abc import Iterator
from typing import TypedDict

from destiny_engine import catalogue
from destiny_rules.lint.displacements import displaced, warning
from destiny_rules.playground.fixes.copies import undisplaced
from destiny_rules.playground.fixes.revision import Line, Revision
from destiny_rules.playground.fixes.search import Search
from destiny_rules.playground.sheet import LONGEST, UNNAMED, EditorFault, Sheet
from destiny_steps.cases.scripts import Script
from destiny_steps.faults import Fault
from destiny_steps.language.titles import by_title, distinct, numbered_cards
from destiny_steps.verdicts.answer_lines import as_list

_MOST_FIXES = 14
_MOST_MENDED = 4
"""A text's later faults often follow from these, and get their fixes as these are mended."""
_REMOVAL = "remove the line"
_NO_KEYWORD = "A step starts with Given, When, Then, And or But."


class Fix(TypedDict):
    label: str
    note: str
    """Which printing it names, where a title has several."""
    text: str
    """The editor's whole text, once it is made."""
    line: int
    isRemoval: bool


class Mendable(EditorFault):
    fixes: list[Fix]


def _refs(text: str) -> list[str]:
    return [card.ref for card in numbered_cards(text)]


class Mender:
    """All that it is asked about one text shares one allowance of effort."""

    def __init__(self, sheet: Sheet, edition: str) -> None:
        self._sheet = sheet
        self._start = Revision.of(sheet)
        self._search = Search(self._start, edition)

    def faults(self) -> list[Mendable]:
        found: list[Mendable] = [{**fault, "fixes": []} for fault in self._sheet.faults]
        if len(self._start.text) > LONGEST:
            return found
        for shown, fault in zip(found[:_MOST_MENDED], self._sheet.findings, strict=False):
            is_first = shown is found[0]
            mended = self._search.for_fault(fault)
            if not is_first:
                # The card that a line lacks may be one that a faulty line above has.
                mended = [each for each in mended if not self._adds_cards(each)]
            shown["fixes"] = self._fixes(mended, fault.line)
            if mended and self._lacks_keyword(mended[0], fault.line):
                shown["message"] = _NO_KEYWORD
            if is_first or mended:
                shown["fixes"] += self.removal(fault.line)
        return found

    def warnings(self, script: Script) -> list[Mendable]:
        return [*self._unplayed_lines(script), *self._displacements(script)]

    def refusal(self, number: int) -> list[Fix]:
        return [*self._fixes(self._search.for_refusal(number), number), *self.removal(number)]

    def removal(self, number: int) -> list[Fix]:
        line = self._start[number]
        if not (line.phase or line.written.lstrip().startswith(("@", "|"))):
            return []
        return self._fixes([self._start.without(number, _REMOVAL)], number)

    def _displacements(self, script: Script) -> Iterator[Mendable]:
        for moved in displaced(script):
            fault = self._sheet.as_shown(warning(script, moved))
            mended = self._search.among(undisplaced(self._start, script, moved), fault.line)
            mended = [each for each in mended if self._displaces_less(each, script, fault.line)]
            fixes = self._fixes(mended, fault.line) or self.removal(fault.line)
            yield {"line": fault.line, "message": fault.message, "fixes": fixes}

    def _displaces_less(self, revision: Revision, script: Script, number: int) -> bool:
        after = revision.sheet.script_at(revision.number_of(number) or number)
        return bool(after and len([*displaced(after)]) < len([*displaced(script)]))

    def _unplayed_lines(self, script: Script) -> Iterator[Mendable]:
        """Gherkin takes the lines above a first step for description, but bare steps have none."""
        scenario = script.scenario
        if scenario.description and scenario.name == UNNAMED:
            number = self._sheet.editor_line(scenario.description_line)
            message = f"This line is not played. {_NO_KEYWORD}"
            mended = self._search.for_fault(Fault("", number, message))
            fixes = [*self._fixes(mended, number), *self.removal(number)]
            yield {"line": number, "message": message, "fixes": fixes}

    def _adds_cards(self, revision: Revision) -> bool:
        return not {*_refs(revision.text)} <= {*_refs(self._start.text)}

    def _lacks_keyword(self, mended: Revision, number: int) -> bool:
        """As against having a misspelt one, for which a name such as Han can be taken."""
        written = self._start[number]
        first, now = written.words.partition(" ")[0].lower(), mended.number_of(number)
        return not written.keyword and bool(now and first in mended[now].words.lower().split())

    def _fixes(self, revisions: list[Revision], number: int) -> list[Fix]:
        fixes: dict[tuple[str, str], Fix] = {}
        for each in revisions:
            label, note = self._label(each), self._printings(each)
            line = each.number_of(number) or max(1, min(number, len(each.lines)))
            fix: Fix = {
                "label": label,
                "note": note,
                "text": each.text,
                "line": line,
                "isRemoval": each.deeds == (_REMOVAL,),
            }
            if all(other["text"] != each.text for other in fixes.values()):
                fixes.setdefault((label, note), fix)
        return [*fixes.values()][:_MOST_FIXES]

    def _label(self, revision: Revision) -> str:
        """The lines that it writes, and then whatever else it does."""
        written = [
            f"“{line.written.strip()}”"
            for line in revision.lines
            if line.is_touched and not line.deed and self._is_changed(line)
        ]
        deeds = [*(line.deed for line in revision.lines if line.deed), *revision.deeds]
        parts = [f"write {as_list(written)}"] * bool(written) + list(dict.fromkeys(deeds))
        label = as_list(parts)
        return label[0].upper() + label[1:]

    def _is_changed(self, line: Line) -> bool:
        old = self._start[line.origin] if line.origin else None
        return not (old and old.keyword and (old.words, old.phase) == (line.words, line.phase))

    def _printings(self, revision: Revision) -> str:
        known = numbered_cards(self._start.text)
        touched = " ".join(line.words for line in revision.lines if line.is_touched)
        new = (
            card for card in numbered_cards(touched) if card not in known and str(card) in touched
        )
        return "; ".join(
            ", ".join(
                filter(
                    None,
                    [
                        card.subtitle or card.type,
                        f"{catalogue.sets()[card.set_code].name} {card.number}",
                    ],
                )
            )
            for card in new
            if len(distinct(by_title()[card.title_key])) > 1
        )
