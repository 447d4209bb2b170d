"""Uncharted Alliances upgrades."""

from destiny_engine.dsl import (
    AMBUSH,
    REDEPLOY,
    Do,
    Resolved,
    XValue,
    after,
    card,
    is_on,
    modify,
    renew,
    reroll_one,
    sets,
    stats,
    when,
)

id9_seeker_droid = card(
    "UA 4",
    "Redeploy. While on Seventh Sister, it does not count toward her upgrade limit. X is the "
    "number of blanks that show in all pools, 2 at most.",
    REDEPLOY,
    sets(
        stats.COUNTS_TOWARD_LIMIT,
        False,
        lambda do, each: each is do.this and is_on(do, "Seventh Sister"),
    ),
    XValue(lambda do: min(2, len(do.dice.showing("blank")))),
)


def _is_creatures_die(do: Do, way: Resolved) -> bool:
    return do.host is not None and any(die in do.host.dice for die in way.dice)


@card(
    "UA 37",
    "Modify creature support. Ambush. After you resolve that creature's die, you may exhaust this "
    "to deal an opponent 1 indirect damage.",
    *modify("creature", "support"),
    AMBUSH,
)
@after(Resolved, when.by_you, _is_creatures_die)
def feral(do: Do, _: Resolved) -> None:
    if do.may_exhaust():
        do.deal_indirect(1, do.opponent())


@card(
    "UA 38",
    "Modify creature support. Renew 0. After you resolve that creature's die, you may exhaust "
    "this to reroll a die.",
    *modify("creature", "support"),
    renew(0),
)
@after(Resolved, when.by_you, _is_creatures_die)
def tamed(do: Do, _: Resolved) -> None:
    if do.may_exhaust(do.dice):
        reroll_one(do, do.dice)
