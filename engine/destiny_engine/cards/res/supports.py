"""Resurgence supports."""

from destiny_engine.dsl import (
    ANYWHERE,
    Activated,
    Discarded,
    Do,
    Played,
    Revealed,
    StateTrigger,
    after,
    cannot,
    card,
    carries_one,
    discard_this_from_play,
    is_this,
    ongoing,
    power_action,
    refers_to,
    roll_die_of,
    sets,
    special,
    stats,
    when,
    works_from,
)


def _is_overrun(do: Do) -> bool:
    return do.this.damage >= 6


aldhani_outpost = card(
    "RES 23",
    "Melee and ranged damage can be dealt to it as to a character. It is discarded once it has 6 "
    "damage, and cannot be discarded from play before that.",
    sets(stats.OPEN_TO, ("melee", "ranged"), is_this),
    cannot(Discarded, when.this_card, lambda do, _: not _is_overrun(do)),
    StateTrigger(_is_overrun, discard_this_from_play),
)


@card(
    "RES 25",
    "After a card is revealed from any hand or deck, you may exhaust it to roll in an ISB Agent "
    "die and deal 1 indirect damage.",
    refers_to("FA 14"),
)
@after(Revealed, lambda do, reveal: reveal.origin in ("hand", "deck"))
def isb_central_office(do: Do, _: Revealed) -> None:
    if do.may_exhaust() and do.roll_spare("FA 14"):
        do.deal_indirect(1, do.opponent())


def _full_price(do: Do, play: Played, lowest: int) -> int:
    return max(lowest, do.this.cost) if play.card is do.this else lowest


def _dock(do: Do) -> None:
    vehicles = do.my_cards.that("vehicle", "support").other_than(do.this)
    do.become(do.choose(vehicles.where(lambda each: not each.elite)), "upgrade", do.this)


home_one = card(
    "RES 65",
    "Its cost cannot be lowered. One power action docks a non-elite vehicle of yours on it as a "
    "mod; another makes a docked vehicle a support again.",
    works_from(ongoing(stats.LOWEST_COST, "limit")(_full_price), *ANYWHERE),
    power_action(_dock),
    power_action(lambda do: do.become(do.choose(do.this.upgrades.that("vehicle")), "support")),
)


@card("RES 82", "After you activate it, if it has an upgrade, you may deal a character 1 damage.")
@after(Activated, when.you_activate_this)
def partisan_x_wing(do: Do, _: Activated) -> None:
    if do.this.upgrades:
        do.deal(do.may_choose(do.characters), 1)


@card(
    "RES 90",
    "It can carry one Blue ability, played or moved as if it were a Blue character. Special: "
    "roll in its upgrade's die, and you may move a Blue ability of yours to it.",
    *carries_one("blue", "ability", as_character="blue"),
)
@special
def vergence(do: Do) -> None:
    if upgrade := do.choose(do.this.upgrades):
        roll_die_of(do, upgrade)
    do.move(do.may_choose(do.my_characters.upgrades.that("blue", "ability")), do.this)
