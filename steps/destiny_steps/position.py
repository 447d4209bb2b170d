"""The position that a scenario's `Given` steps build, and the names of the things in it."""

from collections import Counter
from collections.abc import Callable

from destiny_engine import catalogue
from destiny_engine.facts import Facts
from destiny_engine.protocol import Json
from destiny_steps.faults import Ambiguous, NotInPosition, StepError
from destiny_steps.limits import MOST_CARDS
from destiny_steps.slots import ORDINALS, Name
from destiny_steps.titles import slug, title_key

DEFAULT_CHARACTER = "AW 47"
FILLER = "AW 157"
DEFAULT_BATTLEFIELD = "EX 1"
DEFAULTS = (DEFAULT_CHARACTER, FILLER, DEFAULT_BATTLEFIELD)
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
        self.unnamed: set[str] = set()
        """Ids of the cards that the defaults supplied."""
        self.is_whole = True
        """False once a step that would have added to it has failed."""
        self.line = 0
        """That of the step being read."""
        self.lines: dict[tuple[str, str], int] = {}
        """By id and field, where each fact was stated. A card was introduced at its "ref"."""
        self._copies: Counter[str] = Counter()
        self.seat(2)

    def seat(self, count: int) -> None:
        for number in range(1, count + 1):
            self.players.setdefault(number, {"id": number, "resources": 0})

    def player(self, number: int) -> int:
        if number not in self.players:
            hint = f" Start with 'Given there are {number} players'." if number in (3, 4) else ""
            raise NotInPosition(f"There is no Player {number}.{hint}")
        return number

    def add_card(self, facts: Facts, owner: int, zone: str, dice: int = 1) -> Json:
        if len(self.cards) >= MOST_CARDS:
            raise StepError(f"A position holds at most {MOST_CARDS} cards.")
        other = next(iter(catalogue.faces(facts)), None)
        card = {
            "id": self._new_id(slug(facts.title)),
            "ref": facts.ref,
            "other_face": other and other.ref,
            "type": facts.type,
            "owner": self.player(owner),
            "controller": owner,
            "zone": zone,
            "host": None,
            "piloting": None,
            "bought_dice": dice,
            **dict.fromkeys(("damage", "shields", "resources", "charm"), 0),
            **dict.fromkeys(("exhausted", "defeated", "detected", "facedown"), False),
        }
        self.cards[str(card["id"])] = card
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
            "owner": self.player(owner),
            "card": card,
            **dict.fromkeys(("place", "pool", "side", "holder")),
        }
        return self.dice[die_id]

    def add_default(self, ref: str, owner: int, zone: str, count: int = 1) -> list[str]:
        ids = [self.add_card(catalogue.facts(ref), owner, zone)["id"] for _ in range(count)]
        self.unnamed.update(ids)
        return ids

    def pile(self, player: int, zone: str) -> list[str]:
        return [c["id"] for c in self.cards.values() if c["zone"] == zone and c["owner"] == player]

    def fill_in_defaults(self, before_game: bool) -> None:
        for player in self.players:
            mine = [card for card in self.cards.values() if card["controller"] == player]
            if self._lacks_team(player):
                self.add_default(DEFAULT_CHARACTER, player, "play")
            if not self.pile(player, "deck") and (player, "deck") not in self.stated:
                self.add_default(FILLER, player, "deck", 10)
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
        if (0, "battlefield owner") not in self.stated:
            battlefield["owner"] = holder

    def find(self, name: Name, mover: int | None = None) -> Json:
        """The card or die that a name means. With several copies, the mover's own is preferred."""
        rows = self.candidates(name) or self._default_character(name)
        quoted = self._quoted(name, rows)
        if name.player is not None:
            self.player(name.player)
            owned = [row for row in rows if row["owner"] == name.player]
            rows = owned or [row for row in rows if self.controller(row) == name.player]
        if name.ordinal:
            rows = rows[name.ordinal - 1 : name.ordinal]
        preferences: list[Callable[[Json], object]] = [
            lambda row: self.controller(row) == mover,
            lambda row: (row["card"] if name.is_die else row["id"]) not in (*self.unnamed, None),
        ]
        for preferred in preferences:
            rows = [row for row in rows if preferred(row)] or rows
        if not rows:
            raise NotInPosition(f"The position has no such copy of {quoted}.")
        fillers = all(
            row["id"] in self.unnamed and row["owner"] == rows[0]["owner"] for row in rows
        )
        if len(rows) > 1 and not fillers:
            differ = len({row["ref"] for row in rows}) > 1
            choices = " or ".join(
                f"'{self.display_name(row)}'" + f" for {row['ref']}" * differ for row in rows[:6]
            )
            raise Ambiguous(f"{quoted} is ambiguous here. Write {choices}.")
        return rows[0]

    def _lacks_team(self, player: int) -> bool:
        return (player, "team") not in self.stated and not any(
            (card["controller"], card["type"], card["zone"]) == (player, "character", "play")
            for card in self.cards.values()
        )

    def _default_character(self, name: Name) -> list[Json]:
        """A `Given` can name the default character, once it is clear whose that is."""
        default = catalogue.facts(DEFAULT_CHARACTER)
        players = [p for p in self.players if name.player in (None, p) and self._lacks_team(p)]
        if name.mention.key == title_key(default.title) and len(players) == 1:
            self.add_default(DEFAULT_CHARACTER, players[0], "play")
        return self.candidates(name)

    def candidates(self, name: Name) -> list[Json]:
        facts, key = name.mention.facts, name.mention.key

        def fits(ref: str | None) -> bool:
            if facts or not ref:
                return bool(facts and facts.ref == ref)
            return title_key(catalogue.facts(ref).title) == key

        if name.is_die:
            return [die for die in self.dice.values() if fits(die["ref"])]
        return [
            card for card in self.cards.values() if fits(card["ref"]) or fits(card["other_face"])
        ]

    def controller(self, row: Json) -> int:
        """Who controls a card or die in this position."""
        card = row if "zone" in row else self.cards.get(row["card"])
        return int(row.get("pool") or (card["controller"] if card else row["owner"]))

    def display_name(self, row: Json) -> str:
        """The shortest name that means this card or die and no other."""
        is_die = "zone" not in row
        everything = (self.dice if is_die else self.cards).values()
        copies = [each for each in everything if title(each) == title(row)]
        own = [each for each in copies if each["owner"] == row["owner"]]
        place = own.index(row)
        ordinal = f"{ORDINALS[place]} " if len(own) > 1 and place < len(ORDINALS) else ""
        article = "the " if is_die or ordinal else ""
        start = f"Player {row['owner']}'s " if len(own) < len(copies) else article
        return f"{start}{ordinal}{title(row)}{' die' * is_die}"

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

    def _quoted(self, name: Name, rows: list[Json]) -> str:
        if rows:
            return f"'the {title(rows[0])} die'" if name.is_die else f"'{title(rows[0])}'"
        faces = [catalogue.facts(ref) for ref in (*self.refs(), *DEFAULTS)]
        facts = name.mention.facts or next(
            (f for f in faces if title_key(f.title) == name.mention.key), None
        )
        if facts and name.is_die and not facts.sides:
            raise StepError(f"{facts.title} has no die.")
        raise NotInPosition(
            f"{facts or 'That card'} is not in the position yet. "
            "Introduce it in an earlier Given step, with its number."
        )
