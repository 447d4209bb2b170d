"""Way of the Force upgrades."""

from destiny_engine.cards import when
from destiny_engine.cards.kit import (
    after,
    card,
    grants_trait,
    is_host,
    is_mine,
    ongoing,
    only_if,
    sets,
    special,
)
from destiny_engine.core import stats
from destiny_engine.core.do import Do
from destiny_engine.core.events import Activated, Dealt
from destiny_engine.core.state import Card
from destiny_engine.facts import Trait


@card("WotF 17", "After its bearer is dealt damage, you may exhaust it for 1 resource.")
@after(Dealt, when.attached_character)
def torment(do: Do, _: Dealt) -> None:
    if do.may_exhaust():
        do.gain(1)


def _non_unique_with_rex(do: Do, other: Card, traits: frozenset[Trait]) -> frozenset[Trait]:
    if do.host and do.host.titled("Rex") and is_mine(do, other) and other.titled(do.this.title):
        return traits - {"unique"} | {"non-unique"}
    return traits


@card(
    "WotF 87",
    "While it is on Rex, your copies are non-unique. If you have the battlefield, activating "
    "its bearer lets you activate another character.",
    ongoing(stats.TRAITS)(_non_unique_with_rex),
)
@after(Activated, when.you_activate_attached)
def rexs_blaster_pistol(do: Do, _: Activated) -> None:
    do.activate(do.may_choose(do.activatable(do.my_characters), do.has_battlefield))


@card(
    "WotF 105",
    "Its bearer is a trooper. Special: discard as many cards off the top of a deck as a "
    "character die of yours shows.",
    grants_trait("trooper", is_host),
)
@special
def stealthy(do: Do) -> None:
    player, die = do.player(), do.choose(do.my_dice.that("character"))
    do.discard_top(die.value if die else 0, player)


way_of_the_force = card(
    "WotF 119",
    "Needs a Blue character on your team. Its bearer is elite.",
    only_if(lambda do: do.spot("blue", "character")),
    sets(stats.ELITE, True, is_host),
)
