"""The start of a round, and its upkeep phase."""

from destiny_engine.core import ending, stats
from destiny_engine.core.events import Event, PhaseBegan, PhaseEnded, Returned, RoundEnded
from destiny_engine.core.game import Game


def begin_round(game: Game) -> None:
    game.history, game.turns = [], []
    game.claims = game.passes = 0
    game.phase_is_over = game.turn_is_taken = game.turn_had_result = False
    game.turn = game.arbiter or game.players[0]
    for player in game.players:
        player.has_claimed = player.has_replaced = False
    for card in game.in_play:
        card.used_actions, card.piloting = (), None
    referee = game.referee(game.turn)
    if game.format == "alliances":
        for card in referee.spare_battlefields:
            card.facedown = False
    pass_through(PhaseBegan(referee, "action"))


def end_round(game: Game) -> None:
    referee = game.referee(game.turn)
    for player in game.players:
        for card in player.hand:
            card.detected = False
    pass_through(PhaseEnded(referee, "action"))
    pass_through(PhaseBegan(referee, "upkeep"))
    _upkeep(game)
    pass_through(PhaseEnded(referee, "upkeep"))
    game.extra_actions.clear()
    ended = RoundEnded(referee)
    game.clock.announce([ended])
    game.clock.empty_queue()
    game.clock.record(ended)
    ending.check_cards(game)
    game.clock.conclude(ended)
    game.clock.empty_queue()
    game.round += 1


def pass_through(moment: Event) -> None:
    moment.game.happen([moment])
    moment.game.clock.empty_queue()


def _upkeep(game: Game) -> None:
    referees = [
        game.referee(p, "upkeep") for p in game.players_from(game.arbiter) if not p.eliminated
    ]
    for do in referees:
        do.ready(do.my_cards.exhausted)
        game.happen([Returned(do, die) for die in do.my_dice])
        do.gain(game.stat(stats.INCOME, do.you, 2))
    game.clock.empty_queue()
    for do in referees:
        do.discard(do.choose_some(do.hand, usual=[], rule="upkeep.discard-then-draw"))
        do.draw(do.you.hand_size - len(do.hand))
    game.clock.empty_queue()
