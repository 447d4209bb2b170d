"""Editions that the engine cannot tell apart share one run of a scenario."""

from destiny_engine.editions import switches
from destiny_rules.rulebook.entries import read_book
from destiny_rules.rulebook.index import book_index
from destiny_rules.site.replays.alike import in_each_edition
from destiny_steps.conformance.export import findings_of
from destiny_steps.story import tell


def work(case):
    return tell(case.script, case.edition, reasons=True), findings_of(case)


def test_sharing_changes_nothing_where_editions_differ_most(repository):
    index = book_index()
    ids = [entry for switch in switches().values() for entry in switch.entries]
    book = read_book([*(index[each][0] for each in ids), repository / "features/errata"])
    errata = [entry for entry in book.entries if entry.topic.section == "errata"]
    entries = [*map(book.by_id.get, ids), *errata[::4]]
    scripts = [script for entry in entries for script in entry.scripts if script.editions[1:]]
    runs = []
    for script in scripts:
        shared = in_each_edition(work, script)
        assert shared == list(map(work, script.cases)), script.id
        runs.append(len(set(map(id, shared))))
    assert min(runs) == 1 < max(runs)
