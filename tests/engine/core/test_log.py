"""What scenarios cannot see: the event log, the list of moves, undoing, and a new game's state."""

from random import Random

import pytest

from destiny_engine.core import actions
from destiny_engine.core.decisions import Refusal
from destiny_engine.core.do import Do
from destiny_engine.core.events import AboutToAct, Activated, Gained
from destiny_engine.core.flow import rounds, turns
from destiny_engine.core.timing import clock
from destiny_engine.core.timing.ordering import Pending, in_order
from destiny_engine.dsl import after, before, cannot
from destiny_engine.simulation.lists import new_game


def laid_out():
    return new_game("ffg-launch", "duel", 2, Random(1))


def listen(game):
    log = []
    game.clock.observer = lambda event: log.append(str(event))
    return log


@pytest.fixture
def game():
    game = laid_out()
    turns.start(game)
    return game


@pytest.fixture
def do(game):
    """The effect of a character whose player has the turn."""
    return Do.of_card(game.turn.characters[0])


def test_amounts_are_logged_with_their_plurals(game, do):
    do.remove_shields(do.this)
    log = listen(game)
    do.gain(1)
    do.spend(2)
    do.give_shields(do.this, 2)
    do.remove_shields(do.this, 1)
    assert log == [
        f"{do.you} gains 1 resource",
        f"{do.you} spends 2 resources",
        f"{do.this} gains 2 shields",
        f"{do.this} loses 1 shield",
    ]


def test_an_activation_is_logged_ahead_of_its_parts(game, do):
    log = listen(game)
    do.activate(do.this)
    rolls = [f"The {do.this} die rolls {die.side}" for die in do.this.dice]
    start = log.index(f"{do.you} activates {do.this}")
    assert log[start + 1 :] == [f"{do.this} is exhausted", *rolls]


def test_a_change_is_logged_once_it_has_been_made(game, do):
    seen = []
    game.clock.observer = lambda _: seen.append(do.you.resources)
    do.gain(1)
    assert seen == [3]


def test_setup_logs_each_hand_ahead_of_its_cards_and_each_starting_roll():
    game = laid_out()
    log = listen(game)
    turns.start(game)
    assert log[:2] == ["Player 1 takes a starting hand", "Player 1's deck is shuffled"]
    rollers = {line.split(" rolls a total of ")[0] for line in log if "a total of" in line}
    assert rollers == {"Player 1", "Player 2"}


def test_the_log_marks_the_end_of_a_round(game):
    log = listen(game)
    for _ in game.players:
        turns.make(actions.Pass(game.turn))
    assert log[-3:] == ["The upkeep phase ends", "Round 1 ends", "The action phase begins"]


@pytest.mark.parametrize(("rivals", "topic"), [(False, "simultaneous"), (True, "replacement")])
def test_a_question_of_order_cites_the_rule_for_its_kind_of_ability(game, rivals, topic):
    cited = []
    game.decider.order = lambda question: cited.append(question.rule) or range(len(question.groups))
    mine, theirs = (Do.of_card(player.characters[0]) for player in game.players)
    in_order(game, [Pending(each, list, "") for each in (mine, mine, theirs)], rivals=rivals)
    assert cited[0] == f"{topic}.between-players"
    cited.clear()
    in_order(game, [Pending(mine, list, "") for _ in range(2)], rivals=rivals)
    assert cited == [f"{topic}.own-order"]


def test_a_new_game_stands_at_its_first_round_with_its_teams_in_play():
    game = laid_out()
    assert (game.round, game.turn.id) == (1, 1)
    assert all(player.characters for player in game.players)


def test_the_first_seat_starts_if_nobody_has_the_battlefield(game):
    game.battlefield_controller = None
    rounds.begin_round(game)
    assert game.turn.id == 1
    assert game.players_from(game.arbiter) == game.seats


def test_the_idle_move_is_a_pass_or_the_declining_of_an_extra_action(game, do):
    assert turns.legal_moves(game)[-1] == actions.Pass(do.you)
    do.gain_actions()
    assert turns.legal_moves(game)[-1] == actions.DeclineExtraAction(do.you)


def test_a_forced_action_narrows_the_list_of_moves(game, do):
    assert actions.Activate(do.you, do.this) in turns.legal_moves(game)
    do.compel(do.you, lambda move: isinstance(move, actions.Claim))
    assert turns.legal_moves(game) == [actions.Claim(do.you), actions.Pass(do.you)]


def test_the_window_before_an_action_opens_once(game, do):
    do.lasting(before(AboutToAct)(lambda do, _: do.gain(1)))
    turns.open_window(game)
    turns.attempt(actions.Activate(do.you, do.this))
    assert (do.you.resources, do.this.exhausted) == (3, True)


def test_restoring_forgets_the_abilities_gained_since(game, do):
    snapshot = game.snapshot()
    do.lasting(cannot(Activated, lambda *_: True))
    assert not do.activatable([do.this])
    game.restore(snapshot)
    assert do.activatable([do.this])


def test_each_move_has_its_own_allowance_of_events(game):
    game.clock.events_left = 0
    turns.make(actions.Pass(game.turn))
    assert 0 < game.clock.events_left < clock.MOST_EVENTS


def test_the_allowance_of_events_is_spent_one_at_a_time(game, do):
    game.clock.events_left = 2
    do.gain(1)
    do.gain(1)
    with pytest.raises(Refusal, match="without end"):
        do.gain(1)


def test_nothing_waits_in_the_queue_once_the_game_is_won(game, do):
    do.lasting(after(Gained)(lambda do, _: do.draw()))
    do.lasting(after(Activated)(lambda do, _: do.gain(1) and do.win_game()))
    turns.make(actions.Activate(do.you, do.this))
    assert (game.winners, list(game.clock.queue)) == ([do.you], [])
