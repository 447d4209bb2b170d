"""Display of Power supports."""

from destiny_engine.dsl import (
    CHARACTER_SUBTYPES,
    Activated,
    Do,
    Resolved,
    Rolled,
    after,
    card,
    carries_one,
    grants_trait,
    power_action,
    refers_to,
    when,
)


def _order_bombardment(do: Do, _: Resolved) -> None:
    if do.may_exhaust():
        do.roll_spare("WotF 33")


@card(
    "DoP 23",
    "After you resolve a Red leader die, you may exhaust it to roll in a Planetary Bombardment "
    "die. Power action: roll one in, or pay 2 to discard a support.",
    after(Resolved, when.by_you, lambda do, way: way.dice.that("red", "leader"))(
        _order_bombardment
    ),
    refers_to("WotF 33"),
)
@power_action
def executor(do: Do) -> None:
    if do.either("roll a Planetary Bombardment die", "discard a support"):
        do.roll_spare("WotF 33")
    elif do.spend(2):
        do.discard(do.choose(do.cards.that("support")))


@card(
    "DoP 51",
    "After you resolve a reroll die, you may exhaust it to give 1 shield, or 2 if you made 3 "
    "rerolls this turn.",
)
@after(Resolved, when.you_resolve("reroll"))
def guardians_of_peace(do: Do, _: Resolved) -> None:
    if do.may_exhaust():
        rerolls = sum(roll.reroll and roll.actor is do.you for roll in do.history(Rolled, "turn"))
        do.give_shields(do.choose(do.characters), 2 if rerolls >= 3 else 1)


twilek_resistance_fighter = card(
    "DoP 78",
    "It can carry one weapon, which you play or move as if it were a non-unique character.",
    *carries_one("weapon", as_character="non-unique"),
)


@card(
    "DoP 96",
    "After you activate it, a unique character gains a character subtype of your choice for the "
    "action phase.",
)
@after(Activated, when.you_activate_this)
def tydirium(do: Do, _: Activated) -> None:
    disguised = do.choose(do.characters.that("unique"))
    if subtype := disguised and do.choose(CHARACTER_SUBTYPES, rule="choosing-subtypes.fixed-list"):
        do.lasting(grants_trait(subtype, lambda _, each: each is disguised), when.end_of_phase)
