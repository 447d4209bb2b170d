"""A game's table as a request of the protocol, which is how a match keeps its start."""

from collections.abc import Sequence

from destiny_engine import cards
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card
from destiny_engine.decks.deck import Deck
from destiny_engine.decks.seating import seat_for_game
from destiny_engine.editions import editions, newest
from destiny_engine.protocol import DEFAULT_ANSWERS, VERSION
from destiny_engine.protocol.answers.atoms import atom
from destiny_engine.protocol.answers.decider import ScriptedDecider
from destiny_engine.protocol.card_facts import as_message
from destiny_engine.protocol.messages import Position, PositionCard, StateRequest
from destiny_engine.terms import MOST_PLAYERS, GameFormat


def before_setup(decks: Sequence[Deck], edition: str | None) -> StateRequest:
    if edition and edition not in editions():
        raise ValueError(f"There is no edition {edition!r}. There are {', '.join(editions())}.")
    if not 2 <= len(decks) <= MOST_PLAYERS:
        raise ValueError(f"A match takes from 2 to {MOST_PLAYERS} decks, not {len(decks)}.")
    if not all(isinstance(deck, Deck) for deck in decks):
        raise TypeError("A match takes Deck values. Read the text of a list with Deck.parse.")
    rules = editions()[edition] if edition else newest()
    format: GameFormat = "duel" if len(decks) == 2 else "free-for-all"
    game = Game(
        rules, lambda facts: cards.text(facts, rules), ScriptedDecider(), format, len(decks)
    )
    seat_for_game(game, decks)
    for card in game.cards:
        card.facedown = card.zone == "set-aside" and card.type != "battlefield"
    faces = [face for card in game.cards for face in (card.facts, card.other_face) if face]
    return {
        "type": "state",
        "protocol": VERSION,
        "edition": rules.name,
        "switches": dict(rules.switches),
        "defaults": DEFAULT_ANSWERS,
        "cards": {each.ref: as_message(each) for each in (*faces, *(d.facts for d in game.dice))},
        "position": position_of(game),
        "moves": [],
    }


def is_at_rest(game: Game) -> bool:
    """Whether a position says all that is in force. It cannot say who has claimed, for one."""
    return not (
        game.winners
        or game.effects.lasting
        or game.extra_actions
        or game.claims
        or game.passes
        or game.players != game.everyone
        or any(player.has_replaced for player in game.players)
        or any(card.used_actions for card in game.in_play)
        or any(die.pool and die.card and not die.card.in_play for die in game.dice)
    )


def position_of(game: Game) -> Position:
    controller = game.battlefield_controller
    position: Position = {
        "format": game.format,
        "round": game.round,
        "phase": game.phase,
        "turn": game.turn.id,
        "battlefield": game.battlefield.id if game.battlefield else None,
        "battlefield_controller": controller.id if controller else None,
        "extra_actions": [extra.player.id for extra in game.extra_actions],
        "players": [
            {
                "id": player.id,
                "resources": player.resources,
                "hand": [card.id for card in player.hand],
                "deck": [card.id for card in player.deck],
                "discard": [card.id for card in player.discard_pile],
            }
            for player in game.everyone
        ],
        "cards": [_row(card) for card in game.cards],
        "dice": [
            {
                "id": die.id,
                "ref": die.facts.ref,
                "owner": die.owner.id,
                "card": die.card.id if die.card else None,
                "place": die.place,
                "pool": die.pool.id if die.pool else None,
                "side": die.face if die.pool else None,
                "holder": die.holder.id if die.holder else None,
            }
            for die in game.dice
        ],
    }
    if game.deck_format:
        position["deck_format"] = game.deck_format
    return position


def _row(card: Card) -> PositionCard:
    return {
        "id": card.id,
        "ref": card.facts.ref,
        "other_face": card.other_face.ref if card.other_face else None,
        "type": card.type,
        "owner": card.owner.id,
        "controller": card.controller.id,
        "zone": card.zone,
        "host": card.host.id if card.host else None,
        "piloting": card.piloting.id if card.piloting else None,
        "bought_dice": 2 if card.elite_by_effect else card.bought_dice,
        "damage": card.damage,
        "shields": card.shields,
        "resources": card.resources,
        "charm": card.charm,
        "exhausted": card.exhausted,
        "defeated": card.defeated,
        "detected": card.detected,
        "facedown": card.facedown,
        "notes": [atom(each) for each in card.notes],
    }
