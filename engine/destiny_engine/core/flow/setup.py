"""Setting a game up, step by step."""

from destiny_engine.core import placing, stats
from destiny_engine.core.events import (
    AboutToSetUp,
    BattlefieldChosen,
    HandDrawn,
    RollOff,
    SetupEnded,
)
from destiny_engine.core.flow.rounds import pass_through
from destiny_engine.core.game import Game
from destiny_engine.core.selections import Cards
from destiny_engine.core.state import Card, Player
from destiny_engine.core.timing.state_checks import check_state

_MOST_TIES = 100
"""After this many tied rolls the highest total counts as one that cannot be found."""


def set_up(game: Game) -> None:
    game.clock.announce([AboutToSetUp(game.referee(game.players[0]))])
    if game.format == "free-for-all":
        _seat(game, game.decider.seat(game.players))
    _place_teams(game)
    for player in game.players[:]:
        pass_through(HandDrawn(game.referee(player), player))
    _mulligan(game)
    for player in game.players:
        game.referee(player).gain(game.stat(stats.STARTING_RESOURCES, player, 2))
    winner = _roll_off(game)
    battlefield = _choose_battlefield(winner)
    if game.format == "alliances":
        _number_allies(game, battlefield.owner)
    _give_shields(game, winner, battlefield.owner)
    pass_through(SetupEnded(game.referee(winner)))


def _seat(game: Game, order: list[Player]) -> None:
    game.seats, game.players = order, [player for player in order if not player.eliminated]


def _place_teams(game: Game) -> None:
    """Abilities already work, but the decks are not on the table until the third step."""
    decks = {player: Cards(player.deck) for player in game.players}
    for card in (card for deck in decks.values() for card in deck):
        placing.relocate(card, "outside")
    check_state(game, game.referee(game.players[0]))
    game.clock.empty_queue()
    for card in (card for player in game.players for card in decks[player]):
        placing.relocate(card, "deck")


def _mulligan(game: Game) -> None:
    referees = [game.referee(player, "mulligan") for player in game.players]
    choices = [do.choose_some(do.hand, usual=[], rule="setup.mulligan") for do in referees]
    for do, cards in zip(referees, choices, strict=True):
        if cards:
            do.shuffle_in(cards)
            do.draw(5 - len(do.hand))


def _roll_off(game: Game) -> Player:
    """The player who chooses the battlefield."""
    pass_through(RollOff(game.referee(game.players[0])))
    sides = {player.side[0]: player.side for player in game.players}
    forfeits = {p for p in game.players if game.stat(stats.FORFEITS, p, False)}
    contenders = [player for player, side in sides.items() if forfeits.isdisjoint(side)]
    for _ in range(_MOST_TIES):
        if len(contenders) < 2:
            break
        totals = {player: sum(map(_roll_total, sides[player])) for player in contenders}
        contenders = [player for player in contenders if totals[player] == max(totals.values())]
    return game.decider.at_random(contenders or list(sides), 1)[0]


def _roll_total(player: Player) -> int:
    game, dice = player.game, player.characters.dice
    for die in dice:
        die.face = game.decider.roll(die)
    total = game.stat(stats.STARTING_ROLL, player, dice.value)
    if dice:
        game.note("setup.roll-off", "{} rolls a total of {}", player, total)
    return total


def _choose_battlefield(winner: Player) -> Card:
    referee = winner.game.referee(winner, "battlefield")
    (card,) = referee.choose_cards(referee.spare_battlefields, 1, 1, rule="setup.roll-off")
    chosen = BattlefieldChosen(referee, card)
    pass_through(chosen)
    return chosen.card


def _number_allies(game: Game, first: Player) -> None:
    """Players 1 and 2 of a position face each other, as do Players 3 and 4."""
    seat = first.id - 1
    _seat(game, [game.everyone[seat ^ offset] for offset in range(4)])


def _give_shields(game: Game, winner: Player, owner: Player) -> None:
    if game.format == "free-for-all":
        left_out = winner if game.says("free-for-all-shields", "all-but-winner") else owner
        shares = {player: 1 for player in game.players if player is not left_out}
    else:
        shares = {game.player_after(owner): 2}
    for player, amount in shares.items():
        characters = [card for ally in player.side for card in ally.characters]
        game.referee(player).distribute_shields(amount, characters)
