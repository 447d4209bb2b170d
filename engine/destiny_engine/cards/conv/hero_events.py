"""Convergence hero events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    Card,
    Do,
    activate_in_order,
    activate_one,
    card,
    must_pass,
    on_play,
    only_if,
    remove_one,
    reroll_one,
    so_far,
    spot_by_subtype,
    turn_some,
)


@card(
    "CONV 59",
    "Play only if a unique character of yours is defeated. Turn up to 2 dice of yours to damage "
    "of any kind.",
    only_if(lambda do: do.you.defeated.that("unique")),
)
@on_play
def a_friend_lost(do: Do) -> None:
    turn_some(do, do.my_dice, 2, *DAMAGE)


@card(
    "CONV 60",
    "Reroll any die. You may spot a leader to turn any die to a side of your choice, and you may "
    "spot a Jedi to remove any die.",
)
@on_play
def channel_the_force(do: Do) -> None:
    reroll_one(do, do.dice)
    do.turn(do.may_choose(do.dice, do.spot("leader")))
    do.remove(do.may_choose(do.dice, do.spot("jedi")))


@card("CONV 62", "Spot a Jedi to remove any die that is not a Jedi die.")
@on_play
def disciplined_mind(do: Do) -> None:
    if do.spot("jedi"):
        remove_one(do, do.dice.without("jedi"))


@card("CONV 63", "Draw 3 cards. Then pick a card in your hand and discard it.")
@on_play
def strong_intuition(do: Do) -> None:
    if do.draw(3):
        do.discard(do.choose(do.hand))


@card(
    "CONV 64",
    "Play only if a die of yours shows a value of 2 or more. Remove any die of value 0, such as a "
    "blank or a special.",
    only_if(lambda do: do.my_dice.valued(2)),
)
@on_play
def upper_hand(do: Do) -> None:
    remove_one(do, do.dice.with_value(0))


@card(
    "CONV 77",
    "An opponent of your choice removes as many of their dice as they like. Then deal them 2 "
    "indirect damage for each die of theirs that still shows damage.",
)
@on_play
def aggressive_negotiations(do: Do) -> None:
    opponent = do.acting(do.opponent())
    if opponent.remove(opponent.choose_dice(opponent.my_dice)):
        do.deal_indirect(2 * len(opponent.my_dice.showing(*DAMAGE)), opponent.you)


@card("CONV 79", "Defeat a character of yours to remove up to 2 dice that show damage.")
@on_play
def honorable_sacrifice(do: Do) -> None:
    if do.defeat(do.choose(do.my_characters)):
        do.remove(do.choose_dice(do.dice.showing(*DAMAGE), 0, 2))


@card("CONV 80", "Resolve a die of yours that shows damage, for double its value but at most 6.")
@on_play
def power_surge(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice, *DAMAGE)):
        ways = do.ways(die, DAMAGE)
        for way in ways:
            value = way.fixed_value or die.value
            way.bonus += min(6, 2 * value) - value
        do.resolve_one_way(ways)


@card("CONV 81", "Ready any Red character with no card attached to it.")
@on_play
def unfetter(do: Do) -> None:
    do.ready(do.choose(do.characters.that("red").exhausted.where(lambda red: not red.attachments)))


@card("CONV 92", "Reroll any die. Then gain 1 resource if its value is now 2 or more.")
@on_play
def calculated_risk(do: Do) -> None:
    if (die := reroll_one(do, do.dice)) and die.value >= 2:
        do.gain(1)


@card(
    "CONV 93",
    "Spot any number of characters with a subtype in common to discard from play any support, "
    "upgrade or downgrade whose cost is that number.",
)
@on_play
def convergence(do: Do) -> None:
    groups = [set(alike) for alike in spot_by_subtype(do)]

    def are_alike(picked: list[Card]) -> bool:
        return any(set(picked) <= group for group in groups)

    spotted = do.choose_some(do.spot("character"), valid=are_alike, hopeful=so_far(are_alike))
    targets = do.cards.any_of("support", "upgrade", "downgrade")
    do.discard(do.choose(targets.where(lambda each: each.cost == len(spotted))))


@card(
    "CONV 95", "Remove up to 2 dice of any players'. In your next 2 turns this round you must pass."
)
@on_play
def flee_the_scene(do: Do) -> None:
    do.remove(do.choose_dice(do.dice, 0, 2))
    must_pass(do, 2)


@card("CONV 96", "Ambush. Activate a character or support of yours.", AMBUSH)
@on_play
def instigate(do: Do) -> None:
    activate_one(do, do.my_cards)


@card(
    "CONV 97",
    "Spot a scoundrel to resolve a character die or upgrade die of yours. Then gain as many "
    "resources as the value that it was resolved for.",
)
@on_play
def reap_the_reward(do: Do) -> None:
    if do.spot("scoundrel") and (done := do.resolve_one(do.my_dice.any_of("character", "upgrade"))):
        do.gain(done.value)


@card(
    "CONV 98",
    "Resolve a die of yours that shows ranged damage against a character. Then remove a character "
    "die or upgrade die of that character's.",
)
@on_play
def sure_shot(do: Do) -> None:
    if shot := do.resolve_one(do.my_dice, "ranged"):
        remove_one(do, shot.targets.that("character").all_dice)


@card(
    "CONV 99",
    "Activate a Yellow vehicle of yours, and up to 2 scoundrels of yours. You may remove a die of "
    "yours that shows a resource to ready that vehicle.",
)
@on_play
def were_home(do: Do) -> None:
    vehicle = activate_one(do, do.my_cards.that("yellow", "vehicle"))
    activate_in_order(do, do.my_cards.that("scoundrel"), 2)
    if do.remove(do.may_choose(do.my_dice.showing("resource"), vehicle and vehicle.exhausted)):
        do.ready(vehicle)
