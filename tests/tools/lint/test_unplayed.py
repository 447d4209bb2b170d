"""A scenario with a card whose facts the engine has, but not its text."""

import pytest

from destiny_engine import cards
from destiny_rules.lint.unplayed import awaited_cards, unplayed_faults

ENTRY = """
    Feature: Sample
      @id:sample.entry {tag}
      Rule: A rule
        Scenario: It is played
          Given Player 1 has Rey (AW 38)
          And Player 1 holds {card}
          When Player 1 passes
          Then it is Player 2's turn
"""


@pytest.fixture
def script(book_of, monkeypatch):
    """Reads the entry, with Crime Lord's definition taken out of the engine."""
    monkeypatch.delitem(cards._definitions("AW"), "AW 23")
    return lambda card, tag="": book_of(ENTRY.format(card=card, tag=tag)).entries[0].scripts[0]


@pytest.mark.parametrize("ref", ["AW 23", "CONV 49"])
def test_it_is_a_fault_at_the_line_of_the_card_in_any_printing(script, ref):
    (fault,) = unplayed_faults(script(f"Crime Lord ({ref})"))
    assert fault.line == 6
    assert f"does not play Crime Lord ({ref})" in fault.message


def test_a_proposal_awaits_the_card_instead(script):
    proposal = script("Crime Lord (AW 23)", "@proposed")
    assert (list(unplayed_faults(proposal)), awaited_cards(proposal)) == ([], ["AW 23"])


def test_a_card_that_is_played_holds_nothing_up(script):
    assert awaited_cards(script("Hunker Down (AW 164)")) == []
