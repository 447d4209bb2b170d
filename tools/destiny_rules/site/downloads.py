"""The files that an engine's author downloads: the exported cases and the schemas."""

from collections.abc import Callable
from functools import partial

from destiny_engine.protocol.schema import SCHEMA_FILE
from destiny_rules.reports.formats import export_text, exportable, schema_text
from destiny_rules.rulebook.entries import Book
from destiny_rules.running.selection import Selection
from destiny_steps.cases.scripts import Case
from destiny_steps.conformance.export import Findings, findings_of
from destiny_steps.parallel import ahead

CASES = "downloads/cases-1.json"
# So that `serve` works out again only the needs of entries that were edited.
_needs: dict[object, Findings] = {}


def schema_files() -> dict[str, Callable[[], str]]:
    """By path, what gives the text of each."""
    return {
        f"downloads/{SCHEMA_FILE.name}": partial(SCHEMA_FILE.read_text, "utf-8"),
        **{f"downloads/{n}-1.schema.json": partial(schema_text, n) for n in ("cases", "report")},
    }


class Export:
    """The file at `CASES`. Ask for its text late: other processes find the needs meanwhile."""

    def __init__(self, book: Book) -> None:
        scripts = (script for entry in book.entries for script in entry.scripts)
        cases = exportable(case for script in scripts for case in script.cases)
        self._selection = Selection(book, cases)
        new = [case for case in cases if _key(case) not in _needs]
        self._found = zip(map(_key, new), ahead(findings_of, new), strict=True)

    def text(self) -> str:
        _needs.update(self._found)
        needs = (_needs[_key(case)] for case in self._selection.cases)
        return export_text(self._selection, needs)


def _key(case: Case) -> object:
    """What a scenario is about depends on the rest of its entry."""
    script = case.script
    steps = tuple(
        tuple((step.phase, step.text) for step in each.scenario.steps)
        for each in (script, *script.siblings)
    )
    about = script.subject, tuple(script.linked), script.is_edge_case
    return script.id, steps, about, case.edition
