"""A game from a request's position, and the state of a game for a reply."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from destiny_engine import cards, catalogue
from destiny_engine.core import placing, stats
from destiny_engine.core.abilities import Text
from destiny_engine.core.decisions import Decider
from destiny_engine.core.events.flow import ExtraAction
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.editions import Edition, editions
from destiny_engine.facts import Facts
from destiny_engine.protocol import Json


class Table:
    """A game, with its players, cards and dice by id."""

    def __init__(self, request: Json, decider: Decider) -> None:
        position = request["position"]
        edition = editions()[request["edition"]]
        if request["switches"] != edition.switches:
            edition = replace(edition, switches=request["switches"])
        text = _texts(request["cards"], edition)
        self.game = Game(edition, text, decider, position["format"], len(position["players"]))
        self.players = {player.id: player for player in self.game.everyone}
        self.cards = {row["id"]: self._card(n, row) for n, row in enumerate(position["cards"])}
        self.dice = {row["id"]: self._die(row) for row in position["dice"]}
        self._arrange(position)

    def _card(self, order: int, row: Json) -> Card:
        # Field by field, here and in `_card_state`: these run millions of times in a site build.
        owner, controller = self.players[row["owner"]], self.players[row["controller"]]
        facts = _facts(row["ref"])
        card = Card(self.game, row["id"], order, facts, row["type"], owner, controller, row["zone"])
        card.other_face = _facts(row["other_face"]) if row["other_face"] else None
        card.bought_dice = row["bought_dice"]
        card.damage, card.shields = row["damage"], row["shields"]
        card.resources, card.charm = row["resources"], row["charm"]
        card.exhausted, card.defeated = row["exhausted"], row["defeated"]
        card.detected, card.facedown = row["detected"], row["facedown"]
        return card

    def _die(self, row: Json) -> Die:
        owner, facts, card = (
            self.players[row["owner"]],
            _facts(row["ref"]),
            self.cards.get(row["card"]),
        )
        die = Die.spare(row["id"], facts, owner)
        die.card, die.origin, die.face = card, card or die.origin, row["side"] or 0
        placing.place_die(
            die, row["place"], self.players.get(row["pool"]), self.cards.get(row["holder"])
        )
        if card:
            card.dice.append(die)
        return die

    def _arrange(self, position: Json) -> None:
        game = self.game
        game.cards += self.cards.values()
        game.dice += self.dice.values()
        game.index_cards()
        for row, card in zip(position["cards"], game.cards, strict=True):
            card.piloting = self.cards.get(row["piloting"])
            if row["host"]:
                placing.attach(card, self.cards[row["host"]])
        for row in position["players"]:
            player = self.players[row["id"]]
            player.resources = row["resources"]
            for pile, name in (
                (player.hand, "hand"),
                (player.deck, "deck"),
                (player.discard_pile, "discard"),
            ):
                pile += [self.cards[card_id] for card_id in row[name]]
        game.round, game.phase = position["round"], position["phase"]
        game.turn = self.players[position["turn"]]
        game.battlefield = self.cards.get(position["battlefield"])
        game.battlefield_controller = self.players.get(position["battlefield_controller"])
        game.extra_actions += [ExtraAction(self.players[n]) for n in position["extra_actions"]]
        game.turn_is_taken = game.turn_had_result = bool(game.extra_actions)
        game.rearranged()
        for card in game.in_play.where(lambda card: card.elite and len(card.facts.points) < 2):
            if game.stat(stats.ELITE, card, False):
                card.elite_by_effect, card.bought_dice = True, 1


def _facts(ref: str) -> Facts:
    if facts := catalogue.find(ref):
        return facts
    raise cards.Unsupported(ref)


def _texts(rows: Json, edition: Edition) -> Callable[[Facts], Text]:
    known: dict[Facts, Text] = {}

    def text(facts: Facts) -> Text:
        if facts not in known:
            wanted = rows[facts.ref]["text"]
            blank = wanted == "blank"
            known[facts] = (
                cards.BLANK if blank else cards.text(facts, edition, as_printed=wanted == "printed")
            )
        return known[facts]

    return text


def state(
    game: Game, cards: Iterable[Card] | None = None, dice: Iterable[Die] | None = None
) -> Json:
    """The physical table, by default with every card and die, hidden ones included."""
    return {
        "format": game.format,
        "round": game.round,
        "phase": game.phase,
        "turn": game.turn.id,
        "seats": [player.id for player in game.seats],
        "battlefield": _id(game.battlefield),
        "battlefield_controller": _id(game.battlefield_controller),
        "claimed": [player.id for player in game.everyone if player.has_claimed],
        "extra_actions": [extra.player.id for extra in game.extra_actions],
        "winners": sorted(player.id for player in game.winners),
        "players": [_player_state(player) for player in game.everyone],
        "cards": [_card_state(card) for card in (game.cards if cards is None else cards)],
        "dice": [_die_state(die) for die in (game.dice if dice is None else dice)],
    }


def _id(thing: Player | Card | None) -> int | str | None:
    return thing.id if thing else None


def _player_state(player: Player) -> Json:
    return {
        "id": player.id,
        "resources": player.resources,
        "hand": [card.id for card in player.hand],
        "deck": [card.id for card in player.deck],
        "discard": [card.id for card in player.discard_pile],
        "eliminated": player.eliminated,
    }


def _card_state(card: Card) -> Json:
    return {
        "id": card.id,
        "ref": card.facts.ref,
        "type": card.type,
        "owner": card.owner.id,
        "controller": card.controller.id,
        "zone": card.zone,
        "host": _id(card.host),
        "piloting": _id(card.piloting),
        "damage": card.damage,
        "shields": card.shields,
        "resources": card.resources,
        "charm": card.charm,
        "exhausted": card.exhausted,
        "defeated": card.defeated,
        "detected": card.detected,
        "facedown": card.facedown,
    }


def _die_state(die: Die) -> Json:
    return {
        "id": die.id,
        "ref": die.facts.ref,
        "owner": die.owner.id,
        "card": _id(die.card),
        "place": die.place,
        "pool": _id(die.pool),
        "side": die.face if die.pool else None,
        "holder": _id(die.holder),
    }
