"""Losing, being eliminated and winning."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

from destiny_engine.core import placing
from destiny_engine.core.state import Player

if TYPE_CHECKING:
    from destiny_engine.core.game import Game


class GameOver(Exception):
    """Unwinds whatever was resolving: a game ends immediately."""


def check_characters(game: Game) -> None:
    _knock_out(game, [p for p in game.players if _has_no_team(p)], "winning.no-characters")


def check_cards(game: Game) -> None:
    out = [p for p in game.players if not (p.hand or p.deck) or _has_no_team(p)]
    _knock_out(game, out, "winning.out-of-cards")


def win(game: Game, winner: Player, rule: str) -> NoReturn:
    game.winners = winner.side
    game.note(rule, "The game is over, won by {}", " and ".join(map(str, game.winners)))
    raise GameOver


def lose(game: Game, losers: Sequence[Player], rule: str) -> None:
    left = [player for player in game.players if player not in losers]
    if not left:
        win(game, game.arbiter or game.players[0], "winning.both-out-of-cards")
    if left == left[0].side:
        win(game, left[0], rule)
    for player in losers:
        _eliminate(game, player)


def _has_no_team(player: Player) -> bool:
    if player.characters:
        return False
    if player.game.says("no-characters-loss", "none-controlled"):
        return True
    return not any(c.owner is player and c.facts.type == "character" for c in player.game.in_play)


def _knock_out(game: Game, players: list[Player], rule: str) -> None:
    if losers := [player for player in players if all(each in players for each in player.side)]:
        lose(game, losers, rule)


def _eliminate(game: Game, player: Player) -> None:
    if game.arbiter is player:
        game.battlefield_controller, game.stand_in_arbiter = None, game.player_after(player)
    player.eliminated = True
    game.players.remove(player)
    leaving = [c for c in game.cards if c.controller is player and c is not game.battlefield]
    for card in leaving:
        # What another player owns is theirs to lose, not to be taken out of the game.
        placing.relocate(card, "outside" if card.owner.eliminated else "discard")
    for card in game.in_play.where(lambda card: card.host in leaving):
        placing.relocate(card, "discard")
    for die in game.dice:
        if die.owner is player and not (die.card and die.card.in_play):
            placing.place_die(die, "outside")
        elif die.pool is player:
            placing.send_home(die)
    game.effects.drop(lambda lasting: lasting.do.you is player)
    for pending in [each for each in game.clock.queue if each.do.you is player]:
        game.clock.queue.remove(pending)
    game.note("free-for-all.cards-removed", "{} is eliminated", player)
