"""The `Given` steps that bring each card and die into a position.

Each is also added to a position of the language's own, in the same order, and so gets the id and
the name that it will have when the steps are read.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from destiny_engine import catalogue
from destiny_engine.editions import Edition
from destiny_engine.protocol.messages import PositionCard, PositionDie, PositionPlayer
from destiny_engine.terms import Zone
from destiny_steps.language.position import DEFAULT_DECK_SIZE, FILLER, Position
from destiny_steps.verdicts.answer_lines import as_list
from destiny_steps.writing.layout import Layout

_MOST_LISTED = 4
"""Cards on one line, where a sentence can be repeated for the rest."""
_DICE_WORDS = {2: "elite ", 3: "three-dice "}
PILE_WORDS: dict[Zone, str] = {"hand": "hand", "deck": "deck", "discard": "discard pile"}


@dataclass
class _Line:
    template: str
    """With `{cards}`, `{is}` and `{host}` to be filled in."""
    cards: list[str] = field(default_factory=list)
    host: str | None = None

    def text(self, names: dict[str, str]) -> str:
        runs = [(card, len(list(run))) for card, run in groupby(self.cards)]
        cards = as_list([card if n == 1 else f"{n} copies of {card}" for card, n in runs])
        verb = "are" if len(self.cards) > 1 else "is"
        host = names.get(self.host or "")
        return self.template.format_map({"cards": cards, "is": verb, "host": host})


class Introductions:
    def __init__(self, layout: Layout, edition: Edition) -> None:
        self._given, self._unnamed = layout["position"], set(layout["unnamed"])
        self._cards = {card["id"]: card for card in self._given["cards"]}
        self._lines: list[_Line] = []
        self.position = Position(edition)
        self.position.as_printed.update(layout["as_printed"])
        self.ids: dict[str, str] = {}
        """For each card and die of the layout, its id in `position`."""
        self._bring_all()
        own_names = self.position.names()
        self.names = {given: own_names[own] for given, own in self.ids.items()}

    @property
    def steps(self) -> list[str]:
        return [line.text(self.names) for line in self._lines]

    def _bring_all(self) -> None:
        given, position = self._given, self.position
        position.seat(len(given["players"]))
        left_out = [card for card in given["cards"] if self._is_supplied(card)]
        for card in given["cards"]:
            if card not in left_out:
                self._bring(card)
        for player in given["players"]:
            self._say_what_is_missing(player)
        position.table["battlefield"] = self.ids.get(given["battlefield"] or "")
        position.table["battlefield_controller"] = given["battlefield_controller"]
        self._bring_dice(
            [d for d in given["dice"] if self._cards.get(d["card"] or "") not in left_out]
        )
        stated = set(position.cards)
        position.fill_in_defaults(before_game=given["phase"] == "setup")
        supplied = [card for card in position.cards.values() if card["id"] not in stated]
        for card in left_out:
            twin = next(c for c in supplied if _looks(c) == _looks(card))
            supplied.remove(twin)
            self.ids[card["id"]] = twin["id"]
        self._bring_dice([die for die in given["dice"] if die["id"] not in self.ids])

    def _is_supplied(self, card: PositionCard) -> bool:
        """Whether the defaults give this card just as it is."""
        given = self._given
        if card["id"] not in self._unnamed or card["zone"] in ("hand", "discard"):
            return False
        if card["zone"] == "deck":
            deck = given["players"][card["owner"] - 1]["deck"]
            return len(deck) == DEFAULT_DECK_SIZE and self._unnamed.issuperset(deck)
        fellows = [
            each
            for each in given["cards"]
            if (each["controller"], each["type"], each["zone"])
            == (card["controller"], card["type"], card["zone"])
        ]
        tokens = card["damage"], card["shields"], card["resources"], card["charm"]
        return not (
            len(fellows) > 1
            or any(tokens)
            or card["exhausted"]
            or card["owner"] != card["controller"]
            or any(each["host"] == card["id"] for each in given["cards"])
            or any(d["card"] == card["id"] and d["place"] != "card" for d in given["dice"])
        )

    def _bring(self, card: PositionCard) -> None:
        if card["id"] in self.ids:
            return
        if card["zone"] in PILE_WORDS:
            self._bring_pile(self._given["players"][card["owner"] - 1], card["zone"])
            return
        if card["host"]:
            self._bring(self._cards[card["host"]])
        template, implied_owner = self._sentence_for(card)
        self._list(template, self._add(card, implied_owner), card["host"])
        facts = catalogue.facts(card["ref"])
        if len(facts.backs) > 1 and card["other_face"] in facts.backs[1:]:
            back = catalogue.facts(card["other_face"] or "")
            self.position.add_back(self.position.cards[self.ids[card["id"]]], back)
            self._lines.append(_Line(f"{{host}} has {back} on its back", host=card["id"]))

    def _sentence_for(self, card: PositionCard) -> tuple[str, int | None]:
        """With the player who owns the card unless its name says otherwise."""
        host = self._cards.get(card["host"] or "")
        if host and card["zone"] == "under":
            return "{cards} {is} under {host}", host["owner"]
        if host:
            player, seats = host["controller"], len(self._given["players"])
            is_opposing = catalogue.facts(card["ref"]).type == "downgrade"
            return "{cards} {is} attached to {host}", player % seats + 1 if is_opposing else player
        if card["id"] == self._given["battlefield"]:
            return "the battlefield is {cards}", self._given["battlefield_controller"]
        if card["zone"] == "play":
            return f"Player {card['controller']} has {{cards}}", card["controller"]
        if card["defeated"]:
            return "{cards} {is} defeated", None
        if is_brought(card):
            return f"Player {card['owner']} brings {{cards}}", card["owner"]
        return "{cards} {is} set aside", None

    def _bring_pile(self, player: PositionPlayer, zone: Zone) -> None:
        """Unnamed cards are only counted. Each step adds to the bottom of the pile."""
        number, ids = player["id"], pile_of(player, zone)
        pile = f"Player {number}'s {PILE_WORDS[zone]}"
        runs = [(is_filler, list(run)) for is_filler, run in groupby(ids, self._is_filler)]
        count = 0
        for is_filler, run in runs:
            count += len(run)
            if is_filler:
                added = self.position.add_default(FILLER, number, zone, len(run))
                self.ids.update(zip(run, added, strict=True))
                cards = "1 card" if count == 1 else f"{count} cards"
                self._say(
                    f"Player {number} holds {cards}" if zone == "hand" else f"{pile} has {cards}"
                )
                continue
            template = f"{{cards}} {{is}} in {pile}"
            if zone == "hand":
                template = f"Player {number} holds {{cards}}"
            elif zone == "deck" and len(ids) == len(run) <= _MOST_LISTED:
                template = f"{pile} is {{cards}}"
            for card_id in run:
                self._list(template, self._add(self._cards[card_id], number))

    def _is_filler(self, card_id: str) -> bool:
        return card_id in self._unnamed and not self._cards[card_id]["detected"]

    def _say_what_is_missing(self, player: PositionPlayer) -> None:
        number, stated = player["id"], self.position.stated
        own = [card for card in self._given["cards"] if card["controller"] == number]
        if not any((card["type"], card["zone"]) == ("character", "play") for card in own):
            stated.add((number, "team"))
            self._say(f"Player {number} has no characters")
        if not player["deck"]:
            stated.add((number, "deck"))
            self._say(f"Player {number}'s deck is empty")
        if self._given["phase"] == "setup" and all(card["type"] != "battlefield" for card in own):
            stated.add((number, "battlefield"))
            self._say(f"Player {number} brings no battlefield")

    def _bring_dice(self, dice: Sequence[PositionDie]) -> None:
        """A card comes with its dice and those of its back. Any other is brought as a spare."""
        free = [die for die in self.position.dice.values() if die["id"] not in self.ids.values()]
        for is_exact in (True, False):
            for die in dice:
                twins = (each for each in free if self._can_stand_for(each, die, is_exact=is_exact))
                if die["id"] not in self.ids and (twin := next(twins, None)):
                    free.remove(twin)
                    self.ids[die["id"]] = twin["id"]
        spares = [die for die in dice if die["id"] not in self.ids]
        for (owner, ref), count in Counter((d["owner"], d["ref"]) for d in spares).items():
            facts = catalogue.facts(ref)
            for die in (d for d in spares if (d["owner"], d["ref"]) == (owner, ref)):
                self.ids[die["id"]] = self.position.add_die(facts, owner, None)["id"]
            words = f"a {facts} die" if count == 1 else f"{count} {facts} dice"
            self._list(f"Player {owner} brings {{cards}}", words)

    def _can_stand_for(self, own: PositionDie, die: PositionDie, *, is_exact: bool) -> bool:
        is_alike = (own["ref"], own["owner"]) == (die["ref"], die["owner"])
        return is_alike and (not is_exact or own["card"] == self.ids.get(die["card"] or ""))

    def _add(self, card: PositionCard, implied_owner: int | None) -> str:
        """Put a card in the position, and give the words that introduce it."""
        facts, owner, dice = catalogue.facts(card["ref"]), card["owner"], card["bought_dice"]
        added = self.position.add_card(facts, owner, card["zone"], dice)
        added.update({"controller": card["controller"], "type": card["type"]})
        self.ids[card["id"]] = added["id"]
        whose = "" if owner == implied_owner else f"Player {owner}'s "
        return f"{whose}{_DICE_WORDS.get(dice, '')}{facts}"

    def _list(self, template: str, card: str, host: str | None = None) -> None:
        last = self._lines[-1] if self._lines else None
        is_alike = last and (last.template, last.host) == (template, host)
        if last and is_alike and (len(set(last.cards)) < _MOST_LISTED or last.cards[-1] == card):
            last.cards.append(card)
        else:
            self._lines.append(_Line(template, [card], host))

    def _say(self, text: str) -> None:
        self._lines.append(_Line(text))


def pile_of(player: PositionPlayer, zone: Zone) -> list[str]:
    return player["hand" if zone == "hand" else "deck" if zone == "deck" else "discard"]


def is_brought(card: PositionCard) -> bool:
    """`brings` sets a battlefield aside faceup, and any other card facedown."""
    is_aside = card["zone"] == "set-aside" and not card["defeated"]
    return is_aside and (card["facedown"] or card["type"] == "battlefield")


def _looks(card: PositionCard) -> tuple[str, int, Zone]:
    return card["ref"], card["owner"], card["zone"]
