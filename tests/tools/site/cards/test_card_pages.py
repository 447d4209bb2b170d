"""The pages of cards, sets and formats, made from the real catalogue and a few entries."""

import re
from html import unescape

import pytest

from destiny_engine import cards, catalogue
from destiny_rules.site import addresses
from destiny_rules.site.generate import generate

ENTRY = """\
Feature: On cards

  @id:{id} @prose
  Rule: {title}
    [[{ref}]] is its subject.
"""
ENTRIES = {
    "errata/storm": {"id": "errata.storm", "title": "The storm is slower", "ref": "CONV 14"},
    "faq/lord": {"id": "faq.lord", "title": "The lord waits", "ref": "AW 23"},
    "faq/reprint": {"id": "faq.reprint", "title": "Asked of the reprint", "ref": "EoD1 73"},
    "cards/plain": {"id": "card.plain", "title": "It does what it says", "ref": "UA 34"},
}
UNPLAYED = "AW 164"


@pytest.fixture(scope="module")
def files(make_sample):
    root = make_sample()
    for name, fields in ENTRIES.items():
        (path := root / f"features/{name}.feature").parent.mkdir(exist_ok=True)
        path.write_text(ENTRY.format(**fields))
    with pytest.MonkeyPatch.context() as patch:
        patch.delitem(cards._definitions("AW"), UNPLAYED)
        made = generate(root)
    assert made.faults == []
    return made.files


@pytest.fixture(scope="module")
def html(files):
    return lambda ref: files[f"{addresses.of_card(ref)}index.md"].partition("\n---\n")[2]


@pytest.fixture(scope="module")
def text(html):
    return lambda ref: plain(re.sub(r"</(dt|dd|th|td)>", " ", html(ref)))


def plain(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def linked(html):
    return set(re.findall(r'data-brief="([^"]*)"', html))


def test_every_printing_has_a_page_that_its_set_lists_and_that_links_to_the_database(files, html):
    for code in catalogue.sets():
        listed = linked(files[f"{addresses.of_set(code)}index.md"])
        assert listed == set(catalogue.cards_in(code))
        assert f'href="../{addresses.of_set(code)}"' in files["card/index.md"]
        for ref in listed:
            outside = re.findall(r'class="outside" href="([^"]*)"', html(ref))
            assert outside == [catalogue.database_url(ref)] * (code != catalogue.EXAMPLES)


@pytest.mark.parametrize("ref", ["AW 23", "CONV 49", "EoD1 73"])
def test_printings_share_their_summary_and_rulings_and_link_to_each_other(html, text, ref):
    assert cards.summary("AW 23") in text(ref)
    assert "The lord waits" in text(ref)
    assert "Asked of the reprint" in text(ref)
    assert "no rulings" not in text(ref)
    sheet = html(ref).partition('id="formats"')[0]
    assert linked(sheet) == {"AW 23", "CONV 49", "EoD1 73"} - {ref}


def test_a_reprint_shows_the_erratum_of_its_first_printing(html, text):
    assert "The storm is slower" in text("EoD 261")
    assert f"As first printed {cards.printed_summary('CONV 14')}" in text("EoD 261")
    assert f"As printed {cards.printed_summary('CONV 14')}" in text("CONV 14")
    assert html("EoD 261").index('href="#erratum"') < html("EoD 261").index('class="facts"')


def test_a_reprint_shows_its_own_facts_and_how_the_first_printing_differs(text):
    assert "Printed points 12/15 Number EoD 279" in text("EoD 279")
    assert "That printing has other facts: points 13/16." in text("EoD 279")
    # These two list the same subtypes in another order.
    assert "other facts" not in text("EoD 85")


def test_a_card_newer_than_the_rules_reference_says_so(text):
    notice = "newer than Rules Reference 1.07 (A Renewed Hope), which has no errata or rulings"
    assert [notice in text(ref) for ref in ("RES 1", "AF 1", "UA 1")] == [False, True, True]


def test_an_erratum_that_only_the_database_flags_is_told(text):
    refs = ("SA 81", "DoP 90", "AF 58", "AF 97", "SA 80", "CONV 14")
    assert ["flags an erratum" in text(ref) for ref in refs] == [True] * 4 + [False] * 2


def test_a_card_that_is_not_played_says_so_and_claims_no_summary(text):
    assert "does not play this card yet" in text(UNPLAYED)
    assert "in our own words" not in text(UNPLAYED)
    assert "does not play" not in text("AW 23") + text("AW 2")


@pytest.mark.parametrize(
    ("ref", "words"),
    [
        ("HS 23", "Cost X"),
        ("AW 164", "Cost 0"),
        ("LEG 18", "Advisor, Twi'lek"),
        ("TR 5A", "(TR 5B) or"),
        ("EoD 220", "Front: Watch Your Career With Great Interest (EoD 223)"),
        ("UH 73", "Other cards with this title Padme Amidala"),
        ("DoP 45", "ARH Standard Legal 14/16 points not 13/15 Galactic Infinite Legal 13/15"),
        ("AW 35", "FFG Trilogy Not in format FFG Infinite Legal 14/18 points not 15/20"),
        ("AW 23", "FFG Trilogy Legal through CONV 49"),
        ("CONV 49", "FFG Trilogy Legal FFG Infinite"),
        ("AW 155", "ARH Standard Banned Galactic"),
        ("GS 4", f"Not in a list with {catalogue.facts('RES 115')}"),
    ],
)
def test_a_page_says(text, ref, words):
    assert words in text(ref)


def test_a_made_up_card_is_in_no_format(html):
    assert 'id="formats"' not in html("EX 1")


def test_a_set_s_page_marks_the_cards_that_have_errata_or_rulings(files):
    rows = [plain(row) for row in files["card/conv/index.md"].split("<li>")]
    assert {"14Force Storm Erratum", "49Crime Lord Rulings"} <= set(rows)


def test_the_a_to_z_lists_a_card_once(files):
    assert linked(files["a-z/index.md"]) & {"AW 23", "CONV 49", "EoD1 73"} == {"AW 23"}


def test_a_format_names_a_banned_card_by_the_printing_that_it_has_too(files):
    reprint = next(c for c in catalogue.printings(catalogue.facts("AW 155")) if c.set_code == "EoD")
    assert f"Dodge AW 155, {reprint.ref}" in plain(files["formats/arh-standard/index.md"])


def test_a_format_s_table_of_points_marks_a_card_that_may_not_be_brought(files):
    rows = [plain(row) for row in files["formats/arh-standard/index.md"].split("<tr>")]
    assert any(row.startswith("Commander Pyre Harsh") and "Banned" in row for row in rows[:-1])
    assert any("DoP 4514/16" in row for row in rows)


def test_a_format_folds_away_the_points_of_cards_that_it_does_not_have(files):
    shown, _, folded = files["formats/arh-standard/index.md"].partition("<details")
    assert "DoP 45" in linked(shown)
    assert "SoH 75" in linked(folded) - linked(shown)
