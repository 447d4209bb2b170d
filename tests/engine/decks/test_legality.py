"""Rulings on whole lists. The rules for building have their own entries in the book."""

from dataclasses import replace

import pytest
from deck_lists import LEGAL, changed

from destiny_engine import cards, catalogue
from destiny_engine.decks.deck import Member
from destiny_engine.decks.formats import Format, find_format, formats
from destiny_engine.decks.legality import check, legal_formats, status

CLUB = Format("club", "Club", 9, "Our club", "2026-01", sets=["AW"])


def faults(deck, deck_format=None):
    return {(each.reason, *each.cards) for each in check(deck, deck_format).faults}


def test_a_legal_list_has_its_costs_and_no_fault():
    ruling = check(LEGAL)
    assert (ruling.legal, ruling.costs, ruling.points, ruling.faults) == (True, (12, 18), 30, ())
    assert check(LEGAL, CLUB).legal


def test_every_reason_that_applies_is_given_with_its_cards_and_rule():
    deck = changed(
        Member("AW 38", 2), "AW 38", "AW 46", "AW 22", "LEG 169", "LEG 171",
        cards=("AW 155", "AW 155", "AW 155", "AW 142", "AW 153", "AW 156", "SoR 80"),
        battlefields=(),
    )  # fmt: skip
    club = replace(CLUB, sets=["AW", "LEG"], banned=["AW 153"], restricted=["AW 46", "AW 156"])
    found = {(each.reason, each.entry): set(each.cards) for each in check(deck, club).faults}
    assert found == {
        ("points", "team.thirty-points"): {"AW 38", "AW 46", "AW 22", "LEG 169", "LEG 171"},
        ("plots", "plots.at-most-one"): {"LEG 169", "LEG 171"},
        ("uniqueness", "uniqueness.one-per-team"): {"AW 38"},
        ("affiliation", "team.no-hero-with-villain"): {"AW 38", "AW 46", "AW 22"},
        ("size", "deckbuilding.exactly-thirty"): set(),
        ("copies", "deckbuilding.two-copies"): {"AW 155"},
        ("color", "deckbuilding.color"): {"AW 142"},
        ("battlefields", "battlefields.bring-one"): set(),
        ("not in format", "formats.sets"): {"SoR 80"},
        ("banned", "formats.banned"): {"AW 153"},
        ("restricted", "formats.restricted"): {"AW 46", "AW 156"},
    }


def test_one_card_may_break_several_rules_at_once():
    deck = changed(swapping_in=["AW 8"] * 3)
    reasons = "copies", "affiliation", "color", "banned"
    assert faults(deck, replace(CLUB, banned=["AW 8"])) == {(each, "AW 8") for each in reasons}


def test_copies_are_counted_by_title_across_printings():
    assert faults(changed(swapping_in=["CONV 144"])) == {("copies", "AW 159", "CONV 144")}


def test_a_card_is_in_a_format_through_any_printing():
    deck = changed(cards=(*LEGAL.cards[:22], *LEGAL.cards[23:], "CONV 144"))
    assert faults(deck, CLUB) == set()
    assert faults(changed(swapping_in=["RIV 5"]), CLUB) == {("not in format", "RIV 5")}
    assert faults(deck, replace(CLUB, banned=["AW 159"])) == {("banned", "AW 159", "CONV 144")}


def test_a_ban_on_a_back_leaves_its_front_alone():
    club = replace(CLUB, sets=["AW", "TR"], banned=["TR 1B"])
    assert faults(changed("TR 1A", "AW 47"), club) == set()
    assert ("banned", "TR 1B") in faults(changed("TR 1B", "AW 22"), club)
    assert [status(catalogue.facts(ref), club) for ref in ("TR 1A", "TR 1B")] == ["legal", "banned"]


def test_a_list_may_hold_one_restricted_card_in_the_usual_copies():
    assert faults(LEGAL, replace(CLUB, restricted=["AW 155", "AW 59"])) == set()
    assert faults(LEGAL, replace(CLUB, restricted=["AW 155", "AW 174"])) == {
        ("restricted", "AW 155", "AW 174")
    }


def test_a_pair_is_a_fault_only_when_both_are_listed():
    club = replace(CLUB, restricted=["AW 156"], pairs=[["AW 46", "AW 59"], ["AW 38", "AW 155"]])
    (fault,) = check(LEGAL, club).faults
    assert (fault.reason, fault.entry, fault.cards) == (
        "restricted",
        "formats.pairs",
        ("AW 38", "AW 155"),
    )


def test_a_formats_points_replace_the_printed_ones_both_ways():
    dearer = check(LEGAL, replace(CLUB, points={"AW 38": [9, 13]}))
    assert (dearer.points, [each.reason for each in dearer.faults]) == (31, ["points"])
    over = changed(Member("AW 35", 2), "AW 46")
    assert (check(over).points, check(over).legal) == (34, False)
    assert check(over, replace(CLUB, points={"AW 35": [12, 16]})).legal


