"""What can be asked about a game besides its state: traits, one player's view, and legality."""

from destiny_engine import cards
from destiny_engine.core import building
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.protocol.messages import Legality, State, Traits
from destiny_engine.protocol.state import state


def traits(thing: Card | Die) -> Traits:
    return _die_traits(thing) if isinstance(thing, Die) else _card_traits(thing)


def _die_traits(die: Die) -> Traits:
    card = die.card or die.origin
    return {
        "id": die.id,
        "ref": die.facts.parallel_die or die.facts.ref,
        "rarity": die.facts.rarity,
        "sides": [side.as_json() for side in die.facts.sides],
        "title": card.title,
        "traits": sorted(card.traits),
        "value": die.value if die.pool else None,
    }


def _card_traits(card: Card) -> Traits:
    facts, character = card.facts, card.type == "character"
    has_points = bool(facts.points) and card.type in ("character", "plot")
    found: Traits = {
        "id": card.id,
        "ref": facts.ref,
        "rarity": facts.rarity,
        "sides": [side.as_json() for side in facts.sides],
        "title": card.title,
        "subtitle": facts.subtitle,
        "traits": sorted(card.traits),
        "elite": card.elite,
        "diceless": not (card.dice or facts.sides),
        "cost": card.cost if card.type not in ("character", "plot", "battlefield") else None,
        "health": card.health if character else None,
        "remaining_health": card.remaining_health if character else None,
        "points": card.points if has_points else None,
    }
    if cards.knows(facts):
        found["keywords"] = sorted(card.keywords)
    return found


def view(game: Game, player: Player) -> State:
    """The state less what is hidden from a player. A hidden card in a pile is a null."""
    known, dice = visible_to(player)
    seen = state(game, known, dice)
    visible = {card.id for card in known}
    for row in seen["players"]:
        for pile in ("hand", "deck"):
            row[pile] = [card_id if card_id in visible else None for card_id in row[pile]]
    for die in seen["dice"]:
        if die["card"] not in visible:
            die["card"] = None
    seen["shown"] = list(dict.fromkeys(card.id for card in player.shown))
    return seen


def visible_to(player: Player) -> tuple[list[Card], list[Die]]:
    game = player.game
    known = [card for card in game.cards if can_see(player, card)]
    return known, [die for die in game.dice if _can_see_die(player, die)]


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


def legality(player: Player) -> Legality:
    found = building.illegalities(player)
    return {"team": found["team"], "deck": found["deck"], "kit": found["kit"]}
