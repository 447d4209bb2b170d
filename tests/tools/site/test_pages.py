"""What the generator makes of a small book, and what it refuses."""

import json
import re
from pathlib import Path

import pytest
from few_pages import few_cards

from destiny_rules.site.cards.wording import word_diff
from destiny_rules.site.generate import Plan, Site, generate
from destiny_rules.site.prose import Prose, entry_link, plain, step_html
from destiny_rules.site.vocabulary import read_glossary, read_slang

BLOCKING = "features/rules/1-basics/01-blocking.feature"


@pytest.fixture(scope="module")
def made(make_awaiting_sample, with_new_set) -> Site:
    with with_new_set(), few_cards():
        return generate(make_awaiting_sample())


@pytest.fixture
def topic(made: Site) -> str:
    return made.files["rules/basics/blocking/index.md"]


def test_the_sample_has_no_faults(made):
    assert made.faults == []


def test_entries_are_listed_at_addresses_without_numbers(made):
    listed = {row["id"]: row for row in json.loads(made.files["entries.json"])}
    assert listed["sample.blocks"]["url"] == "rules/basics/blocking/#sample.blocks"
    assert listed["sample.blocks"]["cards"] == ["AW 47", "AW 2"]
    assert listed["sample.old"]["editions"] == ["ffg-launch", "swdb-web", "ffg-1.7"]
    assert "rules/basics/keywords/#sample.old" in made.files["go/sample.old/index.html"]


def test_a_term_links_itself_once_and_not_where_the_entry_is_linked_already(sample):
    assert 'class="term"' not in Plan(sample).text("rules/basics/blocking/index.md")
    edit(sample / BLOCKING, "[[sample.guardian|", "[[sample.old|")
    assert Plan(sample).text("rules/basics/blocking/index.md").count('class="term"') == 1


@pytest.mark.parametrize(("cards", "listed"), [(20, 20), (21, 0)])
def test_many_card_entries_that_link_to_a_rule_are_counted_and_not_listed(sample, cards, listed):
    entries = (
        f"  @id:card.n{number} @prose\n  Rule: Card {number}\n    See [[sample.guardian]].\n"
        for number in range(cards)
    )
    (sample / "features/cards").mkdir()
    (sample / "features/cards/many.feature").write_text("Feature: Many\n\n" + "\n".join(entries))
    page = Plan(sample).text("rules/basics/keywords/index.md")
    assert f"Linked from {cards + 1} entries" in page
    assert page.count('data-brief="card.n') == listed
    assert ("21 entries on single cards" in page) == (not listed)
    assert 'data-brief="sample.blocks"' in page


def test_a_card_links_itself(topic):
    assert 'href="../../../card/aw-164/" data-brief="AW 164">Hunker Down</a>' in topic


@pytest.mark.parametrize(
    ("words", "links"),
    [
        ("Crime Lord", ["AW 23"]),
        ("Han Solo", []),
        ("Padme Amidala", []),
        ("Seeking Answers", []),
        ("Resolve it", []),
        ("[[SoR 140|It]] is Resolve", ["SoR 140"]),
    ],
)
def test_a_title_links_itself_only_where_it_can_mean_nothing_else(book_of, words, links):
    book = book_of(f"Feature: Titles\nRule: A rule\n{words}.")
    html = Prose({}, [], []).of_entry(book.entries[0])
    assert re.findall(r'data-brief="([^"]*)"', html) == links


def test_a_labelled_link_survives_in_a_table(topic):
    assert 'data-brief="sample.guardian">in a cell</a></td>' in topic


def test_an_entry_lists_what_links_to_it(made):
    page = made.files["rules/basics/keywords/index.md"]
    assert "rules/basics/blocking/#sample.blocks" in page.partition("<h3>Linked from</h3>")[2]


def test_a_card_page_gathers_the_entries_that_name_it(made):
    about, _, naming = made.files["card/aw-47/index.md"].partition("Entries that name it")
    assert "Shields are never spent" in about
    assert "#sample.blocks" in naming
    assert "https://swdestinydb.com/card/01047" in about
    assert "has no rulings here" in made.files["card/aw-35/index.md"]


def test_proposals_are_published_as_disputed_or_awaiting(made):
    disputed, _, awaited = made.files["community/proposals/index.md"].partition(
        'id="community.awaited"'
    )
    assert ">Disputed<" in disputed
    assert ">Awaiting the engine<" in awaited
    assert "data-replays" not in awaited


def test_the_home_page_leads_to_the_cards_the_deck_check_and_the_table(made):
    ways = set(re.findall(r'<li><a href="\./(.*?)"', made.files["index.md"]))
    assert {"rules/", "card/", "deck-check/", "playground/"} <= ways


def test_a_written_page_joins_the_navigation(sample):
    (sample / "docs/engines.md").write_text("# Test an engine\n")
    (sample / "docs/unforeseen.md").write_text("# Something else\n")
    made = Plan(sample)
    engines, contribute = made.nav[-2]["Engines"], made.nav[-1]["Contribute"]
    assert engines[0] == "engines.md"
    assert contribute[-1] == "unforeseen.md"
    assert "contributing.md" not in contribute
    assert 'href="./engines/"' in made.text("index.md")


