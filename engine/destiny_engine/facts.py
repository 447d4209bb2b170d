"""What is printed on a card, apart from its text."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, Self, TypedDict, cast, get_args

CardType = Literal["character", "event", "upgrade", "downgrade", "support", "plot", "battlefield"]
"""The types of card."""
Color = Literal["red", "blue", "yellow", "gray"]
"""The colors of cards and their dice."""
Affiliation = Literal["hero", "villain", "neutral"]
Rarity = Literal["fixed", "common", "uncommon", "rare", "legendary"]
CharacterSubtype = Literal[
    "advisor", "apprentice", "bounty hunter", "droid", "engineer", "ewok", "guard", "gungan",
    "inquisitor", "jawa", "jedi", "leader", "nightbrother", "partisan", "pilot", "pirate",
    "scavenger", "scoundrel", "shapeshifter", "sith", "spectre", "spy", "trooper", "twilek",
    "witch", "wookiee",
]  # fmt: skip
Subtype = Literal[
    CharacterSubtype, "ability", "artillery", "bomb", "bounty", "capital ship", "creature",
    "curse", "death star", "equipment", "form", "format", "injury", "intel", "location", "mission",
    "mod", "move", "musician", "podracer", "spell", "title", "trap", "vehicle", "weapon",
]  # fmt: skip
"""The subtypes of every kind of card."""
Trait = Literal[CardType, Color, Affiliation, Subtype, "unique", "non-unique"]
"""A type, color, affiliation, subtype or uniqueness, as `has` and `that` take them."""
Keyword = Literal[
    "ambush", "charm", "detect", "guardian", "modify", "parallel die", "piloting", "redeploy",
    "renew", "resilience", "team up",
]  # fmt: skip
"""The keywords."""
Symbol = Literal[
    "melee", "ranged", "indirect", "shield", "resource", "disrupt", "discard", "focus", "reroll",
    "special", "blank",
]  # fmt: skip
"""The symbols on dice."""

CARD_TYPES: tuple[CardType, ...] = get_args(CardType)
DECK_TYPES: tuple[CardType, ...] = ("event", "upgrade", "downgrade", "support")
COLORS: tuple[Color, ...] = get_args(Color)
"""Every color, gray included."""
AFFILIATIONS: tuple[Affiliation, ...] = get_args(Affiliation)
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
CHARACTER_SUBTYPES: tuple[Subtype, ...] = get_args(CharacterSubtype)
"""The subtypes that characters have."""
SUBTYPES: tuple[Subtype, ...] = get_args(Subtype)
"""Every subtype."""
KEYWORDS: tuple[Keyword, ...] = get_args(Keyword)
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)
"""Every symbol, special and blank included."""
DAMAGE: tuple[Symbol, ...] = ("melee", "ranged", "indirect")
"""The symbols that deal damage."""
VALUELESS: tuple[Symbol, ...] = ("special", "blank")
"""The symbols that have no value."""

_SIDE = re.compile(
    rf"(?:(?P<plus>\+)?(?P<value>\d{{1,2}}|x))? ?(?P<symbol>{'|'.join(SYMBOLS)})?"
    r"(?: costing (?P<cost>\d{1,2})(?P<indirect> indirect)?)?"
)


@lru_cache(maxsize=8192)
def title_key(title: str) -> str:
    """A title's letters and digits alone. Titles with the same key are one title to the rules."""
    letters = unicodedata.normalize("NFKD", title).lower()
    # Modifier letters go too, since some apostrophes count as such.
    return "".join(c for c in letters if c.isalnum() and unicodedata.category(c) != "Lm")


class SideFields(TypedDict):
    """A side as the protocol writes it."""

    symbol: Symbol | None
    value: int | None
    modifier: bool
    cost: int
    indirect_cost: int