def test_elite_obi_wan_and_elite_cham_cost_31_in_standard():
    deck = changed(Member("DoP 45", 2), Member("DoP 69", 2))
    assert (check(deck).points, check(deck).legal) == (30, True)
    assert ("points", "DoP 45", "DoP 69") in faults(deck, formats()["arh-standard"])
    assert check(deck, formats()["arh-standard"]).points == 31


def test_the_formats_of_a_list_are_those_in_which_it_has_no_fault(monkeypatch):
    others = [
        replace(CLUB, name="other sets", sets=["SoR"]),
        replace(CLUB, name="ban", banned=["AW 174"]),
        replace(CLUB, name="dearer", points={"AW 38": [9, 13]}),
        replace(CLUB, name="one restricted", restricted=["AW 155"]),
    ]
    known = {each.name: each for each in (CLUB, *others)}
    monkeypatch.setattr("destiny_engine.decks.legality.formats", lambda: known)
    assert [each.name for each in legal_formats(LEGAL)] == ["club", "one restricted"]


@pytest.mark.parametrize("text", ["arh-standard", "ARH Standard", "arh_standard", "ARHS"])
def test_a_format_is_found_however_it_is_typed(text):
    assert find_format(text).name == "arh-standard"


def test_no_format_is_found_by_half_its_name():
    assert [find_format(text) for text in ("Standard", "Infinite", "")] == [None] * 3


RIFLE, DOUBT = "AW 8", "SoR 80"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("cards_first", [(RIFLE, RIFLE, DOUBT), (DOUBT, RIFLE, RIFLE)])
def test_overlapping_allowances_are_shared_out_to_suit_the_list(order, cards_first):
    """Finn allows the rifles. They must leave the Marauder's one villain card to Doubt."""
    team = ["AW 45", "CONV 142", "AW 30"][::order]
    assert faults(changed(*team, swapping_in=cards_first)) == set()
    assert faults(changed(*team, swapping_in=[*cards_first, DOUBT])) == {("affiliation", DOUBT)}


def test_allowances_of_one_kind_add_up():
    three = [DOUBT, DOUBT, "AW 94"]
    assert faults(changed("CONV 141", "CONV 142", swapping_in=three)) == set()
    (fault,) = check(changed("CONV 141", "CONV 142", swapping_in=[*three, "AW 95"])).faults
    assert (fault.reason, "Enfys Nest" in fault.message) == ("affiliation", True)


MOVES = ("CONV 107", "CONV 108", "CONV 109")


def with_mastery(*extra, **fields):
    return changed("AW 38", "AW 46", "CONV 114", cards=(*LEGAL.cards, *extra), **fields)


def test_the_moves_for_lightsaber_mastery_may_be_listed_among_the_deck():
    ruling = check(with_mastery(*MOVES[:2]))
    assert (ruling.legal, set(ruling.aside)) == (True, set(MOVES[:2]))
    assert check(with_mastery(aside=MOVES[:2])).legal
    assert faults(with_mastery(*MOVES)) == {("size",)}
    assert faults(with_mastery(MOVES[2], aside=MOVES[:2])) == {("size",)}
    assert faults(with_mastery("AW 59")) == {("size",)}
    assert not check(with_mastery(MOVES[0], MOVES[0])).legal


def test_a_move_that_the_deck_may_not_hold_is_the_one_taken_to_be_set_aside():
    cards = (*LEGAL.cards[:29], MOVES[0], "CM 8")
    ruling = check(changed("AW 38", "AW 46", "CONV 114", cards=cards))
    assert (ruling.legal, ruling.aside) == (True, ("CM 8",))


def test_droids_for_doctor_aphra_do_not_excuse_a_deck_that_is_too_big():
    droid = "CONV 53"
    assert faults(changed("RM 87", "AW 22", cards=(*LEGAL.cards, droid))) == {("size",)}
    assert faults(changed("RM 87", "AW 22", aside=(droid,) * 6)) == set()


def test_a_set_aside_card_need_not_be_in_the_format_if_a_listed_card_names_it():
    club = replace(CLUB, sets=["AW", "FA"])
    assert faults(changed("AW 46", "FA 83", aside=("SoR 112",) * 2), club) == set()
    assert faults(changed("AW 46", aside=("SoR 112",) * 2), club) == {("not in format", "SoR 112")}


def test_with_a_card_unplayed_a_set_aside_card_is_left_to_the_judge(monkeypatch):
    knows = cards.knows
    monkeypatch.setattr(cards, "knows", lambda facts: facts.ref != "AW 46" and knows(facts))
    ruling = check(changed(aside=("SoR 112",)), CLUB)
    assert (ruling.legal, ruling.unsure) == (True, ("SoR 112",))
    assert faults(changed(swapping_in=["RIV 5"]), CLUB) == {("not in format", "RIV 5")}
    moves = check(with_mastery(aside=MOVES[:1]), replace(CLUB, sets=["AW", "CONV"], banned=MOVES))
    assert ([each.reason for each in moves.faults], moves.unsure) == (["banned"], ())
