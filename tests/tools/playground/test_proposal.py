"""The finished file."""

import shutil

import pytest

from destiny_rules.lint.book import lint
from destiny_rules.playground.proposal import propose
from destiny_rules.rulebook.entries import read_book

STEPS = "Given Player 1 has Rey (AW 38) and Finn (AW 45)\nWhen Player 1 activates Rey"
WORDS = {
    "text": f"{STEPS}\nThen Rey is exhausted",
    "title": "Does Rey exhaust?",
    "answer": "Yes, Rey does.",
    "source": "A judge",
    "subject": "AW 38",
}


@pytest.fixture
def entry_of(tmp_path):
    def read(**changes):
        made = propose(**WORDS | changes)
        assert made["problems"] == []
        (tmp_path / made["name"]).write_text(made["content"], "utf-8")
        book = read_book([tmp_path / made["name"]])
        assert lint(book) == []
        [entry] = book.entries
        return entry

    return read


def test_it_is_a_proposed_entry_with_an_id_a_source_and_a_subject(entry_of):
    entry = entry_of()
    assert entry.id == "community.rey-aw38.does-rey-exhaust"
    assert entry.has_tag("proposed")
    assert (entry.text, entry.sources, entry.subject) == (
        "Yes, [[AW 38]] does.",
        ["A judge"],
        "AW 38",
    )


def test_the_subject_is_linked_first_whatever_the_answer_opens_with(entry_of):
    assert entry_of(answer="Finn does not.").text == "On [[AW 38]]: [[AW 45]] does not."


@pytest.mark.parametrize("answer", ["Finn does not.", "[[AW 45]] does not."])
def test_a_ruling_about_no_card_links_its_cards_but_is_filed_under_none(entry_of, answer):
    entry = entry_of(answer=answer, subject=None)
    assert (entry.subject, entry.scripts[0].subject) == (None, None)
    assert (entry.text, entry.sources) == ("[[AW 45]] does not.", ["A judge"])


@pytest.mark.parametrize("subject", ["AW 38", None])
def test_titles_that_an_id_cannot_spell_get_ids_of_their_own(entry_of, subject):
    titles = [
        "Щит",
        "Урон",
        "Rey 盾",
        "Rey 剣",
        "かき",
        "かぎ",
        f"{'so ' * 30}yes",
        f"{'so ' * 30}no",
    ]
    ids = [entry_of(title=title, subject=subject).id for title in [*titles, titles[0]]]
    assert (len(set(ids)), ids[0]) == (len(titles), ids[-1])


def test_edition_tags_and_every_scenario_are_kept(entry_of):
    text = f"@since:ffg-1.7\nScenario: A\n{WORDS['text']}\nScenario: B\n{STEPS}\nThen Finn is ready"
    scripts = entry_of(text=text).scripts
    assert [(s.scenario.name, len(s.editions)) for s in scripts] == [("A", 2), ("B", 4)]


@pytest.mark.parametrize(
    "markup", ["#1", "@judge", "Scenario:", "Rule:", "Source:", "Example:", "|", '"""', "Given"]
)
def test_the_authors_words_never_turn_into_gherkin(entry_of, markup):
    answer = "\n".join([f"{markup} it is so"] * 25)
    entry = entry_of(answer=answer, subject=None, title="Ruling\n@house", source="A\n\nRule: B")
    assert " ".join(entry.text.split()).endswith(" ".join(answer.split()))
    assert (entry.title, entry.sources, len(entry.scripts)) == ("Ruling @house", ["A Rule: B"], 1)


def test_an_outcome_that_the_engine_disputes_stays_the_authors():
    made = propose(**WORDS | {"text": f"{STEPS}\nThen Rey has 7 damage"})
    assert made["label"] == "disputed"
    assert made["content"].endswith("      Then Rey has 7 damage\n")


def test_a_card_that_the_engine_lacks_is_awaited(new_set):
    text = "Given Player 1 holds New Card (NEW 1)\nWhen Player 1 passes\nThen Player 1 holds 1 card"
    assert propose(**WORDS | {"text": text, "subject": None})["label"] == "awaiting"


@pytest.mark.parametrize(
    ("field", "value", "told"),
    [
        ("text", STEPS, "End each scenario with a Then"),
        ("text", "Given nonsense", "marked lines"),
        ("text", "", "scenario"),
        ("title", " ?", "title"),
        ("answer", "", "answer"),
        ("answer", "See [[no.such-entry]].", "no.such-entry"),
        ("source", "\n", "comes from"),
    ],
)
def test_there_is_no_file_while_something_is_missing(field, value, told):
    made = propose(**WORDS | {field: value})
    [problem] = made["problems"]
    assert (problem["field"], "content" in made) == (field, False)
    assert told in problem["message"]


def test_an_id_that_the_book_has_is_not_given_again(repository, tmp_path, monkeypatch):
    first = propose(**WORDS)
    shutil.copy(repository / "mkdocs.yml", tmp_path)
    for section in ("rules", "community"):
        (tmp_path / "features" / section).mkdir(parents=True)
    (tmp_path / "features/community/renamed.feature").write_text(first["content"])
    monkeypatch.chdir(tmp_path)
    assert propose(**WORDS)["id"] == f"{first['id']}-2"
