"""Headlines for named editions, and the entries that lack one."""

import pytest

from destiny_rules.lint.book import lint
from destiny_rules.lint.wordings import wording_faults, wording_warnings

SPLIT = "".join(
    f"@{tag}\nScenario: In {tag}\nWhen Player 1 passes\nThen Player 1 has 0 resources\n"
    for tag in ("until:swdb-web", "since:ffg-1.7")
)
WORDED = "@prose\nRule: Another\nRule in ffg-1.7: Otherwise\n"


@pytest.mark.parametrize(
    ("lines", "wordings"),
    [
        ("Rule until swdb-web: Old\nNo.", [(["ffg-launch", "swdb-web"], "Old", "No.")]),
        ("Rule since FFG-1.7: Late", [(["ffg-1.7", "arh-1.07"], "Late", "Yes.")]),
        (
            "Rule in ffg-1.7 and ffg-launch:\nNo.\n\nNever.\nRule in swdb-web: Web",
            [(["ffg-launch", "ffg-1.7"], "New", "No.\n\nNever."), (["swdb-web"], "Web", "Yes.")],
        ),
        ("Rule in ffg-launch: the same", []),
    ],
)
def test_a_line_words_an_entry_for_its_editions(book_of, lines, wordings):
    book = book_of(f"Feature: F\n@prose\nRule: New\nYes.\n\n{lines}\n\nSource: a book")
    [entry] = book.entries
    assert (entry.title, entry.text, entry.sources, lint(book)) == ("New", "Yes.", ["a book"], [])
    assert [(each.editions, each.title, each.text) for each in entry.rewordings] == wordings


@pytest.mark.parametrize(
    "line", ["Rule in short: no.", "In ffg-1.7: no.", "rule in ffg-1.7: no.", "Rule in two-s: no."]
)
def test_other_lines_stay_part_of_the_answer(book_of, line):
    book = book_of(f"Feature: F\n@prose\nRule: New\nYes.\n{line}")
    assert (book.entries[0].text, lint(book)) == (f"Yes.\n{line}", [])


def test_one_headline_for_two_outcomes_is_a_warning_until_the_file_uses_wordings(book_of):
    older_file = book_of(f"Feature: F\nRule: New\nYes.\n{SPLIT}")
    [warning] = wording_warnings(older_file)
    assert lint(older_file) == []
    assert "add a line 'Rule in ffg-launch and swdb-web: <the headline there>'" in warning.message
    assert "lines 5 and 9" in warning.message
    newer_file = book_of(f"Feature: F\nRule: New\nYes.\n{SPLIT}{WORDED}")
    assert (lint(newer_file), wording_warnings(newer_file)) == ([warning], [])


@pytest.mark.parametrize("words", ["Old", "the same"])
def test_the_line_that_is_asked_for_mends_it(book_of, words):
    line = f"Rule in ffg-launch and swdb-web: {words}"
    assert lint(book_of(f"Feature: F\nRule: New\nYes.\n{line}\n{SPLIT}")) == []


def test_an_entry_that_a_switch_names_needs_a_wording_for_each_outcome(book_of):
    entry = "@id:move.shields-to-full @prose\nRule: New\nRule in ffg-1.7: Old"
    book = book_of(f"Feature: F\n{entry}")
    [warning] = wording_warnings(book)
    assert lint(book) == []
    assert "'move-shield-to-full'" in warning.message
    assert "'Rule in ffg-launch and swdb-web: <" in warning.message


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Rule until ffg-17: Old", "Did you mean 'ffg-1.7'?"),
        ("Rule until ffg-1.7 and swdb-web: Old", "takes one edition"),
        ("Rule in ffg-launch: Old", "holds only in swdb-web, ffg-1.7 and arh-1.07"),
        ("Rule until ffg-1.7: Old", "already words this entry for swdb-web"),
        ("Rule since ffg-1.7: Late", "leaves no edition"),
        ("Rule in ffg-1.7:", "Write a headline"),
        ("Rule in ffg-1.7: the same\nNo.", "takes no answer"),
    ],
)
def test_a_faulty_line_is_reported_where_it_stands(book_of, line, cause):
    entry = f"@prose @since:swdb-web\nRule: New\nRule in swdb-web: Web\n\n{line}"
    [fault] = lint(book_of(f"Feature: F\n{entry}"))
    assert (fault.line, cause in fault.message) == (6, True)


def test_the_book_words_every_entry_that_differs(book):
    faults = [fault for topic in book.topics for fault in wording_faults(topic)]
    assert [*faults, *wording_warnings(book)] == []
