"""Fixtures for reading, checking and playing a scenario given as text."""

import textwrap
from collections.abc import Callable, Iterator

import pytest
import step_caches

from destiny_engine import catalogue
from destiny_rules.lint.book import lint
from destiny_rules.rulebook.entries import Book
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.files.reader import read_text
from destiny_steps.language.titles import by_title
from destiny_steps.verdicts.judge import Result, run

MARK = "  <-- "


def _book(text: str, place: tuple[str, ...] = ()) -> Book:
    text = textwrap.dedent(text).strip("\n")
    if text.split()[0] in ("Given", "When", "Then"):
        text = f"Feature: Sample\nScenario: Sample\n{text}"
    book = Book()
    book.add(read_text(text, "/".join(("features", *place)) if place else "sample.feature"), place)
    return book


@pytest.fixture
def lacking_facts(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    """Takes UA 36 and UA 37 out of the catalogue, as if their set had only just come out."""
    by_title()  # Its cache outlives the test, so it is filled first.
    for ref in ("UA 36", "UA 37"):
        monkeypatch.delitem(catalogue.cards_in("UA"), ref)
    step_caches.forget()
    yield
    step_caches.forget()


@pytest.fixture(scope="session")
def book_of() -> Callable[..., Book]:
    """Reads a whole file, or the bare steps of one scenario."""
    return _book


@pytest.fixture(scope="session")
def expect_faults() -> Callable[..., None]:
    """Asserts that a text's faults are exactly those marked `<-- part of the message`."""

    def expect(text: str, place: tuple[str, ...] = ()) -> None:
        lines = [line.split(MARK) for line in textwrap.dedent(text).strip("\n").split("\n")]
        first = 3 if lines[0][0].split()[0] in ("Given", "When", "Then") else 1
        wanted = [(n, part) for n, (_, *parts) in enumerate(lines, first) for part in parts]
        faults = lint(_book("\n".join(line[0] for line in lines), place))
        shown = "\n".join(map(str, faults))
        assert [fault.line for fault in faults] == [line for line, _ in wanted], shown
        for fault, (_, part) in zip(faults, wanted, strict=True):
            assert part in fault.message, shown

    return expect


@pytest.fixture(scope="session")
def play() -> Callable[[str], Result]:
    """Runs a faultless scenario in the newest edition."""

    def play(text: str) -> Result:
        book = _book(text)
        assert lint(book) == []
        (script,) = book.entries[0].scripts
        return run(script.cases[-1], reference_engine)

    return play
