"""A random position that a game could have come to."""

from random import Random

from destiny_engine import catalogue
from destiny_engine.facts import DECK_TYPES, CardType, Facts
from destiny_engine.protocol import messages
from destiny_engine.protocol.messages import PositionCard
from destiny_engine.simulation.survey import Survey
from destiny_engine.terms import GameFormat, Zone
from destiny_steps.conformance.fuzzing.edits import without_cards
from destiny_steps.conformance.fuzzing.leaning import Leaning
from destiny_steps.conformance.fuzzing.stock import Stock
from destiny_steps.language.position import FILLER, Position, key_of_title

_SEATS: dict[GameFormat, int] = {"duel": 2, "free-for-all": 3, "alliances": 4}
_FORMAT_WEIGHTS: dict[GameFormat, int] = {"duel": 15, "free-for-all": 3, "alliances": 2}
_HAND_TYPES: tuple[CardType, ...] = ("event", "event", "upgrade", *DECK_TYPES)
_TRIES = 20
_LIMIT = 3


def deal(stock: Stock, random: Random, featured: Facts | None) -> messages.Position | None:
    """The `featured` card is Player 1's, and where it can be used, unless no position suits it."""
    for attempt in range(_TRIES):
        dealer = _Dealer(stock, Leaning(stock, random, featured), random)
        wanted = dealer.deal(featured if attempt < _TRIES // 2 else None)
        for player, ref in Survey(stock.request(dealer.position.as_json(), [])).called_for():
            if catalogue.facts(ref).type != "battlefield" or dealer.position.table["battlefield"]:
                dealer.bring(player, catalogue.facts(ref))
        position = dealer.position.as_json()
        misplaced = Survey(stock.request(position, [])).misplaced()
        position = without_cards(position, misplaced)
        request = stock.request(position, [])
        if wanted in misplaced or not stock.declared.covers(request, []):
            continue
        if position["phase"] == "setup" or Survey(request).is_settled():
            return position
    return None


class _Dealer:
    def __init__(self, stock: Stock, leaning: Leaning, random: Random) -> None:
        self._stock, self._random, self._mechanics = stock, random, stock.declared.mechanics
        self._leaning = leaning
        self.position = Position(stock.edition)

    def deal(self, featured: Facts | None) -> str | None:
        """Gives the id of the featured card."""
        position, random = self.position, self._random
        self._seat()
        is_before_setup = "setup" in self._mechanics and random.random() < 0.04
        first = self._first(featured, is_before_setup) if featured else None
        for player in position.players:
            self._team(player)
        for player in position.players:
            if not is_before_setup:
                self._attachments(player)
            self._piles(player, is_before_setup)
        if featured and not first and not is_before_setup:
            first = self._attach(featured, 1)
        if is_before_setup:
            for player in position.players:
                self.bring(player, self._stock.draw("battlefield", random))
        else:
            self._under_way()
        position.fill_in_defaults(is_before_setup)
        return first["id"] if first else None

    def bring(self, player: int, facts: Facts | None) -> None:
        if facts:
            card = self.position.add_card(facts, player, "set-aside")
            card["facedown"] = facts.type != "battlefield"

    def _seat(self) -> None:
        formats = [each for each in _SEATS if each == "duel" or each in self._mechanics]
        (format,) = self._random.choices(formats, [_FORMAT_WEIGHTS[each] for each in formats])
        self.position.seat(_SEATS[format])
        self.position.table["format"] = format

    def _first(self, facts: Facts, is_before_setup: bool) -> PositionCard | None:
        """None for a card that is to be attached, which must wait for the hosts."""
        if facts.type == "battlefield":
            return None if is_before_setup else self._battlefield(facts)
        if facts.type in ("character", "plot"):
            return self._put_in_play(facts, 1)
        if is_before_setup:
            return self.position.add_card(facts, 1, "deck")
        if facts.type == "event" or self._random.random() < 0.4:
            self.position.resources[1] = facts.cost or 0
            return self.position.add_card(facts, 1, "hand")
        return self._put_in_play(facts, 1) if facts.type == "support" else None

    def _team(self, player: int) -> None:
        random = self._random
        kinds: list[CardType] = ["character"] * random.choice((1, 2, 2, 2, 3))
        kinds += ["plot"] * (random.random() < 0.15)
        for kind in kinds:
            self._put_in_play(self._leaning.card_in_play(kind), player)
        if self.position.lacks_team(player):
            self._team(player)

    def _put_in_play(self, facts: Facts | None, player: int) -> PositionCard | None:
        if not facts or self._is_in_play(facts):
            return None
        dice = self._random.randint(1, max(1, len(facts.points))) if facts.sides else 1
        return self.position.add_card(facts, player, "play", dice)

    def _is_in_play(self, facts: Facts) -> bool:
        titles = (key_of_title(card) for card in self._in_play())
        return facts.unique and facts.title_key in titles

    def _in_play(self) -> list[PositionCard]:
        return [card for card in self.position.cards.values() if card["zone"] == "play"]

    def _attachments(self, player: int) -> None:
        random = self._random
        for _ in range(random.choice((0, 0, 0, 1, 1, 2))):
            self._put_in_play(self._leaning.card_in_play("support"), player)
        kinds: list[CardType] = ["upgrade"] * random.choice((0, 0, 1, 2, 3, 5))
        kinds += ["downgrade"] * random.choice((0, 0, 0, 0, 1, 1, 3))
        for kind in kinds:
            self._attach(self._leaning.card_in_play(kind), player)

    def _attach(self, facts: Facts | None, player: int) -> PositionCard | None:
        if not facts or facts.type not in ("upgrade", "downgrade"):
            return None
        in_play = self._in_play()
        kind = "support" if "mod" in facts.subtypes else "character"
        hosts = [
            card
            for card in in_play
            if card["type"] == kind
            and (card["controller"] == player) == (facts.type == "upgrade")
            and sum((c["host"], c["type"]) == (card["id"], facts.type) for c in in_play) < _LIMIT
        ]
        card = self._put_in_play(facts, player) if hosts else None
        if card:
            card["host"] = self._random.choice([hosts[0], *hosts])["id"]
        return card

    def _piles(self, player: int, is_before_setup: bool) -> None:
        random, position = self._random, self.position
        if not is_before_setup:
            self._pile(player, "hand", random.choice((0, 1, 2, 3, 3, 4, 6)))
            self._pile(player, "discard", random.choice((0, 0, 1, 3)))
            if random.random() < 0.1 and (fallen := self._stock.draw("character", random)):
                position.add_card(fallen, player, "set-aside")["defeated"] = True
        if random.random() < 0.5:
            self._pile(player, "deck", random.choice((0, 1, 3, 7)))
            position.stated.add((player, "deck"))

    def _pile(self, player: int, zone: Zone, count: int) -> None:
        team = [catalogue.facts(c["ref"]) for c in self._in_play() if c["controller"] == player]
        colors = {"gray", *(card.color for card in team if card.type == "character")}
        for _ in range(count):
            facts = self._leaning.card_in_pile(self._random.choice(_HAND_TYPES), colors)
            self.position.add_card(facts or catalogue.facts(FILLER), player, zone)

    def _battlefield(self, facts: Facts) -> PositionCard:
        card = self.position.add_card(facts, 1, "play")
        self.position.table["battlefield"] = card["id"]
        return card

    def _under_way(self) -> None:
        position, random, table = self.position, self._random, self.position.table
        players = position.players
        battlefield = self._stock.draw("battlefield", random)
        if battlefield and not table["battlefield"] and random.random() < 0.5:
            self._battlefield(battlefield)
        table["turn"] = random.choice([1, 1, *players])
        table["battlefield_controller"] = random.choice(players)
        table["round"] = random.choice((1, 1, 2, 3))
        if "extra-actions" in self._mechanics and random.random() < 0.05:
            table["extra_actions"] = [table["turn"]]
        for player in players:
            position.resources[player] += random.choice((0, 0, 1, 2, 3, 5, 8))
        for card in self._in_play():
            self._wear(card)
        for die in position.dice.values():
            matching = position.card_of(die)
            if (
                matching
                and matching["zone"] == "play"
                and random.random() < self._leaning.rolled_share
            ):
                sides = position.facts(die["ref"]).sides
                side = self._leaning.side(sides)
                pool = matching["controller"]
                die.update({"place": "pool", "pool": pool, "side": sides.index(side)})

    def _wear(self, card: PositionCard) -> None:
        random, health = self._random, self.position.facts(card["ref"]).health
        if card["type"] != "battlefield":
            card["exhausted"] = random.random() < (0.1 if card["host"] else 0.3)
        if card["type"] != "character" or not health:
            return
        if random.random() < self._leaning.hurt_share:
            card["damage"] = max(0, health - random.choice((1, 1, 2, 3, random.randint(1, health))))
        if "shields" in self._mechanics and random.random() < 0.35:
            card["shields"] = random.randint(1, _LIMIT)
