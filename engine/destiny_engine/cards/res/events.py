"""Resurgence events."""

from destiny_engine.dsl import (
    DAMAGE,
    NOT_DAMAGE,
    Do,
    Healed,
    after,
    card,
    on_play,
    renew,
    when,
    works_from,
)


@card(
    "RES 51",
    "Renew 3. Give a character shields equal to a die's value, then remove that die.",
    renew(3),
)
@on_play
def sanctuary(do: Do) -> None:
    ward, die = do.choose(do.characters), do.choose(do.dice)
    if die and do.give_shields(ward, die.value):
        do.remove(die)


def _play_for_free(do: Do, _: Healed) -> None:
    if do.may(do.this in do.playable(do.hand, free=True)):
        do.play(do.this, free=True)


@card(
    "RES 63",
    "You may play it for free after you heal. Turn a harmless die of yours to damage, and an "
    "opposing damage die to something else.",
    works_from(after(Healed, when.by_you)(_play_for_free), "hand"),
)
@on_play
def resurgence(do: Do) -> None:
    do.turn(do.choose(do.my_dice.showing(*NOT_DAMAGE)), *DAMAGE)
    do.turn(do.choose(do.their_dice.showing(*DAMAGE)), *NOT_DAMAGE)


@card(
    "RES 64", "Resolve a trooper damage die of yours at 1 more for each trooper you have, up to 2."
)
@on_play
def troopers_advance(do: Do) -> None:
    bonus = min(len(do.spot("trooper")), 2)
    do.resolve_one(do.my_dice.that("trooper").showing(*DAMAGE), bonus=bonus)
