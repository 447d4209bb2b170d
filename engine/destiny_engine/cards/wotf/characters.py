"""Way of the Force characters."""

from destiny_engine.dsl import (
    DAMAGE,
    Activated,
    Borrow,
    Do,
    Removed,
    Substitution,
    Symbol,
    after,
    before,
    card,
    may_include,
    power_action,
    printed,
    special,
    when,
)


def _drive_on(do: Do, *showing: Symbol) -> None:
    servant = do.choose(do.my_characters.other_than(do.this))
    if servant and do.deal(servant, 1):
        do.resolve_one(servant.dice, *showing, bonus=2)


snoke = card(
    "WotF 4",
    "Power action: deal 1 to another character of yours to resolve its damage die at +2.",
    power_action(lambda do: _drive_on(do, *DAMAGE)),
)


snoke_as_printed = printed(
    "WotF 4",
    "Power action: deal 1 to another character of yours to resolve any die of its own at +2.",
    power_action(_drive_on),
)


@card(
    "WotF 35", "When you remove opposing dice, you may deal their player that much indirect damage."
)
@after(Removed, when.by_you, lambda do, event: do.you.opposes(event.pool)).one_or_more
def dj(do: Do, events: list[Removed]) -> None:
    for player in do.you.opponents:
        count = sum(event.pool is player for event in events)
        if do.may(count):
            do.deal_indirect(count, player)


@card(
    "WotF 37",
    "Power action: play a weapon or equipment on it from hand. Then deal a character 1 damage.",
)
@power_action
def mandalorian_super_commando(do: Do) -> None:
    if do.play_one(do.hand.any_of("equipment", "weapon"), on=[do.this]):
        do.deal_to_one(1)


@card(
    "WotF 56",
    "His shield sides may be resolved as melee. Power action: move a Blue ability from him to "
    "another Blue character.",
    Substitution(lambda do, die: die.card is do.this, ("shield",), "melee"),
)
@power_action
def luke_skywalker(do: Do) -> None:
    if ability := do.choose(do.this.upgrades.that("blue", "ability")):
        do.move(ability, do.choose(do.characters.that("blue").other_than(do.this)))


plo_koon = card(
    "WotF 57",
    "He has the abilities of all your non-unique characters.",
    Borrow(lambda do: do.this, lambda do: do.my_characters.that("non-unique")),
)


@card(
    "WotF 74",
    "Before you activate him, you may take the battlefield for 1 resource, or for nothing if "
    "you have a Clone Trooper.",
)
@before(Activated, when.you_activate_this)
def rex(do: Do, _: Activated) -> None:
    price = 0 if do.spot().titled("Clone Trooper") else 1
    if not do.has_battlefield and do.may_spend(price):
        do.take_battlefield()


@card(
    "WotF 89",
    "Yellow villain upgrades may go in your deck. Special: deal a character 2 damage, or 3 "
    "instead if she has a villain upgrade.",
    may_include("yellow", "villain", "upgrade"),
)
@special
def bo_katan_kryze(do: Do) -> None:
    do.deal_to_one(3 if do.this.upgrades.that("villain") else 2)
