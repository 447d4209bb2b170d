"""Redemption events."""

from destiny_engine.dsl import Do, Rolled, card, on_play, refers_to


@card(
    "RM 31",
    "Take 1 resource from an opponent. With a scoundrel or pirate, also remove an opposing die "
    "of value 2 or less.",
)
@on_play
def salvage_run(do: Do) -> None:
    do.take(1, do.opponent())
    if do.spot().any_of("scoundrel", "pirate"):
        do.remove(do.choose(do.their_dice.where(lambda die: die.value <= 2)))


@card(
    "RM 45",
    "Give an apprentice of yours 3 shields, and add a set-aside Jedi Trials to your team.",
    refers_to("CM 65"),
)
@on_play
def you_will_go_to_the_dagobah_system(do: Do) -> None:
    do.give_shields(do.choose(do.my_characters.that("apprentice")), 3)
    do.put_into_play(do.you.aside.printed_as("CM 65").first(1))


@card(
    "RM 90",
    "With a Yellow character, remove up to 2 dice that were rolled in on the previous turn.",
)
@on_play
def headstrong(do: Do) -> None:
    if do.spot("yellow", "character"):
        rolls = do.previous_turn(Rolled)
        fresh = [roll.die for roll in rolls if not roll.reroll]
        do.remove(do.choose_dice(do.dice.where(lambda die: die in fresh), 0, 2))


@card("RM 96", "With a character worth 17 points or more, remove an opposing die.")
@on_play
def fury(do: Do) -> None:
    if any(each.points >= 17 for each in do.spot("character")):
        do.remove(do.choose(do.their_dice))
