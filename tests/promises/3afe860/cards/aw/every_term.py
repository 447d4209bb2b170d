"""Commanding Presence, which first gives every term to every verb that takes it, to no effect."""

from destiny_engine.cards.kit import action, card, only_on, special
from destiny_engine.cards.phrases import other_dice
from destiny_engine.core.do import Do


def _play_nothing(do: Do) -> None:
    terms = dict(discount=1, free=True, ambush=True, spots=do.opponent(), ignore_modify=True)
    do.plays(card=do.this, on=None, renew=False, **terms)
    do.playable([do.this], **terms)
    do.play(None, **terms)
    do.play_one([], **terms)


def _resolve_nothing(do: Do) -> None:
    terms = dict(bonus=1, fixed_value=2, unblockable=True, free=True, unmodified=True)
    terms |= dict(against=list(do.characters), afterwards="reroll")
    ways = list(do.attempts(die=do.die, as_if=None, modifiers=(), side=None, **terms))
    assert ways and all(way.unmodified and way.free and way.bonus == 1 for way in ways)
    do.ways(do.die, **terms)
    do.resolvable([do.die], **terms)
    do.resolve(None, **terms)
    do.resolve_one([], **terms)
    do.may_resolve(None, **terms)
    do.resolve_many(lambda: [], **terms)


def _use_an_idle_action(do: Do) -> None:
    seen = []
    idle = action(lambda do: seen.append(do.free))
    do.use_action(card=do.this, action=idle, free=True)
    do.use_action(do.this, idle)
    assert seen == [True, False]


@card(
    "AW 7",
    "Red character only. Special: resolve a Red die of yours at 2 more, or remove an opposing one.",
    only_on("red"),
)
@special
def commanding_presence(do: Do) -> None:
    _play_nothing(do)
    _resolve_nothing(do)
    _use_an_idle_action(do)
    die = do.choose(other_dice(do, do.my_dice.plus(do.their_dice)).that("red"))
    if die in do.my_dice:
        do.resolve(die, bonus=2)
    else:
        do.remove(die)
