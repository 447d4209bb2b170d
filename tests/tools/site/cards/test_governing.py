"""The rules that govern a card, worked out for the real book."""

import re

import pytest

from destiny_engine import catalogue
from destiny_rules.site.card_code.words import words
from destiny_rules.site.cards.aspects import aspects, aspects_of
from destiny_rules.site.cards.card import gather_cards, subject_of
from destiny_rules.site.cards.governing import Governing
from destiny_rules.site.replays import Replays


@pytest.fixture(scope="module")
def cards(book):
    return gather_cards(book)


@pytest.fixture(scope="module")
def grounds(book, cards):
    """Without the scenarios, which take a minute to play."""
    governing = Governing(book, cards, None)
    return lambda ref: {g.reason: [rule.id for rule in g.rules] for g in governing.of(cards[ref])}


def names(ref):
    return {aspect.name for aspect in aspects_of(catalogue.facts(ref))}


def test_the_table_names_only_real_rules_and_words_and_every_row_is_some_card_s(book):
    held = {aspect for card in catalogue.cards() for aspect in aspects_of(card)}
    for aspect in aspects():
        sections = {book.by_id[rule].topic.section for rule in aspect.rules}
        assert sections <= {"rules", "edge-cases"}, aspect.name
        assert set(aspect.uses) <= words().keys(), aspect.name
        assert aspect in held, aspect.name


@pytest.mark.parametrize(
    ("ref", "has", "lacks"),
    [
        # Its code says only `remove_one`, which is built on `do.remove`.
        ("AW 159", {"Removing dice", "Spotting", "An event"}, {"Turning dice", "A unique card"}),
        ("AW 9", {"“Before” abilities", "Giving shields"}, {"“After” abilities", "Its X sides"}),
        ("AW 63", {"Ambush", "Redeploy", "Its modifier sides"}, {"Guardian", "A unique card"}),
        # These are told by a before ability and an ongoing one, though the cards have neither.
        ("SoR 57", {"Unblockable damage"}, {"“Before” abilities"}),
        ("AW 124", {"Action abilities"}, {"Ongoing abilities"}),
        ("AW 97", {"Doing one thing “to” do another"}, {"“Then”"}),
        ("AW 2", {"A non-unique character", "Its sides with a cost"}, {"Its point values"}),
    ],
)
def test_a_card_has_the_aspects_of_its_text_die_and_type(ref, has, lacks):
    assert has <= names(ref)
    assert not lacks & names(ref)


def test_the_rarer_reason_comes_first_and_text_before_die_and_type(grounds):
    reasons = list(grounds("AW 9"))
    wanted = ["Damage dealt and taken", "Giving shields", "Its melee sides", "A character"]
    assert [reason for reason in reasons if reason in wanted] == wanted


def test_a_rule_that_its_entry_links_only_as_a_contrast_comes_last(grounds):
    *_, (reason, rules) = grounds("AW 10").items()
    assert (reason, rules) == ("Also mentioned in its entries", ["discard-symbol.random-cards"])


def test_the_rule_behind_a_refusal_in_its_scenario_governs_a_card(book, cards):
    occupation = cards["AW 71"]
    governing = Governing(book, cards, Replays(book))
    assert [rule.id for rule in governing.played(occupation)] == ["play-restrictions.only"]


def test_every_card_has_rules_each_given_once_and_a_reprint_has_its_original_s(cards, grounds):
    for ref in cards:
        rules = [rule for each in grounds(ref).values() for rule in each]
        assert len(rules) == len(set(rules)) > 0, ref
    assert grounds("CONV 49") == grounds("AW 23")


def test_a_list_of_subtypes_is_no_card_s_erratum(book, cards):
    lists = [entry for entry in book.entries if re.search(r"^\| Card ", entry.text, re.MULTILINE)]
    assert len(lists) > 5
    assert {subject_of(entry) for entry in lists} == {None}
    assert not cards["CONV 31"].has_erratum
    assert cards["SA 96"].has_erratum
