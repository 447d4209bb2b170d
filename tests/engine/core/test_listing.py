"""What a program that plays through the core relies on, and no scenario can see.

Scenarios name their moves. These tests cover the moves that are listed, the questions asked
within a listed move, and what verbs report to the cards that call them.
"""

from random import Random

import pytest
from tables import add, rolled, small_game

from destiny_engine.core.actions import Claim, Part, PlayCard, Reroll, ResolveDice, UseAction
from destiny_engine.core.events import EventResolved, Rolled
from destiny_engine.core.flow import turns
from destiny_engine.dsl import Do, cannot
from destiny_engine.protocol.answers.options import objection_to
from destiny_engine.simulation.lists import new_game

TROOPER, PISTOL, GEAR, TAKE_COVER = "AW 2", "AW 54", "AW 34", "AW 157"


@pytest.fixture
def game():
    return small_game()


def listed(game, kind):
    return [move for move in turns.legal_moves(game) if isinstance(move, kind)]


def test_a_card_with_renew_is_listed_from_the_discard_pile_at_its_renew_cost(game):
    card = add(game, "UH 53", "discard")
    add(game, TAKE_COVER, "discard")
    player, cost = card.owner, card.keywords["renew"]
    assert cost > card.cost
    player.resources = cost - 1
    assert listed(game, PlayCard) == []
    player.resources = cost
    assert [move.card for move in listed(game, PlayCard)] == [card]


def test_actions_are_listed_for_the_player_to_act_alone(game):
    mine = add(game, "EX 40")
    add(game, "EX 40", player=2)
    assert [move.card for move in listed(game, UseAction)] == [mine]


def test_an_action_that_works_from_the_hand_is_listed(game):
    striker = add(game, "FA 19", "hand")
    assert [move.card for move in listed(game, UseAction)] == [striker]


def test_claiming_is_listed_until_someone_has_claimed(game):
    assert len(listed(game, Claim)) == 1
    game.claims = 1
    assert listed(game, Claim) == []


def test_each_card_in_hand_offers_a_reroll(game):
    hand = [add(game, TAKE_COVER, "hand"), add(game, PISTOL, "hand")]
    rolled(game, TROOPER, "blank")
    assert [move.card for move in listed(game, Reroll)] == hand


def test_a_listed_reroll_offers_only_the_dice_that_can_be_rolled(game):
    add(game, TAKE_COVER, "hand")
    stuck, free = rolled(game, TROOPER, "blank"), rolled(game, TROOPER, "blank")
    game.referee(game.turn).lasting(cannot(Rolled, lambda _, roll: roll.die is stuck))
    turns.make(*listed(game, Reroll))
    assert [question.options for question in game.decider.asked] == [[free]]


def test_a_listed_resolve_offers_the_other_dice_of_its_symbol_one_at_a_time(game):
    first, second, third = (rolled(game, TROOPER, "1 resource") for _ in range(3))
    ranged = rolled(game, TROOPER, "1 ranged")
    turns.make(listed(game, ResolveDice)[0])
    offers = [([p.die for p in q.options], q.least, q.most) for q in game.decider.asked]
    assert offers == [([second, third], 0, 1), ([third], 0, 1), ([], 0, 0)]
    assert (first.owner.resources, first.owner.pool) == (3, [ranged])


def test_a_listed_resolve_offers_only_the_modifiers_that_fit(game):
    player = rolled(game, TROOPER, "1 resource").owner
    fitting, unfitting = rolled(game, GEAR, "+1 resource"), rolled(game, PISTOL, "+2 ranged")
    turns.make(*listed(game, ResolveDice))
    assert game.decider.asked[0].options == [fitting]
    assert (player.resources, player.pool) == (2, [unfitting])


def test_a_resolve_knows_its_obstacle_before_it_is_begun(game):
    move = ResolveDice(game.turn, [Part(rolled(game, TROOPER, "blank"))])
    assert move.obstacle().rule == "blank.cannot-resolve"


@pytest.mark.parametrize(
    ("ref", "side", "rule"),
    [
        (TROOPER, "blank", "blank.cannot-resolve"),
        (PISTOL, "+2 ranged", "modifier.not-alone"),
        (TROOPER, "2 ranged costing 1", "die-costs.cannot-pay"),
        (TROOPER, "1 resource", "choose-target.must-be-valid"),
    ],
)
def test_a_die_that_a_card_cannot_resolve_is_refused_for_its_own_fault(game, ref, side, rule):
    die = rolled(game, ref, side)
    Do.of_card(game.turn.characters[0]).resolve_many(lambda: [die], symbol="ranged")
    question = game.decider.asked[0]
    assert not question.allows([die])
    assert objection_to(question, [die])[0] == rule
    assert objection_to(question, None)[0] == "choose-target.must-be-valid"


def test_a_question_says_when_the_order_of_its_picks_matters(game):
    rolled(game, TROOPER, "1 resource")
    do = game.referee(game.turn)
    do.choose_cards(do.characters)
    do.choose_options("draw", "heal", count=2)
    do.resolve_many(lambda: do.my_dice)
    assert [question.ordered for question in game.decider.asked[:3]] == [False, True, True]


def test_any_number_suggests_those_up_to_the_likely_one(game):
    game.referee(game.turn).choose_any_number(likely=3)
    assert list(game.decider.asked[0].options) == [0, 1, 2, 3]


def test_the_log_shows_an_event_resolving(game):
    card, log = add(game, TAKE_COVER, "hand"), []
    game.clock.observer = log.append
    turns.make(*listed(game, PlayCard))
    assert [each.play.card for each in log if isinstance(each, EventResolved)] == [card]


@pytest.mark.parametrize(
    "verb",
    [
        lambda do: do.move(None, do.characters[0]),
        lambda do: do.give_dice([], None),
        lambda do: do.make_elite(None),
        lambda do: do.place(None, damage=1),
        lambda do: do.spend(1),
    ],
    ids=["move", "give_dice", "make_elite", "place", "spend"],
)
def test_a_verb_with_nothing_to_work_on_reports_that_nothing_happened(game, verb):
    done = verb(game.referee(game.turn))
    assert (done.complete, done.items, done.amount, done.value) == (False, [], 0, 0)


def test_a_new_game_has_no_tokens_and_no_marked_cards(plain_pool):
    game = new_game("ffg-launch", "duel", 2, Random(1))
    assert [player.resources for player in game.players] == [0, 0]
    fields = ("damage", "shields", "resources", "charm", "exhausted", "defeated", "detected")
    assert not any(getattr(card, name) for card in game.cards for name in fields)
    assert not game.in_play.where(lambda card: card.facedown)


def test_a_card_is_bought_with_one_die_unless_told_otherwise(game):
    assert add(game, "AW 28").points == 12
