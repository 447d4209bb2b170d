"""Uniqueness against a card that forbids its own discard."""

from tables import add, small_game

from destiny_engine import dsl


def test_uniqueness_passes_over_a_copy_that_cannot_be_discarded():
    game = small_game()
    kept, other = add(game, "AW 49"), add(game, "AW 49", "hand")
    do = dsl.Do.of_card(kept)
    do.lasting(dsl.cannot(dsl.Discarded, dsl.when.this_card))
    do.put_into_play(other)
    assert (kept.zone, other.zone) == ("play", "discard")
