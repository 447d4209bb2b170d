"""What is printed on a card, apart from its text."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, Self, TypedDict, cast, get_args

CardType = Literal["character", "event", "upgrade", "downgrade", "support", "plot", "battlefield"]
Color = Literal["red", "blue", "yellow", "gray"]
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
Trait = Literal[CardType, Color, Affiliation, Subtype, "unique", "non-unique"]
Keyword = Literal[
    "ambush", "charm", "detect", "guardian", "modify", "parallel die", "piloting", "redeploy",
    "renew", "resilience", "team up",
]  # fmt: skip
Symbol = Literal[
    "melee", "ranged", "indirect", "shield", "resource", "disrupt", "discard", "focus", "reroll",
    "special", "blank",
]  # fmt: skip

CARD_TYPES: tuple[CardType, ...] = get_args(CardType)
DECK_TYPES: tuple[CardType, ...] = ("event", "upgrade", "downgrade", "support")
COLORS: tuple[Color, ...] = get_args(Color)
AFFILIATIONS: tuple[Affiliation, ...] = get_args(Affiliation)
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
CHARACTER_SUBTYPES: tuple[Subtype, ...] = get_args(CharacterSubtype)
SUBTYPES: tuple[Subtype, ...] = get_args(Subtype)
KEYWORDS: tuple[Keyword, ...] = get_args(Keyword)
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)
DAMAGE: tuple[Symbol, ...] = ("melee", "ranged", "indirect")
VALUELESS: tuple[Symbol, ...] = ("special", "blank")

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
    """One face of a die. A `value` of None is an X; a `symbol` of None is a bare modifier."""

    symbol: Symbol | None
    value: int | None = 0
    modifier: bool = False
    cost: int = 0
    indirect_cost: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a side as players say it, such as `+1 melee` or `3 ranged costing 2 indirect`."""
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
    title: str
    type: CardType
    affiliation: Affiliation
    color: Color
    rarity: Rarity
    unique: bool = False
    subtitle: str | None = None
    subtypes: tuple[Subtype, ...] = ()
    cost: int | None = None
    health: int | None = None
    points: tuple[int, ...] = ()
    sides: tuple[Side, ...] = ()
    backs: tuple[str, ...] = ()
    """On side A of a double-sided card, the faces that its back may have."""
    parallel_die: str | None = None
    reprint_of: str | None = None
    textless: bool = False
    formerly: Mapping[str, "Facts"] = field(default_factory=dict)
    """Its earlier facts, oldest first, each by the last edition that has them."""

    @property
    def set_code(self) -> str:
        return self.ref.split()[0]

    @property
    def number(self) -> str:
        return self.ref.split()[1]

    @property
    def is_back(self) -> bool:
        """A reprint of a back is one too, though its own number may have no letter."""
        return self.original.endswith(("B", "C", "D"))

    @property
    def original(self) -> str:
        """The first printing, whose behaviour and errata every reprint shares."""
        return self.reprint_of or self.ref

    @cached_property
    def title_key(self) -> str:
        return title_key(self.title)

    @cached_property
    def traits(self) -> frozenset[Trait]:
        uniqueness: Trait = "unique" if self.unique else "non-unique"
        return frozenset((self.type, self.affiliation, self.color, uniqueness, *self.subtypes))

    def __str__(self) -> str:
        return f"{self.title} ({self.ref})"
