"""What Python hands to search."""

import pytest

from destiny_rules.site.not_covered import read_not_covered
from destiny_rules.site.search.index import index_of
from destiny_rules.site.search.lexicon import lexicon
from destiny_rules.site.search.words import words
from destiny_rules.site.vocabulary import read_questions


def test_words_lose_their_case_accents_and_apostrophes():
    text = "Padmé\u2019s C-3PO can't add +2 to Twi'lek 盾"
    assert words(text) == ["padme", "c", "3po", "cant", "add", "+2", "to", "twilek"]


def test_the_index_gives_the_gaps_between_items_and_grades_a_title_above_a_text():
    line = "Qui-Gon and a shield".ljust(50)
    index = index_of([{"text": line.ljust(200)}, {}, {}, {"title": line}, {"text": "non-unique"}])
    assert index["shield"] == index["quigon"] == "0e3h"
    assert not index.keys() & {"and", "a", "nonunique"}


def test_the_lexicon_gathers_words_titles_and_slang_by_term():
    titles = {7: "Qui-Gon Jinn", 8: "Shielding Shields", 9: "Shield"}
    slang = {"flip a die": ["turn"], "flips the dice": ["roll"], "the end": ["upkeep"]}
    found = lexicon(["shields", "two", "shield", "2"], titles, slang)
    assert [found["forms"][term] for term in ("shield", "2", "flip")] == [
        "shields shield",
        "2 two",
        "",
    ]
    assert found["titles"] == {"qui": [7], "gon": [7], "jin": [7], "quigon": [7], "shield": [8, 9]}
    assert found["slang"] == {"flip die": ["turn", "roll"], "the end": ["upkeep"]}


def test_a_title_has_a_nickname_unless_that_is_a_known_word():
    titles = ["One With The Force", "Force Throw", "Force Throw", "Dark Saber", "Over Write"]
    found = lexicon(["darksabers"], dict(enumerate(titles)), {"overwrite": ["replace"]})
    assert found["nicknames"] == {"owtf": ["One With The Force"], "forcethrow": ["Force Throw"]}
    assert found["spellings"] == "overwrite forcethrow"


def read(tmp_path, text):
    (path := tmp_path / "questions.yaml").write_text(text, "utf-8")
    faults = []
    questions = read_questions(path, {"shields.block", "claim.once"}, faults)
    return questions, [(fault.line, fault.message) for fault in faults]


def test_questions_are_read_whole_as_people_type_them(tmp_path):
    text = "shields.block:\n  - If I pass, no?\nclaim.once: twice\nshields.block:\n- no\n"
    wanted = {"shields.block": ["If I pass, no?", "no"], "claim.once": ["twice"]}
    assert read(tmp_path, text) == (wanted, [])


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("shield.block:\n- why", "No entry has the id 'shield.block'. Did you mean"),
        ("shields.block:", "below it each question"),
        ("shields.block:\n- timing: who is first", "no colon in a question"),
    ],
)
def test_a_fault_in_the_questions_has_its_line(tmp_path, lines, told):
    questions, [(line, message)] = read(tmp_path, f"claim.once: twice\n{lines}\n")
    assert (questions, line) == ({"claim.once": ["twice"]}, 2)
    assert told in message


def test_each_heading_of_what_is_not_covered_is_an_answer(tmp_path):
    text = "# Title\r\n\r\nOpening.\r\n\r\n## Time limits\r\n\r\nNone [here](a.md).\r\n\r\nEnd\r\n"
    (tmp_path / "not-covered.md").write_bytes(text.encode("utf-8-sig"))
    [found] = read_not_covered(tmp_path)
    assert (found.id, found.answer) == ("not-covered.time-limits", "None here.")
