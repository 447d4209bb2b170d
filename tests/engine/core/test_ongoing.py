"""Ongoing abilities that ask about each other. Their order is in features/edge-cases."""

from itertools import pairwise, permutations

import pytest
from tables import add, rolled, small_game

from destiny_engine.core.decisions import TooHard
from destiny_engine.dsl import Do, adds, always, grants_trait, is_this, ongoing, sets, stats


def with_abilities(*abilities):
    game = small_game()
    do = Do.of_card(game.players[0].characters[0])
    for ability in abilities:
        do.lasting(ability)
    return do


def given_to(needed, gained):
    return grants_trait(gained, lambda do, card: card.has(needed))


@pytest.mark.parametrize(
    "abilities",
    list(permutations([
        sets(stats.HEALTH, 5, is_this),
        adds(stats.HEALTH, 2, is_this),
        adds(stats.HEALTH, -1, is_this),
    ])),
)  # fmt: skip
def test_setting_comes_before_changing(abilities):
    assert with_abilities(*abilities).this.health == 6


CHAIN = [given_to("leader", "spy"), given_to("spy", "jedi"), given_to("jedi", "sith")]


@pytest.mark.parametrize("abilities", list(permutations(CHAIN)))
def test_a_chain_of_traits_is_followed_in_any_order(abilities):
    ackbar = with_abilities(*abilities).this
    assert ackbar.has("spy", "jedi", "sith")
    assert not ackbar.game.players[1].characters.any_of("spy", "jedi", "sith")


def test_traits_that_need_each_other_are_not_gained():
    ackbar = with_abilities(given_to("jedi", "sith"), given_to("sith", "jedi")).this
    assert ackbar.traits == ackbar.facts.traits


def test_an_ability_does_not_undo_its_own_condition():
    assert with_abilities(grants_trait("spy", lambda do, c: not c.has("spy"))).this.has("spy")
    frail = adds(stats.HEALTH, 5, lambda do, card: card.health < 11)
    assert with_abilities(frail).this.health == 9 + 5


def test_abilities_that_ask_about_every_card_are_not_tried_in_every_order():
    asked = []

    def spotting(needed, gained):
        return grants_trait(gained, lambda do, _: asked.append(1) or do.spot(needed))

    traits = ["leader", "spy", "jedi", "sith", "pilot", "droid", "witch"]
    do = with_abilities(*(spotting(*pair) for pair in pairwise(traits)))
    for _ in range(9):
        add(do.game, "AW 2")
    assert do.this.has(*traits)
    # At most once for each ability, card and set of abilities that are left out.
    assert len(asked) <= 6 * 10 * 2**6


def test_a_condition_that_raises_leaves_no_trace():
    do = with_abilities(adds(stats.HEALTH, 1, lambda do, card: 1 / card.damage))
    with pytest.raises(ZeroDivisionError):
        _ = do.this.health
    do.this.damage = 1
    assert do.this.health == 9 + 1


def test_an_assumption_holds_for_its_own_effect_alone_and_keeps_its_stage():
    do = with_abilities(ongoing(stats.COST, "limit")(lambda do, play, cost: max(cost, 1)))
    pistol = add(do.game, "AW 63", "hand")
    assert do.assuming(sets(stats.COST, 7, always)).cost_of(pistol, do.you) == 7
    assert do.assuming(sets(stats.COST, 0, always)).cost_of(pistol, do.you) == 1
    assert do.cost_of(pistol, do.you) == 2


def test_a_die_can_ask_for_the_value_of_the_others():
    do = with_abilities(adds(stats.VALUE, 1, lambda do, _: do.my_dice.value >= 3))
    first = rolled(do.game, "AW 2", "2 ranged")
    assert first.value == 2
    second = rolled(do.game, "AW 2", "1 ranged")
    assert (first.value, second.value) == (3, 2)


def test_too_many_abilities_that_ask_about_each_other_are_refused():
    do = with_abilities(*(given_to("jedi", "sith") for _ in range(40)))
    with pytest.raises(TooHard, match="too many ongoing abilities depend on each other"):
        do.this.has("sith")
    assert do.this.health == 9
