"""A game from a request's position."""

from contextlib import suppress
from dataclasses import replace

from destiny_engine.cards import Unsupported
from destiny_engine.core import placing, stats
from destiny_engine.core.abilities import Ability
from destiny_engine.core.decisions import Decider
from destiny_engine.core.events.flow import ExtraAction
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.editions import editions
from destiny_engine.protocol.card_facts import from_message
from destiny_engine.protocol.messages import Atom, GameRequest, Position, PositionCard, PositionDie
from destiny_engine.protocol.texts import Texts


class Table:
    """A game, with its players, cards and dice by id."""

    def __init__(
        self, request: GameRequest, decider: Decider, without: Ability | None = None
    ) -> None:
        position = request["position"]
        edition = editions()[request["edition"]]
        if request["switches"] != edition.switches:
            edition = replace(edition, switches={**edition.switches, **request["switches"]})
        text = Texts(request["cards"], edition, without).__getitem__
        self._facts = {ref: from_message(ref, sent) for ref, sent in request["cards"].items()}
        self.game = Game(edition, text, decider, position["format"], len(position["players"]))
        self.players = {player.id: player for player in self.game.everyone}
        self.cards = {row["id"]: self._card(n, row) for n, row in enumerate(position["cards"])}
        self.dice = {row["id"]: self._die(row) for row in position["dice"]}
        self._arrange(position)

    def card(self, card_id: str | None) -> Card | None:
        return None if card_id is None else self.cards[card_id]

    def player(self, number: int | None) -> Player | None:
        return None if number is None else self.players[number]

    def summaries(self) -> dict[str, str]:
        """By ref, what each card does in this game, if the engine plays it."""
        found = {}
        for ref, facts in self._facts.items():
            with suppress(Unsupported):
                found[ref] = self.game.effects.text(facts).summary
        return found

    def _card(self, order: int, row: PositionCard) -> Card:
        # Field by field, because this runs millions of times in a site build.
        owner, controller = self.players[row["owner"]], self.players[row["controller"]]
        facts = self._facts[row["ref"]]
        card = Card(self.game, row["id"], order, facts, row["type"], owner, controller, row["zone"])
        card.other_face = self._facts[row["other_face"]] if row["other_face"] else None
        card.bought_dice = row["bought_dice"]
        card.damage, card.shields = row["damage"], row["shields"]
        card.resources, card.charm = row["resources"], row["charm"]
        card.exhausted, card.defeated = row["exhausted"], row["defeated"]
        card.detected, card.facedown = row["detected"], row["facedown"]
        return card

    def _die(self, row: PositionDie) -> Die:
        card = self.card(row["card"])
        die = Die.spare(row["id"], self._facts[row["ref"]], self.players[row["owner"]])
        die.card, die.origin, die.face = card, card or die.origin, row["side"] or 0
        placing.place_die(die, row["place"], self.player(row["pool"]), self.card(row["holder"]))
        if card:
            card.dice.append(die)
        return die

    def _note(self, atom: Atom) -> Card | str | int:
        return (
            self.cards[atom["card"]] if "card" in atom else atom.get("number", atom.get("word", ""))
        )

    def _arrange(self, position: Position) -> None:
        game = self.game
        game.cards += self.cards.values()
        game.dice += self.dice.values()
        game.index_cards()
        for row, card in zip(position["cards"], game.cards, strict=True):
            if row["piloting"]:
                card.piloting = self.cards[row["piloting"]]
            if "notes" in row:
                card.notes = tuple(map(self._note, row["notes"]))
            if row["host"]:
                placing.attach(card, self.cards[row["host"]])
        for seat in position["players"]:
            player = self.players[seat["id"]]
            player.resources = seat["resources"]
            player.hand += [self.cards[card_id] for card_id in seat["hand"]]
            player.deck += [self.cards[card_id] for card_id in seat["deck"]]
            player.discard_pile += [self.cards[card_id] for card_id in seat["discard"]]
        game.round, game.phase = position["round"], position["phase"]
        game.deck_format = position.get("deck_format")
        game.turn = self.players[position["turn"]]
        game.battlefield = self.card(position["battlefield"])
        game.battlefield_controller = self.player(position["battlefield_controller"])
        game.extra_actions += [ExtraAction(self.players[n]) for n in position["extra_actions"]]
        game.turn_is_taken = game.turn_had_result = bool(game.extra_actions)
        game.rearranged()
        for card in game.in_play.where(lambda card: card.elite and len(card.facts.points) < 2):
            if game.stat(stats.ELITE, card, False):
                card.elite_by_effect, card.bought_dice = True, 1
