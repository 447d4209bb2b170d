"""The position that a scenario's `Given` steps build."""

from __future__ import annotations

from collections import Counter
from functools import cache
from typing import TYPE_CHECKING, TypeAlias

from destiny_engine import catalogue
from destiny_engine.decks.formats import Format
from destiny_engine.editions import Edition
from destiny_engine.facts import Facts
from destiny_engine.terms import MOST_PLAYERS, ordinal
from destiny_steps.faults import NotInPosition, StepError, impossible
from destiny_steps.language.titles import slug
from destiny_steps.limits import MOST_CARDS
from destiny_steps.remedies import Prepare, Swap

if TYPE_CHECKING:
    from destiny_engine.protocol import messages
    from destiny_engine.protocol.messages import (
        PositionCard,
        PositionDie,
        PositionGame,
        PositionPlayer,
    )
    from destiny_engine.terms import Place, Zone

DEFAULT_CHARACTER = "AW 47"
FILLER = "AW 157"
DEFAULT_BATTLEFIELD = "EX 1"
DEFAULTS = (DEFAULT_CHARACTER, FILLER, DEFAULT_BATTLEFIELD)
DEFAULT_DECK_SIZE = 10

Row: TypeAlias = "PositionCard | PositionDie"
"""No card has the id of a die."""


def title(row: Row) -> str:
    return catalogue.facts(row["ref"]).title


def key_of_title(row: Row) -> str:
    """Rows have the same if their titles are one to the rules."""
    return catalogue.facts(row["ref"]).title_key


def face_refs(card: PositionCard) -> list[str]:
    return [card["ref"], card["other_face"]] if card["other_face"] else [card["ref"]]


def _keys_of_faces(card: PositionCard) -> list[str]:
    return [catalogue.facts(ref).title_key for ref in face_refs(card)]


@cache
def _other_face(facts: Facts) -> Facts | None:
    return next(iter(catalogue.faces(facts)), None)


