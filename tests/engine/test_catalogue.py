"""The facts of every printing, and reading them."""

import re

import pytest

from destiny_engine import catalogue, data
from destiny_engine.data.yaml_files import load, parse
from destiny_engine.editions import newest

REAL = [card for card in catalogue.cards() if card.set_code != catalogue.EXAMPLES]
FILES = sorted(data.FOLDER.rglob("*.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_quick_parser_reads_a_data_file_as_the_linter_s_does(path):
    # As text, since 1 and True are equal.
    assert repr(load(path)) == repr(parse(path)[0])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_data_file_is_read_however_it_was_saved(tmp_path, encoding):
    (path := tmp_path / "set.yaml").write_bytes("- title: Chirrut Îmwe\r\n".encode(encoding))
    assert load(path) == [{"title": "Chirrut Îmwe"}]


@pytest.mark.parametrize("code", newest().sets)
def test_a_set_has_a_card_for_every_number(code):
    numbers = {int(card.number.rstrip("ABCD")) for card in catalogue.cards_in(code).values()}
    assert numbers == set(range(1, catalogue.sets()[code].size + 1))


def test_a_reprint_points_at_a_first_printing_of_the_same_title_and_type():
    for card in REAL:
        first = catalogue.facts(card.original)
        assert not first.reprint_of, card
        assert (first.title_key, first.type) == (card.title_key, card.type), card
        assert catalogue.printings(card)[0] is first


def test_every_back_has_a_front_that_lists_it():
    for card in REAL:
        for front in catalogue.faces(card) if card.is_back else ():
            assert card.original in {face.original for face in catalogue.faces(front)}, card
        assert catalogue.faces(card) or not card.is_back, card


def test_titles_are_tidy():
    for card in REAL:
        for text in filter(None, (card.title, card.subtitle)):
            assert text == " ".join(text.split()), card
            assert text.isprintable(), card


@pytest.mark.parametrize(
    ("one", "other"),
    [("AW 48", "UH 73"), ("AW 19", "FA 21"), ("SoR 22", "UA 13"), ("LEG 49", "UA 23")],
)
def test_two_spellings_are_one_title(one, other):
    assert catalogue.facts(one).title_key == catalogue.facts(other).title_key


@pytest.mark.parametrize(
    ("ref", "field", "value"),
    [
        ("EoD1 73", "reprint_of", "AW 23"),
        ("EoD 103", "reprint_of", "SoR 89"),
        ("HS 23", "costs_x", True),
        ("HS 23", "cost", None),
        ("UH 85", "points", (-2,)),
        ("HS 39B", "points", ()),
        ("TR 6B", "type", "downgrade"),
        ("TR 5A", "backs", ("TR 5B", "TR 5C", "TR 5D")),
        ("EoD 223", "backs", ("EoD 220",)),
        ("EoD 220", "is_back", True),
        ("EoD 287", "is_back", True),
        ("EoD 229", "backs", ("RM 92B",)),
        ("EoD 304", "backs", ("TR 4B",)),
        ("RM 101", "subtypes", ("format",)),
        ("AW 10", "subtypes", ("sith", "leader")),
        ("LEG 18", "subtypes", ("advisor", "twilek")),
    ],
)
def test_what_the_community_database_has_wrong_or_lacks_is_right_here(ref, field, value):
    assert getattr(catalogue.facts(ref), field) == value


@pytest.mark.parametrize(
    ("ref", "field", "own", "first"),
    [
        ("CONV 86", "unique", True, False),
        ("EoD 279", "points", (12, 15), (13, 16)),
        ("EoD 176", "subtypes", ("move",), ()),
    ],
)
def test_a_reprint_has_facts_of_its_own(ref, field, own, first):
    card = catalogue.facts(ref)
    assert (getattr(card, field), getattr(catalogue.facts(card.original), field)) == (own, first)


@pytest.mark.parametrize(
    ("ref", "url"),
    [
        ("AW 35", "https://swdestinydb.com/card/01035"),
        ("TR 5D", "https://swdestinydb.com/card/13005D"),
        ("TR 10", "https://swdestinydb.com/card/13010A"),
        ("EoD 136B", "https://db.swdrenewedhope.com/card/20136B"),
        ("EoD 220", "https://db.swdrenewedhope.com/card/20220"),
        ("EX 1", None),
    ],
)
def test_a_link_to_the_database_has_the_card_s_code_and_face(ref, url):
    assert catalogue.database_url(ref) == url


def test_every_printing_has_a_code_of_its_own():
    codes = {catalogue.database_code(card.ref) for card in REAL}
    assert len(codes) == len(REAL)
    assert all(re.fullmatch(r"\d{5}[A-D]?", code) for code in codes)
