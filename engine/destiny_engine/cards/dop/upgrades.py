"""Display of Power upgrades."""

from destiny_engine.dsl import (
    REDEPLOY,
    Dealt,
    Defeated,
    Do,
    ModifiesAny,
    after,
    before,
    card,
    grants_trait,
    is_attached_character,
    only_on,
    when,
)

renowned = card(
    "DoP 80",
    "Unique character only. Its bare modifiers add to any symbol on that character's own dice.",
    only_on("unique"),
    ModifiesAny(lambda do, die: do.character and die.card is do.character),
)


@card(
    "DoP 88",
    "Blue character only. After that character is dealt damage, you may resolve this die at +1.",
    only_on("blue"),
)
@after(Dealt, when.attached_character)
def absorb_energy(do: Do, _: Dealt) -> None:
    do.may_resolve(next(iter(do.resolvable(do.this.dice)), None), bonus=1)


@card(
    "DoP 97",
    "Redeploy. Its character is a leader. Before that character is defeated, it takes one of "
    "its dice.",
    REDEPLOY,
    grants_trait("leader", is_attached_character),
)
@before(Defeated, when.attached_character)
def chain_of_command(do: Do, defeat: Defeated) -> None:
    do.give_dice(do.choose(defeat.card.dice), do.this)
