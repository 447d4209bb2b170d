"""Resurgence downgrades."""

from destiny_engine.dsl import DAMAGE, Do, Resolved, action, after, card, controls_host


def _odd_character_die(do: Do, way: Resolved) -> bool:
    shown = zip(way.dice, way.values, strict=True)
    odd = any(die.has("character") and value % 2 for die, value in shown)
    return odd and controls_host(do, way.by.you)


@card(
    "RES 5",
    "After its character's controller resolves any character die that shows an odd value, you may "
    "exhaust it to deal its character 1 damage. Then heal a witch of yours by 1.",
)
@after(Resolved, _odd_character_die)
def life_drain(do: Do, _: Resolved) -> None:
    if do.may_exhaust() and do.deal(do.character, 1):
        do.heal(do.choose(do.my_characters.that("witch")), 1)


@card(
    "RES 34",
    "Action: exhaust it to choose a bounty hunter die of yours that shows no damage. Then you may "
    "resolve that die as ranged damage against the attached character.",
)
@action
def clear_target(do: Do) -> None:
    hunters = do.my_dice.that("bounty hunter").not_showing(*DAMAGE)
    die = do.choose(hunters) if do.exhaust(do.this) else None
    if die and do.host and do.may(do.resolvable([die], as_if="ranged", against=[do.host])):
        do.resolve(die, as_if="ranged", against=[do.host])
