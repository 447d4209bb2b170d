"""Files as people save and type them give the same result as a clean one."""

import codecs

import pytest
from gherkin.parser import Parser

from destiny_rules.lint.book import lint
from destiny_rules.rulebook.entries import Book, read_book
from destiny_steps.files.reader import read_bytes

CLEAN = """\
Feature: Saved files

  @id:sample.saved @since:ffg-1.7
  Rule: Padmé keeps a shield
    See [[AW 48]] and [[shields.must-block]].

    Source: a judge

    Scenario: One shield is left
      Given Player 1 has Padmé Amidala (AW 48)
      And Padmé Amidala has 3 shields
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 2 resolves the First Order Stormtrooper die on Padmé Amidala
      Then Padmé Amidala has 1 shield
      But it is Player 1's turn
"""
FULL_STOPS = "\n".join(s + "." * s.startswith(" " * 6) for s in CLEAN.split("\n"))
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows-1252": CLEAN.replace("'", "\u2019").encode("cp1252"),
    "two encodings and a mark": CLEAN.encode("utf-8-sig").replace("é".encode(), b"\xe9", 2),
    "two encodings": CLEAN.encode().replace("é".encode(), b"\xe9", 2),
}
TYPED = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace("  ", "\t").replace("Given ", "Given\t"),
    "trailing spaces": CLEAN.replace("\n", "  \n"),
    "doubled spaces": CLEAN.replace(" ", "  "),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0"),
    "zero-width spaces": CLEAN.replace("Then", "\u200bThen"),
    "no indentation": "\n".join(line.strip() for line in CLEAN.split("\n")),
    "capitals": CLEAN.upper(),
    "small letters": CLEAN.lower(),
    "no accents": CLEAN.replace("é", "e"),
    "combining accents": CLEAN.replace("é", "e\u0301"),
    "plural": CLEAN.replace("1 shield", "1 shields"),
    "number run on": CLEAN.replace("AW ", "AW"),
    "number padded": CLEAN.replace("AW ", "aw-0"),
    "full stops": FULL_STOPS,
    "spaces at colons": CLEAN.replace("Scenario:", "Scenario :").replace("since:", "since: "),
    "no last newline": CLEAN.rstrip(),
}
VARIANTS = SAVED | {name: text.encode() for name, text in TYPED.items()}


def meaning(data: bytes) -> object:
    book = Book()
    book.add(read_bytes(data, "sample.feature"))
    assert lint(book) == []
    (entry,) = book.entries
    (script,) = entry.scripts
    requests = [(case.request(p), p.checks) for case in script.cases for p in script.probes]
    lines = [step.line for step in script.scenario.steps]
    return script.id, entry.links, len(entry.sources), lines, requests


@pytest.mark.parametrize("data", VARIANTS.values(), ids=VARIANTS)
def test_a_variant_means_the_same(data):
    assert meaning(data) == meaning(CLEAN.encode())


@pytest.mark.parametrize("data", VARIANTS.values(), ids=VARIANTS)
def test_the_cleaned_text_is_strict_gherkin_on_the_same_lines(data):
    rule = Parser().parse(read_bytes(data, "sample.feature").text)["feature"]["children"][0]["rule"]
    steps = rule["children"][0]["scenario"]["steps"]
    assert [step["location"]["line"] for step in steps] == list(range(10, 17))


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (b"PK\x03\x04rest", 1, "word processor"),
        (rb"{\rtf1\ansi Feature: F}", 1, "rich text"),
        (CLEAN.encode("utf-16")[:-1], 1, "cut short"),
        (b"Feature: F\r\n\r\n  Rule: \x01", 3, "not text"),
        (b"", 1, "no 'Feature:' line"),
    ],
)
def test_what_is_not_text_is_named(data, line, cause):
    (fault,) = read_bytes(data, "sample.feature").faults
    assert fault.line == line
    assert cause in fault.message


def test_a_folder_gives_its_feature_files_and_not_their_hidden_companions(tmp_path):
    (tmp_path / "mine.FEATURE").write_text(CLEAN, "utf-8")
    (tmp_path / "._mine.feature").write_bytes(b"\x00\x05\x16\x07")
    book = read_book([tmp_path])
    assert lint(book) == []
    assert [entry.id for entry in book.entries] == ["sample.saved"]
