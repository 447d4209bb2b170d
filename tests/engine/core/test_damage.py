"""Where damage lands, and what a resolution records of its dice."""

import pytest
from tables import add, rolled, small_game

from destiny_engine import dsl


def open_support(game, *symbols):
    support = add(game, "AW 163", player=2)
    dsl.Do.of_card(support).lasting(dsl.sets(dsl.stats.OPEN_TO, symbols, dsl.is_this))
    return support


@pytest.mark.parametrize(("symbol", "taken"), [("ranged", 9), ("melee", 0), (None, 0)])
def test_a_support_takes_only_the_damage_that_it_is_open_to_and_without_a_cap(symbol, taken):
    game = small_game()
    support, do = open_support(game, "ranged"), game.referee(game.players[0])
    do.hit({support: 9}, symbol)
    assert (support.damage, support in do.open_to(symbol)) == (taken, bool(taken))


def test_a_die_can_be_aimed_at_a_support_that_is_open_to_its_damage():
    game = small_game()
    support = open_support(game, "ranged")
    game.referee(game.players[0]).resolve(rolled(game, "AW 2", "2 ranged"))
    assert list(game.decider.asked[-1].options) == [*game.characters, support]


@pytest.mark.parametrize("unblockable", [False, True])
def test_redirected_damage_is_dealt_once_and_keeps_its_source_and_terms(unblockable):
    game = small_game()
    target, shield = game.players[0].characters[0], add(game, "AW 2")
    shield.shields = 1
    step_in = dsl.before(dsl.Taken, dsl.when.this_card)(lambda do, hit: do.redirect(hit, shield))
    dsl.Do.of_card(target).lasting(step_in)
    attacker = dsl.Do.of_card(game.players[1].characters[0])
    attacker.deal(target, 3, unblockable=unblockable)
    assert (target.damage, shield.damage, shield.shields) == (0, 3, 1)
    assert [hit.card for hit in attacker.history(dsl.Dealt)] == [target]
    (taken,) = attacker.history(dsl.Taken)
    assert (taken.card, taken.by, taken.unblockable) == (shield, attacker, unblockable)


def test_a_resolution_keeps_the_value_of_each_die_apart_from_its_bonus():
    game = small_game()
    dice = [rolled(game, "AW 38", "1 melee"), rolled(game, "AW 38", "+2 melee")]
    do = game.referee(game.players[0])
    way = do.resolve_one_way(do.ways(dice[0], modifiers=dice[1:], bonus=1))
    assert (way.values, way.value) == ([1, 2], 4)
