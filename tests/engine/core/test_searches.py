"""Searches for a legal pick: exact on a few dice, and soon over on many."""

from itertools import combinations, islice, permutations
from random import Random

import pytest
from tables import add, rolled, small_game

from destiny_engine import cards, catalogue
from destiny_engine.core import decisions, placing
from destiny_engine.core.abilities import Action, OnPlay
from destiny_engine.core.decisions import Pick, TooHard
from destiny_engine.core.game import Game
from destiny_engine.dsl import NOT_A_MODIFIER, Do
from destiny_engine.editions import newest
from destiny_engine.protocol.answers.options import only_way

MOST_DICE = 400
"""In a scenario."""
BLANK = "AW 2", "blank"
RANGED = "AW 2", "1 ranged"
DEAR = "AW 47", "2 ranged costing 1"
RESOURCE = "AW 2", "1 resource"
FOCUS = "AW 27", "2 focus"
PLUS_MELEE = "AW 59", "+2 melee"
MELEE = "AW 35", "2 melee"
DEAR_PLUS_MELEE = "SoR 15", "+4 melee costing 1"
COSTING = ["AW 68", "AW 152", "AW 63"]
"""Cards that cost 0, 1 and 2."""


class Asked(Exception):
    pass


class Stops:
    """Ends an effect at its first pick that has a test to pass, and takes all of any other."""

    def pick(self, question):
        if question.valid:
            raise Asked(question)
        return list(question.options[: question.most])


def first_question(do, effect):
    do.game.decider = Stops()
    try:
        effect(do)
    except Asked as asked:
        return asked.args[0]
    return None


def with_dice(*dice):
    game = small_game()
    for ref, side in dice:
        rolled(game, ref, side)
    return Do.of_card(game.players[0].characters[0])


def question_of(do, ref):
    card = add(do.game, ref, "queue")
    do.game.limits_unchecked = False  # The table has many copies of unique cards.
    text = cards.text(card.facts)
    (ability,) = text.of_kind(OnPlay) or text.of_kind(Action)
    return first_question(Do.of_card(card), ability.effect)


def by_brute_force(question):
    for size in range(question.least, question.most + 1):
        for picked in combinations(question.options, size):
            reorder = question.ordered and size == question.least
            orders = map(list, permutations(picked) if reorder else [picked])
            yield from islice(filter(question.valid, orders), 1)


def random_table(random):
    """With the cards that bend what a modifier is or what a die costs."""
    refs = [
        "AW 2",
        "AW 35",
        "AW 47",
        "AW 59",
        "AW 63",
        "AW 38",
        "EaW 47",
        "FA 59",
        "FA 60",
        "SoR 15",
    ]
    sides = [(ref, str(side)) for ref in refs for side in catalogue.facts(ref).sides]
    weights = [1 + 2 * ("+" in side) + 2 * ("costing" in side) for _, side in sides]
    do = with_dice(*random.choices(sides, weights, k=random.randint(1, 5)))
    do.you.resources = random.choice([0, 0, 1, 2])
    for upgrade in do.my_cards.that("upgrade"):
        placing.attach(upgrade, random.choice(do.my_characters))
    if random.random() < 0.2:
        add(do.game, "CONV 121", player=2, host=random.choice(do.my_characters))
    if random.random() < 0.2:
        add(do.game, "FA 84")
    return do


@pytest.mark.parametrize("seed", range(0, 300, 100))
def test_resolving_many_offers_just_what_brute_force_finds(seed):
    for random in map(Random, range(seed, seed + 100)):
        do, least = random_table(random), random.choice([0, 1, 2, 3, 5])
        terms = random.choice(
            [{}, {}, {}, {"same_symbol": True}, {"different_symbols": True}, {"symbol": "melee"}]
        ) | random.choice([{}, {}, {}, {"as_if": "ranged"}, {"free": True}, {"discount": 1}])
        if random.random() < 0.1:
            do = do.assuming(NOT_A_MODIFIER)
        question = first_question(
            do, lambda do, n=least, t=terms: do.resolve_many(lambda: do.my_dice, least=n, **t)
        )
        orders = (each for n in range(least + 1) for each in permutations(question.options, n))
        assert question.least == max(len(each) for each in orders if question.valid([*each]))
        assert list(question.selections()) == list(by_brute_force(question))


@pytest.mark.parametrize("ref", ["SoR 21", "SoH 121", "CONV 93", "CM 139"])
def test_a_card_offers_just_what_brute_force_finds(ref):
    asked = 0
    for random in map(Random, range(40)):
        kinds = [BLANK, RANGED, DEAR, RESOURCE, FOCUS, PLUS_MELEE, MELEE]
        do = with_dice(*random.choices(kinds, k=random.randint(1, 7)))
        if question := question_of(do, ref):
            asked += 1
            assert list(question.selections()) == list(by_brute_force(question))
    assert asked > 5


def test_one_die_for_each_cost_is_just_what_brute_force_finds():
    for random in map(Random, range(40)):
        do = with_dice(*random.choices([BLANK, RANGED, MELEE, FOCUS], k=random.randint(3, 7)))
        for ref in random.choices(COSTING, k=4):
            add(do.game, ref, "hand", player=2)
        question = question_of(do, "WotF 22")
        assert list(question.selections()) == list(by_brute_force(question))


