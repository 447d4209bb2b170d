"""High Stakes plots."""

from destiny_engine.dsl import (
    Claimed,
    Do,
    SetupEnded,
    Taken,
    action,
    adds,
    after,
    anyone,
    before,
    card,
    reroll_one,
    stats,
    team_needs,
    when,
)


@card(
    "HS 45",
    "Needs Grogu on the team. Before your Grogu takes damage, you may exhaust this so that another "
    "character of yours takes it instead.",
    team_needs("Grogu on the team", lambda do: do.my_characters.titled("Grogu")),
)
@before(Taken, lambda do, damage: damage.card in do.my_characters.titled("Grogu"))
def protect_the_child(do: Do, damage: Taken) -> None:
    protectors = do.my_characters.other_than(damage.card)
    if do.may_exhaust(protectors):
        do.redirect(damage, do.choose(protectors))


@card(
    "HS 72",
    "After you claim the battlefield, you may remove a die of yours to deal any character 2 "
    "damage.",
)
@after(Claimed, when.about_you)
def stay_ahead(do: Do, _: Claimed) -> None:
    if do.remove(do.may_choose(do.my_dice)):
        do.deal_to_one(2)


@card(
    "HS 81",
    "Action: reroll a Blue die of yours. If it shows melee damage, you may resolve it with its "
    "value 2 higher. Either way, set this plot aside.",
)
@action
def lightsaber_ignition(do: Do) -> None:
    die = reroll_one(do, do.my_dice.that("blue"))
    if die and do.may(do.resolvable([die], "melee")):
        do.resolve(die, "melee", bonus=2)
    do.set_aside(do.this)


fortified_position = card(
    "HS 90",
    "After setup, give any character 1 shield.",
    after(SetupEnded)(lambda do, _: do.give_shields(do.choose(do.characters), 1)),
)


high_stakes = card(
    "HS 101",
    "Every player starts the game with 1 more resource.",
    adds(stats.STARTING_RESOURCES, 1, anyone),
)
