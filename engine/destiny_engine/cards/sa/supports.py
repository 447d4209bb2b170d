"""Seeking Answers supports."""

from destiny_engine.dsl import (
    Activated,
    Do,
    Effect,
    Gained,
    Played,
    action,
    after,
    card,
    needs_spotted,
    power_action,
    refers_to,
    when,
)


@card(
    "SA 52",
    "It collects a token for each resource an opponent gains in the action phase. Action: "
    "remove 5 and pay 4 to ready a Blue character, and set it aside.",
    after(Gained, when.about_opponent, when.during_action_phase)(
        lambda do, gain: do.place(do.this, resources=gain.amount)
    ),
)
@action
def greed_can_be_a_powerful_ally(do: Do) -> None:
    if do.this.resources >= 5 and do.spend(4):
        do.place(do.this, resources=-5)
        do.ready(do.choose(do.characters.that("blue")))
    do.set_aside(do.this)


def _rally_to_jedi(do: Do, _: Played) -> None:
    if do.spot("character").any_of("jedi", "apprentice"):
        do.make_elite(do.this)


jedi_temple_guards = card(
    "SA 53",
    "Played beside a Jedi or apprentice character, they become elite. Power action: reroll any "
    "die.",
    after(Played, when.you_play_this)(_rally_to_jedi),
    power_action(lambda do: do.reroll(do.choose(do.dice))),
)


@card(
    "SA 99",
    "Needs a Yellow character. Activating it rolls in 2 Tusken Raider dice, which you may then "
    "remove for 1 resource.",
    needs_spotted("yellow", "character"),
    refers_to("AW 22"),
)
@after(Activated, when.you_activate_this)
def tusken_camp(do: Do, _: Activated) -> None:
    raiders = do.roll_spare("AW 22", 2)
    if raiders and do.may() and do.remove(raiders.items):
        do.gain(1)


@card(
    "SA 109",
    "Action: exhaust it to reveal a random opposing hand card. Cost 0 turns a die, 1 discards "
    "from a deck, 2 gains a resource and 3 removes a die.",
)
@action
def krayt_dragon_bones(do: Do) -> None:
    by_cost: dict[int, Effect] = {
        0: lambda do: do.turn(do.choose(do.dice)),
        1: lambda do: do.discard_top(1, do.player()),
        2: lambda do: do.gain(1),
        3: lambda do: do.remove(do.choose(do.dice)),
    }
    if do.exhaust(do.this):
        for picked in do.at_random(do.opponent().hand):
            do.reveal(picked)
            if effect := by_cost.get(picked.cost):
                effect(do)
