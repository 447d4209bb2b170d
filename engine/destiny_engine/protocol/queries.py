"""What can be asked about a game besides its state: traits, one player's view, and legality."""

from destiny_engine import cards
from destiny_engine.core import building
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.facts import Facts
from destiny_engine.protocol import Json
from destiny_engine.protocol.table import state


def traits(thing: Card | Die) -> Json:
    if isinstance(thing, Die):
        card = thing.card or thing.origin
        own = _printed(thing.facts) | {"ref": thing.facts.parallel_die or thing.facts.ref}
        value = thing.value if thing.pool else None
        return own | {
            "id": thing.id,
            "title": card.title,
            "traits": sorted(card.traits),
            "value": value,
        }
    character = thing.type == "character"
    has_points = bool(thing.facts.points) and thing.type in ("character", "plot")
    found = _printed(thing.facts) | {
        "id": thing.id,
        "title": thing.title,
        "subtitle": thing.facts.subtitle,
        "traits": sorted(thing.traits),
        "elite": thing.elite,
        "diceless": not (thing.dice or thing.facts.sides),
        "cost": thing.cost if thing.type not in ("character", "plot", "battlefield") else None,
        "health": thing.health if character else None,
        "remaining_health": thing.remaining_health if character else None,
        "points": thing.points if has_points else None,
    }
    return found | (
        {"keywords": sorted(thing.keywords)} if cards.is_played(thing.facts.ref) else {}
    )


def _printed(facts: Facts) -> Json:
    return {
        "ref": facts.ref,
        "rarity": facts.rarity,
        "sides": [side.as_json() for side in facts.sides],
    }


def view(game: Game, player: Player) -> Json:
    """The state less what is hidden from a player. A hidden card in a pile is a null."""
    known = [card for card in game.cards if can_see(player, card)]
    seen = state(game, known, [die for die in game.dice if _can_see_die(player, die)])
    visible = {card.id for card in known}
    for row in seen["players"]:
        for pile in ("hand", "deck"):
            row[pile] = [card_id if card_id in visible else None for card_id in row[pile]]
    return seen | {"shown": list(dict.fromkeys(card.id for card in player.shown))}


def can_see(player: Player, card: Card) -> bool:
    if card.zone == "deck":
        return False
    if card.zone == "under":
        return bool(card.host and card.host.in_play and card.host.controller is player)
    hidden = card.facedown or (card.zone == "hand" and not card.detected)
    return card.owner is player or card.type == "battlefield" or not hidden


def _can_see_die(player: Player, die: Die) -> bool:
    if die.place != "set-aside" or die.owner is player:
        return True
    return bool(die.card and can_see(player, die.card) and die.card.zone != "hand")


def legality(player: Player) -> Json:
    return {str(part): reasons for part, reasons in building.illegalities(player).items()}
