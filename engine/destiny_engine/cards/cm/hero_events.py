"""Covert Missions hero events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NOTHING_TO_SPEND,
    Do,
    activate_one,
    card,
    costs_less,
    on_play,
    only_if,
    remove_one,
    reroll_one,
    sets,
    stats,
    turn_one,
    turn_some,
    when,
)

forestall = card(
    "CM 57",
    "Turn up to 2 dice of yours to shield sides.",
    on_play(lambda do: turn_some(do, do.my_dice, 2, "shield")),
)


@card(
    "CM 58",
    "Remove any character die. Then discard as many cards as its value off the top of any one "
    "deck.",
)
@on_play
def fresh_start(do: Do) -> None:
    if removed := remove_one(do, do.dice.that("character")):
        do.discard_top(removed.value, do.player())


luminous_beings_are_we = card(
    "CM 59",
    "Roll in every character die of your defeated Jedi. Each is set aside after it is resolved or "
    "removed.",
    on_play(lambda do: do.roll(do.you.defeated.that("jedi").dice)),
)


@card(
    "CM 60",
    "Move 1 shield off a character of yours and onto a character of an opponent's. Then remove "
    "any die.",
)
@on_play
def nullify(do: Do) -> None:
    giver = do.choose(do.my_characters.shielded)
    taker = giver and do.choose(do.their_characters.where(do.has_room_for_shields))
    if do.move_shields(1, giver, taker):
        remove_one(do, do.dice)


@card(
    "CM 61",
    "For each character die in your pool whose character is elite, you may remove any one die "
    "that shows the same symbol as it.",
)
@on_play
def skillful_deterrence(do: Do) -> None:
    elite = do.my_dice.that("character").where(lambda die: die.card and die.card.elite)
    for symbol in [die.symbol for die in elite if die.symbol]:
        do.remove(do.may_choose(do.dice.showing(symbol)))


@card(
    "CM 62",
    "Remove as many dice of yours that show a shield as you like, to remove the same number of "
    "other dice from any pools.",
)
@on_play
def stand_firm(do: Do) -> None:
    shields = do.choose_dice(do.my_dice.showing("shield"))
    if shields and do.remove(shields):
        do.remove(do.choose_dice(do.dice, len(shields), len(shields)))


@card(
    "CM 63",
    "Reroll up to 2 dice of yours. Then you may resolve any one die of yours. Then you may use, "
    "for free, the action on your Destroy the Death Star plot.",
)
@on_play
def trust_your_feelings(do: Do) -> None:
    rerolled = do.reroll(do.choose_dice(do.my_dice, 0, 2))
    if rerolled and do.resolve(do.may_choose(do.resolvable(do.my_dice))):
        plots = do.my_cards.that("plot").titled("Destroy the Death Star")
        if do.may(plots):
            do.queue(plots[0], lambda do: do.assuming(NOTHING_TO_SPEND).use_action(plots[0]))


@card(
    "CM 64",
    "Remove any upgrade die. Then you may spot a mission plot, to roll in one apprentice die that "
    "is on a character of yours.",
)
@on_play
def valiant_deed(do: Do) -> None:
    if remove_one(do, do.dice.that("upgrade")):
        dice = do.my_characters.dice.that("apprentice").on_card
        do.roll(do.may_choose(dice, do.spot("mission", "plot")))


@card(
    "CM 75",
    "Spot a character with at least 10 health, to remove any die that shows damage. If it has at "
    "least 15 health, remove up to 2 such dice instead.",
)
@on_play
def feat_of_strength(do: Do) -> None:
    if spotted := do.choose(do.spot("character").where(lambda each: each.health >= 10)):
        least, most = (0, 2) if spotted.health >= 15 else (1, 1)
        do.remove(do.choose_dice(do.dice.showing(*DAMAGE), least, most))


@card("CM 76", "If a character of yours has the most health in play, or ties, gain 1 resource.")
@on_play
def imposing_figure(do: Do) -> None:
    most = max(each.health for each in do.characters)
    if any(each.health == most for each in do.my_characters):
        do.gain(1)


@card(
    "CM 77",
    "Turn a die of yours to any side. Then you may spot Death Star Plans, to turn a different die "
    "of yours to any side.",
)
@on_play
def plan_of_attack(do: Do) -> None:
    if die := turn_one(do, do.my_dice):
        do.turn(do.may_choose(do.my_dice.other_than(die), do.spot().titled("Death Star Plans")))


@card(
    "CM 78",
    "Heal any character by 1. Then you may heal another character by 2, if the two have a subtype "
    "in common.",
)
@on_play
def run_to_safety(do: Do) -> None:
    first = do.choose(do.characters)
    if first and do.heal(first, 1):
        do.heal(do.may_choose(do.characters.other_than(first).any_of(*first.subtypes)), 2)


@card(
    "CM 79",
    "Spot as many characters with at least 10 health as you like, to roll in one character die "
    "that is on each of them.",
)
@on_play
def swing_in(do: Do) -> None:
    spotted = do.choose_cards(do.spot("character").where(lambda each: each.health >= 10))
    do.roll(filter(None, [do.choose(each.dice.on_card) for each in spotted]))


@card(
    "CM 80",
    "Activate a pilot of yours and a vehicle of yours. Then you may spot a Death Star plot, to "
    "play Trust Your Feelings out of your hand or your discard pile.",
)
@on_play
def trench_run(do: Do) -> None:
    pilot = activate_one(do, do.my_cards.that("pilot"))
    vehicle = activate_one(do, do.my_cards.that("vehicle"))
    if pilot and vehicle and do.spot("death star", "plot"):
        do.play_one(
            do.playable_hand.plus(do.discard_pile).titled("Trust Your Feelings"), optional=True
        )


@card("CM 93", "Reroll any die. Then resolve up to 3 Spectre dice of yours.")
@on_play
def as_one(do: Do) -> None:
    if reroll_one(do, do.dice):
        do.resolve_many(lambda: do.my_dice.that("spectre"), 3)


lead_from_the_front = card(
    "CM 94",
    "It costs 1 less per different symbol that your dice show. Resolve up to 3 dice of yours, with "
    "1 added to the value of each.",
    costs_less(lambda do, _: len(do.my_dice.symbols)),
    on_play(lambda do: do.resolve_many(lambda: do.my_dice, 3, bonus_each=1)),
)


pride_and_joy = card(
    "CM 96",
    "It can be played only if you control just one vehicle support. Resolve a vehicle die of "
    "yours, and leave it in your pool.",
    only_if(lambda do: len(do.my_cards.that("vehicle", "support")) == 1),
    on_play(lambda do: do.resolve_one(do.my_dice.that("vehicle"), afterwards="stay")),
)


@card("CM 97", "Ready a character of an opponent's. Then you gain 1 resource.")
@on_play
def reciprocate(do: Do) -> None:
    if do.ready(do.choose(do.their_characters.exhausted)):
        do.gain(1)


@card("CM 102", "Spot a Wookiee character, to exhaust another character whose health is lower.")
@on_play
def fling(do: Do) -> None:
    if wookiee := do.choose(do.spot("wookiee", "character")):
        do.exhaust(do.choose(do.characters.ready.where(lambda each: each.health < wookiee.health)))


@card(
    "CM 103",
    "Ambush. For the rest of the action phase, the before abilities of your Wookiee characters "
    "that ask for 6 or more damage ask for 1 or more instead.",
    AMBUSH,
)
@on_play
def wookiee_rage(do: Do) -> None:
    rage = sets(
        stats.DAMAGE_THRESHOLD, 1, lambda do, each: each in do.my_characters.that("wookiee")
    )
    do.lasting(rage, until=when.end_of_phase)
