"""What is remembered from one step changes the reading of no other."""

import sys

from step_caches import CACHES

from destiny_rules.rulebook.entries import feature_files, read_book


def requests_and_checks(files):
    return [
        (case.id, case.script.cards, case.request(probe), [check.step for check in probe.checks])
        for case in read_book(files).cases
        for probe in case.script.probes
    ]


def test_steps_read_the_same_with_no_cache(repository, monkeypatch):
    files = feature_files([repository / "features"])[::60]
    first, again = requests_and_checks(files), requests_and_checks(files)
    modules = [each for name, each in sys.modules.items() if name.startswith("destiny_")]
    for name, cached in [(name, getattr(home, name)) for home, name in CACHES]:
        # Compiling a title's pattern anew each time would take minutes.
        for module in (m for m in modules if vars(m).get(name) is cached and name != "_pattern"):
            monkeypatch.setattr(module, name, cached.__wrapped__)
    assert len(first) > 100
    assert first == again == requests_and_checks(files)
