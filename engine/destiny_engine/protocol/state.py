"""The state of a game, for a reply."""

from collections.abc import Iterable

from destiny_engine.core.game import Game
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.protocol.answers.atoms import atom
from destiny_engine.protocol.messages import CardState, DieState, PlayerState, State


def state(
    game: Game, cards: Iterable[Card] | None = None, dice: Iterable[Die] | None = None
) -> State:
    """The physical table, by default with every card and die, hidden ones included."""
    return {
        "format": game.format,
        "round": game.round,
        "phase": game.phase,
        "turn": game.turn.id,
        "seats": [player.id for player in game.seats],
        "battlefield": _id(game.battlefield),
        "battlefield_controller": _number(game.battlefield_controller),
        "claimed": [player.id for player in game.everyone if player.has_claimed],
        "extra_actions": [extra.player.id for extra in game.extra_actions],
        "winners": sorted(player.id for player in game.winners),
        "players": [_player_state(player) for player in game.everyone],
        "cards": [_card_state(card) for card in (game.cards if cards is None else cards)],
        "dice": [_die_state(die) for die in (game.dice if dice is None else dice)],
    }


def _id(card: Card | None) -> str | None:
    return card.id if card else None


def _number(player: Player | None) -> int | None:
    return player.id if player else None


def _player_state(player: Player) -> PlayerState:
    return {
        "id": player.id,
        "resources": player.resources,
        "hand": [card.id for card in player.hand],
        "deck": [card.id for card in player.deck],
        "discard": [card.id for card in player.discard_pile],
        "eliminated": player.eliminated,
    }


def _card_state(card: Card) -> CardState:
    return {
        "id": card.id,
        "ref": card.facts.ref,
        "type": card.type,
        "owner": card.owner.id,
        "controller": card.controller.id,
        "zone": card.zone,
        "host": card.host.id if card.host else None,
        "piloting": card.piloting.id if card.piloting else None,
        "damage": card.damage,
        "shields": card.shields,
        "resources": card.resources,
        "charm": card.charm,
        "exhausted": card.exhausted,
        "defeated": card.defeated,
        "detected": card.detected,
        "facedown": card.facedown,
        "notes": list(map(atom, card.notes)) if card.notes else [],
    }


def _die_state(die: Die) -> DieState:
    return {
        "id": die.id,
        "ref": die.facts.ref,
        "owner": die.owner.id,
        "card": _id(die.card),
        "place": die.place,
        "pool": _number(die.pool),
        "side": die.face if die.pool else None,
        "holder": _id(die.holder),
    }