@dataclass(frozen=True, slots=True)
class Side:
    """One face of a die, as printed."""

    symbol: Symbol | None
    """Its symbol, or None for a bare modifier."""
    value: int | None = 0
    """Its value, or None for an X."""
    modifier: bool = False
    """Whether it has a plus."""
    cost: int = 0
    """How many resources it costs to resolve."""
    indirect_cost: int = 0
    """How much indirect damage its player takes to resolve it."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Core only. Read a side such as `+1 melee` or `3 ranged costing 2 indirect`."""
        found = _SIDE.fullmatch(text.lower())
        if not found or (found["symbol"] in VALUELESS) == bool(found["value"]):
            raise ValueError(f"'{text}' is not a side of a die")
        cost = int(found["cost"] or 0)
        return cls(
            cast(Symbol | None, found["symbol"]),
            None if found["value"] == "x" else int(found["value"] or 0),
            bool(found["plus"]),
            0 if found["indirect"] else cost,
            cost if found["indirect"] else 0,
        )

    def as_json(self) -> SideFields:
        """Core only."""
        return {
            "symbol": self.symbol,
            "value": self.value,
            "modifier": self.modifier,
            "cost": self.cost,
            "indirect_cost": self.indirect_cost,
        }

    def __str__(self) -> str:
        value = "+" * self.modifier + ("X" if self.value is None else str(self.value))
        words = [
            "" if self.symbol in VALUELESS else value,
            self.symbol,
            f"costing {self.cost}" if self.cost else "",
            f"costing {self.indirect_cost} indirect" if self.indirect_cost else "",
        ]
        return " ".join(word for word in words if word)


@dataclass(frozen=True, eq=False)
class Facts:
    """One face of one printing of a card."""

    ref: str
    """Its set and number, such as "AW 35"."""
    title: str
    """Its title. To compare titles, use `card.titled`."""
    type: CardType
    """Its printed type."""
    affiliation: Affiliation
    """Hero, villain or neutral."""
    color: Color
    """Its printed color. For the colors that it has in a game, use `card.has`."""
    rarity: Rarity
    """How rare it is in its set."""
    unique: bool = False
    """Whether it is printed as unique."""
    subtitle: str | None = None
    """The line under its title, if it has one."""
    subtypes: tuple[Subtype, ...] = ()
    """Its printed subtypes."""
    cost: int | None = None
    """Its printed cost, if it has one."""
    health: int | None = None
    """Its printed health, if it has any."""
    points: tuple[int, ...] = ()
    """Its point values, as printed."""
    sides: tuple[Side, ...] = ()
    """The sides of its die. A card with no die has none."""
    backs: tuple[str, ...] = ()
    """On side A of a double-sided card, the faces that its back may have."""
    parallel_die: str | None = None
    """The card whose die it uses, if it has none of its own."""
    reprint_of: str | None = None
    """For a reprint, the first printing."""
    textless: bool = False
    """Whether it has no abilities."""
    costs_x: bool = False
    """Whether its printed cost is X, which its text sets. Its `cost` is then None."""
    unlisted_erratum: bool = False
    """Whether the community database flags an erratum that no Rules Reference lists."""
    formerly: Mapping[str, "Facts"] = field(default_factory=dict)
    """Core only. Its earlier facts, oldest first, each by the last edition that has them."""

    @property
    def set_code(self) -> str:
        """The set of its `ref`, such as "AW"."""
        return self.ref.split()[0]

    @property
    def number(self) -> str:
        """The number of its `ref`, with any letter for a face."""
        return self.ref.split()[1]

    @cached_property
    def is_back(self) -> bool:
        """Whether it is the back of a double-sided card."""
        return self.original.endswith(("B", "C", "D"))

    @property
    def original(self) -> str:
        """The first printing, whose behaviour and errata every reprint shares."""
        return self.reprint_of or self.ref

    @cached_property
    def title_key(self) -> str:
        """The same for any two titles that the rules count as one."""
        return title_key(self.title)

    @cached_property
    def traits(self) -> frozenset[Trait]:
        """Its printed type, color, affiliation, subtypes and uniqueness."""
        uniqueness: Trait = "unique" if self.unique else "non-unique"
        return frozenset((self.type, self.affiliation, self.color, uniqueness, *self.subtypes))

    def __str__(self) -> str:
        return f"{self.title} ({self.ref})"