class Position:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        """The newest that the scenario's tags allow. Steps name a die's sides as it has them."""
        self.table: PositionGame = {
            "format": "duel",
            "round": 1,
            "phase": "action",
            "turn": 0,  # Until a step says, or a player moves.
            "battlefield": None,
            "battlefield_controller": 1,
            "extra_actions": [],
        }
        self.players: list[int] = []
        self.resources: Counter[int] = Counter()
        self.cards: dict[str, PositionCard] = {}
        self.dice: dict[str, PositionDie] = {}
        self.deck_format: Format | None = None
        self.as_printed: set[str] = set()
        self.stated: set[tuple[int, str]] = set()
        """For each player, the parts that need no default: team, deck, battlefield."""
        self.battlefield_has_owner = False
        """Otherwise it belongs to whoever controls it."""
        self.unnamed: set[str] = set()
        """Ids of the cards that the defaults supplied."""
        self.is_whole = True
        """False once a step that would have added to it has failed."""
        self.line = 0
        """That of the step being read."""
        self.lines: dict[tuple[str, str], int] = {}
        """By id and field, where each fact was stated. A card was introduced at its "ref"."""
        self._copies: Counter[str] = Counter()
        self._top_down: list[PositionCard] = []
        """Every card, in the order that gives each pile its own."""
        self.seat(2)

    def facts(self, ref: str) -> Facts:
        return self._edition.facts(catalogue.facts(ref), as_printed=ref in self.as_printed)

    def seat(self, count: int) -> None:
        if count < len(self.players):
            raise impossible(f"the game already has {len(self.players)} players")
        self.players = list(range(1, count + 1))

    def require_player(self, number: int) -> None:
        if number not in self.players:
            hint = f" Start with 'Given there are {number} players'." * (0 < number <= MOST_PLAYERS)
            seats = [Prepare(f"there are {number} players")] * bool(hint)
            others = (Swap(f"player {number}", f"Player {each}") for each in self.players)
            raise NotInPosition(f"There is no Player {number}.{hint}", *seats, *others)

    def add_card(self, facts: Facts, owner: int, zone: Zone, dice: int = 1) -> PositionCard:
        if len(self.cards) >= MOST_CARDS:
            raise StepError(f"A position holds at most {MOST_CARDS} cards.")
        other = _other_face(facts)
        card: PositionCard = {
            "id": self._new_id(slug(facts.title)),
            "ref": facts.ref,
            "other_face": other.ref if other else None,
            "type": facts.type,
            "owner": owner,
            "controller": owner,
            "zone": zone,
            "host": None,
            "piloting": None,
            "bought_dice": dice,
            "damage": 0,
            "shields": 0,
            "resources": 0,
            "charm": 0,
            "exhausted": False,
            "defeated": False,
            "detected": False,
            "facedown": False,
        }
        self.cards[card["id"]] = card
        self._top_down.append(card)
        self.lines[card["id"], "ref"] = self.line
        for _ in range(dice if facts.sides else 0):
            self.add_die(facts, owner, card["id"])
        if other and len(facts.backs) <= 1:
            self.add_back(card, other)
        return card

    def add_back(self, card: PositionCard, back: Facts) -> None:
        card["other_face"] = back.ref
        for _ in range(card["bought_dice"] if back.sides else 0):
            self.add_die(back, card["owner"], None)

    def add_die(self, facts: Facts, owner: int, card: str | None) -> PositionDie:
        if not facts.sides:
            raise StepError(f"{facts.title} has no die.")
        if len(self.dice) >= MOST_CARDS:
            raise StepError(f"A position holds at most {MOST_CARDS} dice.")
        die_id = self._new_id(f"{slug(facts.title)}-die")
        self.dice[die_id] = {
            "id": die_id,
            "ref": facts.ref,
            "owner": owner,
            "card": card,
            "place": "card",
            "pool": None,
            "side": None,
            "holder": None,
        }
        return self.dice[die_id]

    def add_default(self, ref: str, owner: int, zone: Zone, count: int = 1) -> list[str]:
        ids = [self.add_card(catalogue.facts(ref), owner, zone)["id"] for _ in range(count)]
        self.unnamed.update(ids)
        return ids

    def pile(self, player: int, zone: Zone) -> list[str]:
        return [c["id"] for c in self._top_down if c["zone"] == zone and c["owner"] == player]

    def put_at_bottom(self, card: PositionCard, zone: Zone) -> None:
        card["zone"] = zone
        self._top_down.remove(card)
        self._top_down.append(card)

    def fill_in_defaults(self, before_game: bool) -> None:
        for player in self.players:
            mine = [card for card in self.cards.values() if card["controller"] == player]
            if self.lacks_team(player):
                self.add_default(DEFAULT_CHARACTER, player, "play")
            if not self.pile(player, "deck") and (player, "deck") not in self.stated:
                self.add_default(FILLER, player, "deck", DEFAULT_DECK_SIZE)
            brought = any(card["type"] == "battlefield" for card in mine)
            if before_game and not brought and (player, "battlefield") not in self.stated:
                self.add_default(DEFAULT_BATTLEFIELD, player, "set-aside")
        table = self.table
        if before_game:
            if table["battlefield"]:
                raise StepError(
                    "Before setup there is no battlefield. Write "
                    f"'Player 1 brings {catalogue.facts(self.cards[table['battlefield']]['ref'])}'."
                )
            table.update({"phase": "setup", "battlefield_controller": None})
            return
        holder = table["battlefield_controller"] or 1
        card_id = table["battlefield"] or self.add_default(DEFAULT_BATTLEFIELD, holder, "play")[0]
        table["battlefield"], battlefield = card_id, self.cards[card_id]
        battlefield["controller"] = holder
        if not self.battlefield_has_owner:
            battlefield["owner"] = holder

    def lacks_team(self, player: int) -> bool:
        return (player, "team") not in self.stated and not any(
            (card["controller"], card["type"], card["zone"]) == (player, "character", "play")
            for card in self.cards.values()
        )

    def card_of(self, row: Row) -> PositionCard | None:
        """A card itself, or a die's matching card."""
        die = self.dice.get(row["id"])
        card_id = die["card"] if die else row["id"]
        return self.cards[card_id] if card_id else None

    def controller(self, row: Row) -> int:
        """Who controls a card or die in this position."""
        die, card = self.dice.get(row["id"]), self.card_of(row)
        if die and die["pool"]:
            return die["pool"]
        return card["controller"] if card else row["owner"]

    def place(self, die: PositionDie) -> Place:
        """A die that no step has placed is on its card, or set aside if that is not in play."""
        if die["place"] != "card" or (die["id"], "place") in self.lines:
            return die["place"]
        card = self.card_of(die)
        return "card" if card and card["zone"] == "play" else "set-aside"

    def display_name(self, row: Row) -> str:
        """The shortest name that means this card or die and no other."""
        is_die, named = row["id"] in self.dice, title(row)
        key = key_of_title(row)
        copies: list[Row]
        if is_die:
            copies = [die for die in self.dice.values() if key_of_title(die) == key]
        else:
            # A card answers to the title of either face.
            copies = [card for card in self.cards.values() if key in _keys_of_faces(card)]
        own = [each for each in copies if each["owner"] == row["owner"]]
        which = f"{ordinal(own.index(row) + 1)} " if len(own) > 1 else ""
        article = "the " if is_die or which else ""
        start = f"Player {row['owner']}'s " if len(own) < len(copies) else article
        return f"{start}{which}{named}{' die' * is_die}"

    def names(self) -> dict[str, str]:
        rows: list[Row] = [*self.cards.values(), *self.dice.values()]
        return {row["id"]: self.display_name(row) for row in rows}

    def refs(self) -> list[str]:
        faces = [ref for card in self.cards.values() for ref in face_refs(card)]
        return list(dict.fromkeys(faces + [die["ref"] for die in self.dice.values()]))

    def as_json(self) -> messages.Position:
        table = self.table
        position: messages.Position = {
            "format": table["format"],
            "round": table["round"],
            "phase": table["phase"],
            "turn": table["turn"] or 1,
            "battlefield": table["battlefield"],
            "battlefield_controller": table["battlefield_controller"],
            "extra_actions": table["extra_actions"],
            "players": list(map(self._player, self.players)),
            "cards": list(self.cards.values()),
            "dice": [{**die, "place": self.place(die)} for die in self.dice.values()],
        }
        if self.deck_format:
            position["deck_format"] = self.deck_format.rules_for(map(catalogue.facts, self.refs()))
        return position

    def _player(self, number: int) -> PositionPlayer:
        return {
            "id": number,
            "resources": self.resources[number],
            "hand": self.pile(number, "hand"),
            "deck": self.pile(number, "deck"),
            "discard": self.pile(number, "discard"),
        }

    def _new_id(self, stem: str) -> str:
        self._copies[stem] += 1
        return f"{stem}-{self._copies[stem]}"