# Unguided, each of the searches below would be refused for its tries, or never end.


@pytest.mark.parametrize(("die", "count"), [(BLANK, 26), (PLUS_MELEE, 26), (DEAR, MOST_DICE)])
def test_all_in_with_dice_that_cannot_resolve_picks_none(die, count):
    assert only_way(question_of(with_dice(*[die] * count), "AW 152")) == []


@pytest.mark.parametrize(
    ("dice", "terms", "due"),
    [
        ([BLANK, *[RANGED] * 25], {}, 25),
        ([*[DEAR] * 25, RESOURCE], {}, 26),
        ([*[PLUS_MELEE] * 13, *[RANGED] * 13], {}, 13),
        ([MELEE, *[RANGED] * 12, *[PLUS_MELEE] * 13], {}, 26),
        ([*[PLUS_MELEE] * 13, *[RANGED] * 12, MELEE], {}, 26),
        ([*[DEAR_PLUS_MELEE] * 25, MELEE], {}, 1),
        ([*[DEAR_PLUS_MELEE] * 24, MELEE, RANGED], {}, 26),
        ([*[RANGED] * 12, *[MELEE] * 14], {"same_symbol": True}, 14),
        ([*[RANGED] * 12, *[MELEE] * 13, FOCUS], {"different_symbols": True}, 3),
        ([BLANK, *[RANGED] * 99], {}, 99),
    ],
)
def test_as_many_dice_as_can_be_resolved_are_due(dice, terms, due):
    do = with_dice(*dice)
    question = first_question(
        do, lambda do: do.resolve_many(lambda: do.my_dice, least=len(dice), **terms)
    )
    assert question.least == len(next(question.selections())) == due


@pytest.mark.parametrize("terms", [{}, {"same_symbol": True}])
def test_one_die_that_can_resolve_is_forced_among_many_that_cannot(terms):
    do = with_dice(*[DEAR] * 25, MELEE)
    question = first_question(do, lambda do: do.resolve_many(lambda: do.my_dice, least=1, **terms))
    assert only_way(question) == do.my_dice[-1:]


def test_a_lone_die_takes_as_many_costly_modifiers_as_can_be_paid_for():
    do = with_dice(*[DEAR_PLUS_MELEE] * 24, PLUS_MELEE, MELEE)
    do.you.resources = 12
    question = first_question(do, lambda do: do.resolve_many(lambda: do.my_dice, least=26))
    assert next(question.selections()) == do.my_dice[:12] + do.my_dice[-2:]


def test_unkar_plutt_finds_the_few_dice_with_a_value():
    assert question_of(with_dice(*[BLANK] * 100), "SoR 21") is None
    do = with_dice(*[BLANK] * 97, *[RANGED] * 3)
    assert next(question_of(do, "SoR 21").selections()) == do.my_dice[-3:]


@pytest.mark.parametrize("ref", ["SoH 121", "CM 139"])
def test_different_symbols_are_found_behind_many_of_one(ref):
    do = with_dice(*[BLANK] * 100, MELEE, RESOURCE, ("AW 35", "1 shield"))
    assert next(question_of(do, ref).selections()) == [do.my_dice[0], *do.my_dice[-3:]]


def test_art_of_war_finds_a_die_for_each_card():
    do = with_dice(*[BLANK] * 40, *[MELEE] * 5)
    for ref in [COSTING[0], COSTING[2]] * 5:
        add(do.game, ref, "hand", player=2)
    assert next(question_of(do, "WotF 22").selections()) == do.my_dice[:5] + do.my_dice[-5:]


def test_outgun_spots_no_mod_that_it_cannot_pay_for():
    do = with_dice()
    vehicle = add(do.game, "AW 6")
    for _ in range(40):
        add(do.game, "AtG 131", host=vehicle)
    assert only_way(question_of(do, "AtG 81")) == []


def test_convergence_spots_no_character_without_a_subtype():
    do = with_dice()
    placing.relocate(do.this, "set-aside")
    for _ in range(40):
        add(do.game, "LEG 48")
    assert only_way(question_of(do, "CONV 93")) == []


def test_conveyex_robbery_takes_what_it_can_when_a_pool_is_empty():
    game = Game(newest(), cards.text, Stops(), "free-for-all", 6)
    do = Do.of_card(add(game, "AW 47"))
    for opponent in game.players[1:5] * 20:
        placing.place_die(rolled(game, *RANGED), "pool", opponent)
    assert question_of(do, "CONV 42").least == 4


def test_a_search_with_no_guide_is_refused_past_its_tries():
    tries = []
    with pytest.raises(TooHard, match=r"too many ways to choose among 30 options.* 20,000 picks"):
        with_dice().choose_some(range(30), 1, valid=tries.append)
    assert len(tries) == decisions.MOST_TRIES + 2 * 30**2


def test_a_search_whose_guide_hopes_in_vain_is_refused_past_its_starts():
    with pytest.raises(TooHard, match="2,000 starts"):
        with_dice().choose_some(range(30), 15, 15, valid=lambda _: False, hopeful=lambda *_: True)


def test_every_pair_of_the_most_dice_can_be_tried():
    pair = [MOST_DICE - 1, MOST_DICE - 2]
    question = Pick(with_dice(), range(MOST_DICE), 2, 2, valid=pair.__eq__, ordered=True)
    assert list(question.selections()) == [pair]
