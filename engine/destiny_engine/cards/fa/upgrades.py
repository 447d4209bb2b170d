"""Faltering Allegiances upgrades."""

from destiny_engine.dsl import (
    Do,
    Effect,
    Played,
    Taken,
    after,
    card,
    carry_out,
    is_on,
    only_on,
    resolve_or_remove,
    roll_die_of,
    special,
    when,
)


def _strike_back(do: Do, _: Taken) -> None:
    if do.may_exhaust():
        die = do.choose(do.this.dice)
        do.roll(die)
        resolve_or_remove(do, die)


@card(
    "FA 20",
    "After its trooper takes damage, you may exhaust it to roll its die and resolve it, or "
    "failing that remove it. Special: a non-unique character is dealt 3, or a unique one loses "
    "a character or upgrade die.",
    after(Taken, when.attached_character, lambda do, hit: hit.card.has("trooper"))(_strike_back),
)
@special
def fn_2199s_riot_baton(do: Do) -> None:
    if do.either("deal 3 damage", "remove a die"):
        do.deal(do.choose(do.characters.that("non-unique")), 3)
    else:
        unique = do.characters.that("unique")
        do.remove(do.choose(unique.plus(unique.upgrades).dice.in_pool))


@card(
    "FA 47",
    "Red character only. On play, do one of these, or two on Jyn Erso: roll its die in, resolve "
    "a die of yours, activate a character.",
    only_on("red"),
)
@after(Played, when.you_play_this)
def jyn_ersos_blaster(do: Do, _: Played) -> None:
    options: dict[str, Effect] = {
        "roll this die": lambda do: roll_die_of(do, do.this),
        "resolve one of your dice": lambda do: do.resolve_one(do.my_dice),
        "activate a character": lambda do: do.activate(do.choose(do.activatable(do.characters))),
    }
    taken: list[int] = []
    for _option in range(2 if is_on(do, "Jyn Erso") else 1):
        taken += carry_out(do, options, besides=taken)
