import ast
import importlib
import pkgutil
from collections import Counter
from pathlib import Path

import pytest

from destiny_engine import cards, catalogue, data
from destiny_engine.core.abilities import ModifiesAny, OnPlay, Special, XValue
from destiny_engine.dsl import Definition
from destiny_engine.editions import editions, newest
from destiny_engine.facts import SUBTYPES, Side

PLAYED = [card for card in catalogue.cards() if cards.is_played(card.ref)]
# The codes of new sets whose facts have been added ahead of their definitions.
UNFINISHED_SETS = ()


def definitions():
    for module in pkgutil.walk_packages(cards.__path__, f"{cards.__name__}."):
        names = vars(importlib.import_module(module.name))
        yield from ((module.name, each) for each in names.values() if isinstance(each, Definition))


def test_each_card_is_defined_once_in_its_own_set_under_its_first_printing():
    found = list(definitions())
    assert max(Counter((each.ref, each.is_printed, each.until) for _, each in found).values()) == 1
    for module, each in found:
        facts = catalogue.facts(each.ref)
        assert (module.split(".")[2], facts.original) == (facts.set_code.lower(), each.ref)


def test_printed_text_is_kept_only_for_cards_with_an_erratum():
    assert {each.ref for _, each in definitions() if each.is_printed} <= set(newest().errata)


def test_a_former_text_ends_in_an_edition_before_the_newest():
    assert {each.until for _, each in definitions() if each.until} <= set(list(editions())[:-1])


def test_no_card_reaches_past_the_card_language():
    """The import rules cannot see a card that gets at the core through an attribute."""
    reaching = [
        f"{path.parent.name}/{path.name}:{node.lineno}"
        for path in Path(cards.__file__).parent.glob("*/*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute)
        and (node.attr in ("game", "says") or node.attr[0] == "_")
    ]
    assert reaching == []


def test_every_printing_in_the_catalogue_is_played():
    due = [card for card in catalogue.cards() if card.set_code not in UNFINISHED_SETS]
    assert [card.ref for card in due if not cards.is_played(card.ref)] == []


def test_every_real_card_with_an_ability_has_an_entry_of_its_own(book):
    own = (entry.subject for entry in book.entries if entry.topic.section == "cards")
    shown = {catalogue.facts(ref).original for ref in own if ref}
    real = (card for card in catalogue.cards() if not card.ref.startswith("EX "))
    able = {card.original for card in real if cards.knows(card) and cards.text(card).abilities}
    assert able - shown == set()


@pytest.mark.parametrize(
    ("kind", "needs_it"),
    [
        (Special, lambda card: any(side.symbol == "special" for side in card.sides)),
        (XValue, lambda card: any(side.value is None for side in card.sides)),
        (ModifiesAny, lambda card: any(side.symbol is None for side in card.sides)),
        (OnPlay, lambda card: card.type == "event"),
    ],
)
def test_a_card_has_the_abilities_that_its_facts_call_for(kind, needs_it):
    assert [c.ref for c in PLAYED if needs_it(c) and not cards.text(c).of_kind(kind)] == []


def test_facts_are_well_formed():
    for card in catalogue.cards():
        assert catalogue.parse_ref(card.ref) == card.ref
        assert len(card.sides) in (0, 6), card
        assert set(card.subtypes) <= set(SUBTYPES), card
        assert all(Side.parse(str(side)) == side for side in card.sides), card
        assert (card.health is not None) == (card.type == "character"), card


def test_a_card_with_text_but_no_definition_is_unsupported_and_not_blank(made_up):
    with pytest.raises(cards.Unsupported, match="NEW 1"):
        cards.text(made_up(1, "support"))
    assert cards.text(made_up(1, "support", textless=True)).abilities == ()


@pytest.mark.parametrize(
    ("text", "ref"),
    [
        ("aw35", "AW 35"),
        ("SOR 004", "SoR 4"),
        ("tr 1b", "TR 1B"),
        ("EoD1 5", "EoD1 5"),
        ("eod15", "EoD 15"),
        ("AW 175", None),
        ("XX 1", None),
    ],
)
def test_card_numbers_are_read_in_any_spelling(text, ref):
    assert catalogue.parse_ref(text) == ref


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- ref: AW 1\n  title: [unclosed\n", r"aw\.yaml:3: "),
        ("- ref: AW 1\n  colour: red\n", r"aw\.yaml: .*colour"),
    ],
)
def test_a_malformed_set_file_is_named_with_its_cause(tmp_path, monkeypatch, text, cause):
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets" / "aw.yaml").write_text(text)
    monkeypatch.setattr(data, "FOLDER", tmp_path)
    with pytest.raises(data.BadData, match=cause):
        catalogue.cards_in.__wrapped__("AW")
