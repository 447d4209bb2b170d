"""The position that a scenario's `Given` steps build."""

from collections import Counter

from destiny_engine import catalogue
from destiny_engine.facts import Facts
from destiny_engine.protocol import Json
from destiny_steps.faults import NotInPosition, StepError, impossible
from destiny_steps.language.slots import ORDINALS
from destiny_steps.language.titles import slug
from destiny_steps.limits import MOST_CARDS

DEFAULT_CHARACTER = "AW 47"
FILLER = "AW 157"
DEFAULT_BATTLEFIELD = "EX 1"
DEFAULTS = (DEFAULT_CHARACTER, FILLER, DEFAULT_BATTLEFIELD)
DEFAULT_DECK_SIZE = 10
MOST_PLAYERS = 6
_PILES = ("hand", "deck", "discard")


def title(row: Json) -> str:
    return catalogue.facts(row["ref"]).title


class Position:
    def __init__(self) -> None:
        self.table: Json = {
            "format": "duel",
            "round": 1,
            "phase": "action",
            "turn": None,
            "battlefield": None,
            "battlefield_controller": 1,
            "extra_actions": [],
        }
        self.players: dict[int, Json] = {}
        self.cards: dict[str, Json] = {}
        self.dice: dict[str, Json] = {}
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
        self._top_down: list[Json] = []
        """Every card, in the order that gives each pile its own."""
        self.seat(2)

    def seat(self, count: int) -> None:
        if count < len(self.players):
            raise impossible(f"the game already has {len(self.players)} players")
        for number in range(1, count + 1):
            self.players.setdefault(number, {"id": number, "resources": 0})

    def require_player(self, number: int) -> None:
        if number not in self.players:
            hint = f" Start with 'Given there are {number} players'." * (0 < number <= MOST_PLAYERS)
            raise NotInPosition(f"There is no Player {number}.{hint}")

    def add_card(self, facts: Facts, owner: int, zone: str, dice: int = 1) -> Json:
        if len(self.cards) >= MOST_CARDS:
            raise StepError(f"A position holds at most {MOST_CARDS} cards.")
        other = next(iter(catalogue.faces(facts)), None)
        card = {
            "id": self._new_id(slug(facts.title)),
            "ref": facts.ref,
            "other_face": other and other.ref,
            "type": facts.type,
            "owner": owner,
            "controller": owner,
            "zone": zone,
            "host": None,
            "piloting": None,
            "bought_dice": dice,
            **dict.fromkeys(("damage", "shields", "resources", "charm"), 0),
            **dict.fromkeys(("exhausted", "defeated", "detected", "facedown"), False),
        }
        self.cards[str(card["id"])] = card
        self._top_down.append(card)
        self.lines[str(card["id"]), "ref"] = self.line
        for _ in range(dice if facts.sides else 0):
            self.add_die(facts, owner, str(card["id"]))
        if other and len(facts.backs) <= 1:
            self.add_back_dice(card)
        return card

    def add_back_dice(self, card: Json) -> None:
        other = catalogue.facts(card["other_face"])
        for _ in range(card["bought_dice"] if other.sides else 0):
            self.add_die(other, card["owner"], None)

    def add_die(self, facts: Facts, owner: int, card: str | None) -> Json:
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
            **dict.fromkeys(("place", "pool", "side", "holder")),
        }
        return self.dice[die_id]

    def add_default(self, ref: str, owner: int, zone: str, count: int = 1) -> list[str]:
        ids = [self.add_card(catalogue.facts(ref), owner, zone)["id"] for _ in range(count)]
        self.unnamed.update(ids)
        return ids

    def pile(self, player: int, zone: str) -> list[str]:
        return [c["id"] for c in self._top_down if c["zone"] == zone and c["owner"] == player]

    def put_at_bottom(self, card: Json, zone: str) -> None:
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
                    "Before setup there is no battlefield. Write 'Player 1 brings ...'."
                )
            table.update(phase="setup", battlefield_controller=None)
            return
        holder = table["battlefield_controller"] or 1
        table["battlefield"] = (
            table["battlefield"] or self.add_default(DEFAULT_BATTLEFIELD, holder, "play")[0]
        )
        battlefield = self.cards[table["battlefield"]]
        battlefield["controller"] = holder
        if not self.battlefield_has_owner:
            battlefield["owner"] = holder

    def lacks_team(self, player: int) -> bool:
        return (player, "team") not in self.stated and not any(
            (card["controller"], card["type"], card["zone"]) == (player, "character", "play")
            for card in self.cards.values()
        )

    def controller(self, row: Json) -> int:
        """Who controls a card or die in this position."""
        card = row if "zone" in row else self.cards.get(row["card"])
        return int(row.get("pool") or (card["controller"] if card else row["owner"]))

    def display_name(self, row: Json) -> str:
        """The shortest name that means this card or die and no other."""
        is_die, named = "zone" not in row, title(row)
        everything = (self.dice if is_die else self.cards).values()
        copies = [each for each in everything if title(each) == named]
        own = [each for each in copies if each["owner"] == row["owner"]]
        place = own.index(row)
        ordinal = f"{ORDINALS[place]} " if len(own) > 1 and place < len(ORDINALS) else ""
        article = "the " if is_die or ordinal else ""
        start = f"Player {row['owner']}'s " if len(own) < len(copies) else article
        return f"{start}{ordinal}{named}{' die' * is_die}"

    def names(self) -> dict[str, str]:
        return {
            row["id"]: self.display_name(row) for row in (*self.cards.values(), *self.dice.values())
        }

    def refs(self) -> list[str]:
        rows = (*self.cards.values(), *self.dice.values())
        return list(
            dict.fromkeys(ref for row in rows for ref in (row["ref"], row.get("other_face")) if ref)
        )

    def as_json(self) -> Json:
        return self.table | {
            "turn": self.table["turn"] or 1,
            "players": [
                row | {zone: self.pile(number, zone) for zone in _PILES}
                for number, row in self.players.items()
            ],
            "cards": list(self.cards.values()),
            "dice": [self._placed(die) for die in self.dice.values()],
        }

    def _placed(self, die: Json) -> Json:
        in_play = die["card"] and self.cards[die["card"]]["zone"] == "play"
        return die | {"place": die["place"] or ("card" if in_play else "set-aside")}

    def _new_id(self, stem: str) -> str:
        self._copies[stem] += 1
        return f"{stem}-{self._copies[stem]}"
