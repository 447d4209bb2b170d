"""Empire at War hero events."""

from destiny_engine.dsl import (
    COLORS,
    DAMAGE,
    Do,
    Player,
    card,
    must_pass,
    on_play,
    only_if,
    remove_any_shields,
    remove_one,
    reroll_one,
    roll_one,
    turnable,
)


@card(
    "EaW 89",
    "Take any number of shields off characters of yours. Then discard that many cards off the top "
    "of an opponent's deck.",
)
@on_play
def all_quiet_on_the_front(do: Do) -> None:
    if removed := remove_any_shields(do, do.my_characters):
        do.discard_top(removed.amount, do.opponent())


@card("EaW 90", "Share out 5 shields among your characters as you wish.")
@on_play
def entrenched(do: Do) -> None:
    do.distribute_shields(5, do.my_characters)


@card(
    "EaW 91",
    "Spot a Red character to reroll as many of your dice as you like. Then deal one character 1 "
    "damage for each of those dice that now shows ranged damage.",
)
@on_play
def fortuitous_strike(do: Do) -> None:
    if do.spot("red", "character") and do.reroll(dice := do.choose_dice(do.my_dice)):
        do.deal_to_one(len(dice.showing("ranged")))


@card("EaW 92", "Remove up to 1 die for each Red die of yours that shows a shield.")
@on_play
def rearguard(do: Do) -> None:
    do.remove(do.choose_dice(do.dice, 0, len(do.my_dice.that("red").showing("shield"))))


@card(
    "EaW 93",
    "Roll into your pool a die that is on a vehicle of yours in play. Then, if it rolled a blank, "
    "discard that vehicle.",
)
@on_play
def reckless_reentry(do: Do) -> None:
    die = roll_one(do, do.my_cards.that("vehicle").dice.on_card)
    if die and die.symbol == "blank":
        do.discard(die.card)


@card(
    "EaW 94",
    "Look at an opponent's top 3 deck cards, and put them back in any order. Then you may discard "
    "that deck's top card.",
)
@on_play
def strike_briefing(do: Do) -> None:
    opponent = do.opponent()
    seen = do.look_at(opponent.deck.first(3))
    do.put_on_top(do.in_any_order(seen))
    if not seen.falls_short and do.may():
        do.discard_top(1, opponent)


@card("EaW 95", "Remove any die that shows a modifier.")
@on_play
def swift_strike(do: Do) -> None:
    remove_one(do, do.dice.modifiers)


@card("EaW 98", "Every die that has a blank side, in every pool, is turned to a blank.")
@on_play
def at_peace(do: Do) -> None:
    do.turn(turnable(do, do.dice, "blank"), "blank")


@card(
    "EaW 99",
    "Move an upgrade that is not an ability from a Blue character of yours to any other character. "
    "Its die goes back to its card.",
)
@on_play
def bestow(do: Do) -> None:
    if gift := do.choose(do.my_characters.that("blue").upgrades.without("ability")):
        do.move(gift, do.choose(do.characters.other_than(gift.host), rule="move.somewhere-else"))


@card(
    "EaW 100",
    "Choose an opponent whose hand is larger than yours, and draw until you hold as many cards as "
    "they do.",
)
@on_play
def bring_balance(do: Do) -> None:
    if ahead := [each for each in do.you.opponents if len(each.hand) > len(do.hand)]:
        do.draw(len(do.opponent(ahead).hand) - len(do.hand))


@card("EaW 101", "Play from hand, for 1 less, a Blue card whose cost is 3 or more.")
@on_play
def reaping_the_crystal(do: Do) -> None:
    do.play_one(do.playable_hand.that("blue").costing(3), discount=1)


@card(
    "EaW 102",
    "Choose Blue, Red, Yellow or Gray. Then discard the card on top of an opponent's deck. If it "
    "has that color, gain 1 resource.",
)
@on_play
def secret_mission(do: Do) -> None:
    color = do.choose_word(COLORS)
    if any(each.has(color) for each in do.discard_top(1, do.opponent()).items):
        do.gain(1)


@card("EaW 103", "Reroll any number of Blue dice, in any pools.")
@on_play
def trust_the_force(do: Do) -> None:
    do.reroll(do.choose_dice(do.dice.that("blue")))


@card(
    "EaW 107",
    "Reroll a die of yours. Then, if it shows the symbol that it showed before, you may resolve it "
    "with 2 added to its value.",
)
@on_play
def against_the_odds(do: Do) -> None:
    shown = {die: die.symbol for die in do.my_dice}
    die = reroll_one(do, do.my_dice)
    if die and die.symbol == shown[die]:
        do.may_resolve(die, bonus=2)


@card(
    "EaW 108",
    "Remove a die of yours that shows a resource to play a support from hand for 2 less.",
)
@on_play
def appraise(do: Do) -> None:
    if remove_one(do, do.my_dice.showing("resource")):
        do.play_one(do.playable_hand.that("support"), discount=2)


@card("EaW 109", "Remove a die of yours to reroll any number of dice, in any pools.")
@on_play
def bad_feeling(do: Do) -> None:
    if remove_one(do, do.my_dice):
        do.reroll(do.choose_dice(do.dice))


@card("EaW 110", "Remove a Yellow character die of yours to resolve an opposing die as your own.")
@on_play
def double_cross(do: Do) -> None:
    if remove_one(do, do.my_dice.that("yellow", "character")):
        do.resolve_one(do.their_dice)


@card(
    "EaW 111",
    "Move the damage on your characters among them however you like. Shields are ignored, and none "
    "can be given more damage than its health.",
)
@on_play
def impersonate(do: Do) -> None:
    room = {each: each.damage + each.remaining_health for each in do.my_characters}
    shares = do.share_out(sum(each.damage for each in room), room)
    do.shift_damage({each: shares.get(each, 0) - each.damage for each in room})


@card(
    "EaW 112",
    "An opponent must choose: either they lose 1 resource, or they discard their deck's top 2 "
    "cards.",
)
@on_play
def local_patrol(do: Do) -> None:
    opponent = do.acting(do.opponent())
    if opponent.either("lose 1 resource", "discard the top 2 cards"):
        opponent.lose(1)
    else:
        opponent.discard_top(2)


@card(
    "EaW 113",
    "Remove up to 2 dice that show damage. For the rest of this round, you must pass on each later "
    "turn of yours.",
)
@on_play
def quick_escape(do: Do) -> None:
    do.remove(do.choose_dice(do.dice.showing(*DAMAGE), 0, 2))
    must_pass(do)


def _opponents_with_more_characters(do: Do) -> list[Player]:
    return [each for each in do.you.opponents if len(each.characters) > len(do.my_characters)]


@card(
    "EaW 114",
    "Play only if an opponent's characters outnumber yours. Exhaust a character of that "
    "opponent's.",
    only_if(_opponents_with_more_characters),
)
@on_play
def tenacity(do: Do) -> None:
    opponent = do.opponent(_opponents_with_more_characters(do))
    do.exhaust(do.choose(opponent.characters.ready))


@card(
    "EaW 117",
    "Reroll a character die of yours. Then heal that character by the value that the die shows.",
)
@on_play
def defiance(do: Do) -> None:
    if die := reroll_one(do, do.my_dice.that("character")):
        do.heal(die.character, die.value)
