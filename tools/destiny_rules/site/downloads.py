"""The files that an engine's author downloads: the exported cases and the schemas."""

from collections.abc import Callable, Iterator
from functools import partial

from destiny_engine.protocol.schema import SCHEMA_FILE
from destiny_rules.reports.formats import export_text, exportable, schema_text
from destiny_rules.rulebook.entries import Book, Entry
from destiny_rules.running.selection import Selection
from destiny_rules.site.replays.alike import in_each_edition
from destiny_steps.cases.scripts import Script
from destiny_steps.conformance.export import Findings, findings_of
from destiny_steps.parallel import ahead

CASES = "downloads/cases-1.json"
# So that `serve` works out again only the needs of entries that were edited.
_needs: dict[object, list[Findings]] = {}


def schema_files() -> dict[str, Callable[[], str]]:
    """By path, what gives the text of each."""
    return {
        f"downloads/{SCHEMA_FILE.name}": partial(SCHEMA_FILE.read_text, "utf-8"),
        **{f"downloads/{n}-1.schema.json": partial(schema_text, n) for n in ("cases", "report")},
    }


class Export:
    """The file at `CASES`. Ask for its text late: other processes find the needs meanwhile."""

    def __init__(self, book: Book) -> None:
        keys = (pair for entry in book.entries for pair in _keys(entry))
        self._keys = {script: key for script, key in keys if exportable(script.cases)}
        self._selection = Selection(book, [case for each in self._keys for case in each.cases])
        new = {key: script for script, key in self._keys.items() if key not in _needs}
        found = ahead(partial(in_each_edition, findings_of), list(new.values()))
        self._found = zip(new, found, strict=True)

    def text(self) -> str:
        _needs.update(self._found)
        needs = (each for key in self._keys.values() for each in _needs[key])
        return export_text(self._selection, needs)


def _keys(entry: Entry) -> Iterator[tuple[Script, object]]:
    """What a scenario is about depends on the rest of its entry."""
    wordings = [
        (each.id, each.editions, [(step.phase, step.text) for step in each.scenario.steps])
        for each in entry.scripts
    ]
    whole = repr([wordings, entry.subject, entry.links, entry.topic.section])
    return ((script, (whole, number)) for number, script in enumerate(entry.scripts))