@pytest.mark.parametrize(
    ("written", "line"),
    [
        (
            "See:\n\n| Card | Is |\n|---|---|\n| [[AW 1]] | a, b |\n| Two | c |\n\nDone",
            "See: Captain Phasma: a, b. Two: c. Done",
        ),
        ("| A | B | C |\n|---|---|---|\n| x | y | z |\n| v | | w? |", "x: y; z. v: w?"),
        (
            "Either:\n\n- one & *two*\n- three.\n    - four\n\nOr",
            "Either: one & two. three. four. Or",
        ),
        ("One\n\nTwo", "One Two"),
    ],
)
def test_tables_and_lists_read_as_one_line(book_of, written, line):
    book = book_of(f"Feature: Shapes\nRule: A rule\n{written}")
    assert plain(Prose({}, [], []).of_entry(book.entries[0])) == line


def test_a_headline_for_an_edition_stays_text_and_out_of_plain_words(book_of):
    [entry] = book_of("Feature: F\nRule: New\nYes.\n\nRule in ffg-1.7: <b>Old</b>").entries
    assert 'data-editions="ffg-1.7">&lt;b&gt;Old&lt;/b&gt;</span>' in entry_link(entry)
    assert plain(entry_link(entry)) == "New"


def test_an_entry_that_may_differ_is_published_and_not_marked_all_editions(sample):
    scenarios = "".join(
        f"@{tag}\nScenario: In {tag}\nWhen Player 1 passes\nThen Player 1 has 0 resources\n"
        for tag in ("until:ffg-1.7", "since:arh-1.07")
    )
    text = f"Feature: Mine\n@id:community.mine\nRule: Mine\n{scenarios}"
    (sample / "features/community/mine.feature").write_text(text)
    made = Plan(sample)
    assert made.faults() == []
    assert '"holds">May differ by edition<' in made.text("community/mine/index.md")


def test_a_term_has_a_definition_or_else_its_entry_s_answer(book_of, made, tmp_path):
    assert "The character takes the damage." in made.files["glossary/index.md"]
    entries = book_of("Feature: F\n@id:a.b\nRule: A rule").by_id
    path, faults = tmp_path / "glossary.yaml", []
    path.write_text("(no), nos:\n  entry: a.b\n  means: One, two.\nold: a.b\nbad:\n  entry: a.b\n")
    terms = read_glossary(path, entries, faults)
    assert [(term.name, term.meaning) for term in terms] == [("no", "One, two."), ("old", "")]
    assert [(fault.line, "'means:" in fault.message) for fault in faults] == [(5, True)]


def test_a_step_stays_text():
    html = step_html('<b>"x"</b> has Rey (AW 38)', ["AW 38"])
    assert html.startswith("&lt;b&gt;&#34;x&#34;&lt;/b&gt; has <a ")
    assert html.endswith(">Rey (AW 38)</a>")


def test_a_diff_marks_only_the_words_that_changed():
    assert word_diff("Turn any <dice>.", "Turn two <dice>.") == (
        "Turn <del>any</del> &lt;dice&gt;.",
        "Turn <ins>two</ins> &lt;dice&gt;.",
    )


def test_slang_is_read_as_words_whatever_yaml_would_make_of_it(tmp_path):
    (tmp_path / "slang.yaml").write_text('"+2, Plus": modifier\nno: [1.10, cannot]\n')
    faults = []
    slang = read_slang(tmp_path / "slang.yaml", faults)
    assert slang == {"+2": ["modifier"], "plus": ["modifier"], "no": ["1.10", "cannot"]}
    assert faults == []


@pytest.mark.parametrize(
    ("path", "old", "new", "line", "cause"),
    [
        (BLOCKING, "[[sample.guardian|another", "[[sample.gone|another", 9, "sample.gone"),
        (BLOCKING, "[[AW 47]]", "[[AW 999]]", 8, "999"),
        (BLOCKING, "A small book", "[[AW 1]], [[no.such-entry]]", 2, "no.such-entry"),
        (BLOCKING, "[[AW 47]]", "[this](javascript:alert)", 7, "no web address"),
        (BLOCKING, "has 1 damage and", "has 2 damage and", 15, "The scenario fails"),
        ("docs/glossary.yaml", "sample.guardian", "sample.gardian", 1, "'sample.guardian'?"),
        ("docs/glossary.yaml", "sample.guardian", "", 1, "Write a line as"),
        ("docs/glossary.yaml", "sample.guardian", "a: b", 1, "Cannot read"),
    ],
)
def test_a_fault_has_its_file_line_and_cause(sample, path, old, new, line, cause):
    edit(sample / path, old, new)
    [fault] = Plan(sample).faults()
    assert fault.path.endswith(path)
    assert fault.line == line
    assert cause.lower() in fault.message.lower()


def test_an_id_cannot_lead_out_of_the_site(sample):
    edit(sample / BLOCKING, "@id:sample.blocks", "@id:../../blocks")
    made = Plan(sample)
    assert "../../blocks" in made.faults()[0].message
    assert not any(".." in path for path in made.paths())


def test_two_files_cannot_share_an_address(sample):
    (sample / "features/rules/1-basics/03-blocking.feature").write_text("Feature: Again\n")
    assert any("rules/basics/blocking/" in fault.message for fault in Plan(sample).faults())


def edit(path: Path, old: str, new: str) -> None:
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
