"""Everything that an ongoing ability can change. Each is worked out when it is asked for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from destiny_engine.core.actions import Move
    from destiny_engine.core.events import Activated, Dealt, Played, Resolved, SideCost
    from destiny_engine.core.selections import Cards, Dice
    from destiny_engine.core.state import Card, Die, Player
    from destiny_engine.facts import Keyword, Side, Symbol, Trait

Subject = TypeVar("Subject")
"""What a stat is worked out for, such as a card."""
Value = TypeVar("Value")
"""What a stat works out to, such as a number."""


@dataclass(frozen=True, eq=False)
class Stat(Generic[Subject, Value]):
    """What `adds`, `sets` and `ongoing` change. Its type names its subject, then its value."""

    meaning: str


TRAITS: Stat[Card, frozenset[Trait]] = Stat("type, color, affiliation, subtypes and uniqueness")
KEYWORDS: Stat[Card, Mapping[Keyword, int]] = Stat("keywords, each with its number")
HEALTH: Stat[Card, int] = Stat("a character's full health")
SHIELD_LIMIT: Stat[Card, int] = Stat("how many shields a character may keep")
UPGRADE_LIMIT: Stat[Card, int] = Stat("how many upgrades a card may keep")
COUNTS_TOWARD_LIMIT: Stat[Card, bool] = Stat("whether an upgrade takes up room on its host")
DOWNGRADE_LIMIT: Stat[Card, int] = Stat("how many downgrades a card may keep")
ELITE: Stat[Card, bool] = Stat("whether an effect keeps a card elite")
ASSIGNING_ORDER: Stat[Card, int] = Stat("indirect damage fills lower numbers first; 0 is usual")
STANDS_IN: Stat[tuple[Card, Card], frozenset[Trait]] = Stat(
    "for (upgrade, host), the traits of the character that a host which is none counts as"
)
OPEN_TO: Stat[Card, tuple[Symbol | None, ...]] = Stat(
    "the kinds of damage that a card can be dealt as if it were a character; None is no kind"
)
SPOTTED_AS: Stat[Card, frozenset[Trait]] = Stat("the traits that a card can be spotted as having")
GUISE: Stat[Card, frozenset[Trait]] = Stat(
    "traits that a card can be spotted as having in place of its own, never mixed with them"
)
DAMAGE_THRESHOLD: Stat[Card, int] = Stat(
    "how much damage a character's before abilities ask it to have"
)

SIDES: Stat[Die, tuple[Side, ...]] = Stat("how the sides of a die read")
DIE_COST: Stat[SideCost, int] = Stat("the cost of one die in a resolution")
MODIFIES: Stat[tuple[Die, Resolved], bool] = Stat("whether a die can be added to a resolution")
VALUE: Stat[Die, int] = Stat("the value that a die shows")
TARGETS: Stat[Resolved, Cards] = Stat("the cards that a die may be resolved against")
RESOLVES_ALONE: Stat[Resolved, bool] = Stat("whether a modifier can be resolved as a plain side")
DAMAGE_DEALT: Stat[Dealt, int] = Stat("the size of one hit")

COST: Stat[Played, int] = Stat("the cost of playing a card")
LOWEST_COST: Stat[Played, int] = Stat("how far that cost can be decreased")
UNRESTRICTED: Stat[Played, bool] = Stat("whether play restrictions are ignored")
HOST_TRAITS: Stat[Played, tuple[Trait, ...] | None] = Stat(
    "the traits that Modify asks of a host, or None if the card goes on a character"
)
AMBUSH: Stat[Played, bool] = Stat("whether a card is played with Ambush")

NEEDS_DIE: Stat[Activated, bool] = Stat("whether a support must have a die to be activated")

SPOTTED: Stat[Player, Cards] = Stat("the cards that a player can spot")
PLAYABLE: Stat[Player, Cards] = Stat("the cards that a player may play as if from hand")
WITHIN_REACH: Stat[Player, Dice] = Stat("the dice that a player's resolve action can use")
CLAIM_COST: Stat[Player, int] = Stat("how many resources a player must spend to claim")
SPENDING: Stat[Player, int] = Stat("how many resources it takes a player to spend an amount")
HAND_SIZE: Stat[Player, int] = Stat("how many cards a player draws up to")
INCOME: Stat[Player, int] = Stat("the resources that a player gains in upkeep")
STARTING_RESOURCES: Stat[Player, int] = Stat("the resources that a player gains in setup")
STARTING_ROLL: Stat[Player, int] = Stat("the total of a player's roll for the battlefield")
FORFEITS: Stat[Player, bool] = Stat("whether a player loses the starting roll whatever they roll")
TAKES_EXTRA_ACTION: Stat[Player, bool] = Stat("whether a player may take an extra action now due")
DUTIES: Stat[Player, tuple[Callable[[Move], bool], ...]] = Stat(
    "tests that a player's next action must pass, if any action can"
)

POINTS: Stat[Card, int] = Stat("what a card counts for in building a team")
MIXES: Stat[Card, bool] = Stat("whether a character may join a team of the other affiliation")
PLOTS: Stat[Player, int] = Stat("how many plots a team may have")
DECK_SIZE: Stat[Player, int] = Stat("how many cards a deck must have")
COPY_LIMIT: Stat[Card, int] = Stat("how many copies of a card a deck may hold")
BATTLEFIELDS: Stat[Player, int] = Stat("how many battlefields a player brings")
