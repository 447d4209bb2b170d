"""A position as `Given` steps."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from destiny_engine import catalogue
from destiny_engine.editions import Edition
from destiny_engine.protocol.messages import PositionCard, PositionDie
from destiny_engine.terms import USED_THIS_GAME
from destiny_steps.verdicts.answer_lines import as_list, atom_text
from destiny_steps.writing.introductions import Introductions, is_brought
from destiny_steps.writing.layout import Layout

TOKEN_NOUNS = {
    "damage": "damage",
    "shields": "shield",
    "resources": "resource",
    "charm": "charm token",
}


class Given:
    """Cards are introduced in the layout's order, which settles what a scenario leaves unsaid."""

    def __init__(self, layout: Layout, edition: Edition) -> None:
        self._layout, self._given = layout, layout["position"]
        self._cards = {card["id"]: card for card in self._given["cards"]}
        self._introductions = Introductions(layout, edition)
        self.names, self.ids = self._introductions.names, self._introductions.ids

    def steps(self, first_mover: int | None = None) -> list[str]:
        """Without their keywords. Unless it is said, the turn is that of the first mover."""
        return [
            *self._seating(),
            *self._introductions.steps,
            *(step for card in self._given["cards"] for step in self._card(card)),
            *(step for die in self._given["dice"] for step in self._die(die)),
            *self._game(first_mover),
        ]

    def _seating(self) -> Iterator[str]:
        given = self._given
        if given["format"] == "alliances":
            yield "four players play alliances"
        elif given["format"] == "free-for-all":
            yield f"there are {len(given['players'])} players"
        if deck_format := given.get("deck_format"):
            yield f"the format is {deck_format['title']}"

    def _game(self, first_mover: int | None) -> Iterator[str]:
        given = self._given
        for ref in self._layout["as_printed"]:
            yield f"{catalogue.facts(ref)} is played as printed"
        for player in given["players"]:
            if player["resources"]:
                yield f"Player {player['id']} has {counted(player['resources'], 'resource')}"
        for number, count in Counter(given["extra_actions"]).items():
            yield f"Player {number} has {counted(count, 'extra action')}"
        if given["battlefield_controller"] not in (1, None):
            yield f"Player {given['battlefield_controller']} controls the battlefield"
        if given["round"] > 1:
            yield f"it is round {given['round']}"
        if given["turn"] != 1 or first_mover not in (1, None) or given["extra_actions"]:
            yield f"it is Player {given['turn']}'s turn"

    def _card(self, card: PositionCard) -> Iterator[str]:
        name, host = self.names[card["id"]], self._cards.get(card["host"] or "")
        if host and card["zone"] == "play":
            usual = card["owner"] if card["type"] == "downgrade" else host["controller"]
            if card["controller"] != usual:
                yield f"Player {card['controller']} controls {name}"
        if card["zone"] == "outside":
            yield f"{name} is out of the game"
        if tokens := _tokens(card):
            yield f"{name} has {as_list(tokens)}"
        if card["exhausted"]:
            yield f"{name} is exhausted"
        if card["detected"]:
            yield f"{name} is detected"
        is_hidden = card["zone"] == "under" or (is_brought(card) and card["type"] != "battlefield")
        if card["facedown"] != is_hidden:
            yield f"{name} is {'not ' * is_hidden}face down"
        if card["piloting"]:
            yield f"{name} is piloting {self.names[card['piloting']]}"
        if (notes := card.get("notes")) == [{"word": USED_THIS_GAME}]:
            yield f"{name} has been used this game"
        elif notes:
            noted = as_list([atom_text(each, self.names) for each in notes])
            yield f"{noted} {'were' if len(notes) > 1 else 'was'} chosen for {name}"

    def _die(self, die: PositionDie) -> Iterator[str]:
        name, card = self.names[die["id"]], self._cards.get(die["card"] or "")
        if die["place"] == "pool":
            sides = self._introductions.position.facts(die["ref"]).sides
            yield f"{name} shows {sides[die['side'] or 0]}"
            if die["pool"] != (card["controller"] if card else die["owner"]):
                yield f"{name} is in Player {die['pool']}'s pool"
        elif die["holder"]:
            yield f"{name} is held on {self.names[die['holder']]}"
        elif die["place"] == "outside":
            yield f"{name} is out of the game"
        elif die["place"] == "set-aside" and card and card["zone"] == "play":
            yield f"{name} is set aside"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1 and noun != 'damage')}"


def _tokens(card: Mapping[str, Any]) -> list[str]:
    return [counted(card[field], noun) for field, noun in TOKEN_NOUNS.items() if card[field]]
