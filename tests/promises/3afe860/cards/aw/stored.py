from collections.abc import Callable

from destiny_engine.cards.idioms import needs_spotted
from destiny_engine.cards.kit import (
    action,
    after,
    before,
    card,
    on_play,
    ongoing,
    only_on,
    printed,
    special,
)
from destiny_engine.cards.phrases import (
    carry_out,
)
from destiny_engine.core import stats
from destiny_engine.core.abilities import Effect
from destiny_engine.core.do import Do
from destiny_engine.core.events import RoundEnded
from destiny_engine.core.state import Card, Player


@card(
    "AW 23",
    "Yellow character only. Special: you may pay 5 to have a character defeated at the "
    "round's end.",
    only_on("yellow"),
)
@special
def crime_lord(do: Do) -> None:
    victim = do.may_choose(do.characters, do.you.resources >= 5)
    if victim and do.spend(5):
        marked = victim.instance
        timing = before if do.says("crime-lord-timing", "before") else after
        round_ends = timing(RoundEnded, lambda do, _: victim.instance == marked)
        do.later(round_ends(lambda do, _: do.defeat(victim)))


@card(
    "AW 58",
    "Needs a Blue character spotted to be played. Special: two different picks from 1 damage, "
    "1 resource and 1 shield.",
    needs_spotted("blue", "character"),
)
@special
def force_training(do: Do) -> None:
    options: dict[str, Effect] = {
        "deal 1 damage": lambda do: do.deal(do.choose(do.characters), 1),
        "gain 1 resource": lambda do: do.gain(1),
        "give 1 shield": lambda do: do.give_shields(do.choose(do.characters), 1),
    }
    carry_out(do, options, 2)


def _plan(do: Do, can_ready: Callable[[Card], object]) -> None:
    supports = do.cards.that("support")
    if do.either("ready a support", "exhaust a support"):
        do.ready(do.choose(supports.where(can_ready)))
    else:
        do.exhaust(do.choose(supports))


@card("AW 111", "Ready a support that carries no mod, or exhaust any support.")
@on_play
def strategic_planning(do: Do) -> None:
    _plan(do, lambda support: not support.attachments.that("mod"))


@printed("AW 111", "Ready or exhaust any support.")
@on_play
def strategic_planning_as_printed(do: Do) -> None:
    _plan(do, lambda support: True)


@card("AW 77", "Opponents' upkeep income drops by 1, but not below 1.")
@ongoing(stats.INCOME)
def local_garrison(do: Do, player: Player, income: int) -> int:
    return income - 1 if do.you.opposes(player) and income > 1 else income


@card("AW 124", "Action: exhaust it to resolve a modifier of yours as a plain side.")
@action
def awakening(do: Do) -> None:
    if do.exhaust(do.this):
        do.resolve_one(do.my_dice.where(lambda die: die.side.modifier), unmodified=True)
