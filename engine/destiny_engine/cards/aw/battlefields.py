"""Awakenings battlefields."""

from destiny_engine.dsl import Do, card, claim, remove_one, turn_one


@card("AW 165", "Claim: every opponent discards 2 cards from the top of their deck.")
@claim
def command_center(do: Do) -> None:
    for opponent in do.you.opponents:
        do.acting(opponent).discard_top(2)


@card("AW 166", "Claim: give any character 1 shield.")
@claim
def echo_base(do: Do) -> None:
    do.give_shields(do.choose(do.characters), 1)


@card("AW 167", "Claim: turn a die of yours to a special. Then you may resolve that die.")
@claim
def emperors_throne_room(do: Do) -> None:
    if die := turn_one(do, do.my_dice, "special"):
        do.may_resolve(die)


@card("AW 168", "Claim: remove a character die from any pool.")
@claim
def frozen_wastes(do: Do) -> None:
    remove_one(do, do.dice.that("character"))


@card("AW 169", "Claim: play an upgrade out of your hand for 1 less.")
@claim
def imperial_armory(do: Do) -> None:
    do.play_one(do.playable_hand.that("upgrade"), discount=1)


@card(
    "AW 170",
    "Claim: look at the hand of an opponent, and discard from it up to 2 events that you choose.",
)
@claim
def jedi_temple(do: Do) -> None:
    do.discard(do.choose_cards(do.look_at(do.opponent().hand).that("event"), 0, 2))


@card("AW 171", "Claim: resolve a die of yours without paying the resource cost on its side.")
@claim
def rebel_war_room(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice, free=True)):
        do.resolve(die, free=not die.side.indirect_cost)


@card("AW 172", "Claim: return to your hand an upgrade that you have in play, to gain 1 resource.")
@claim
def mos_eisley_spaceport(do: Do) -> None:
    # An upgrade that you control but do not own cannot go to your hand.
    upgrade = do.choose(do.my_cards.that("upgrade"))
    if upgrade and upgrade.owner is do.you and do.return_to_hand(upgrade):
        do.gain(1)


@card(
    "AW 173",
    "Claim: every opponent deals 1 unblockable damage to a character of theirs, which they choose.",
)
@claim
def separatist_base(do: Do) -> None:
    for opponent in map(do.acting, do.you.opponents):
        opponent.deal_to_one(1, opponent.my_cards, unblockable=True)


@card(
    "AW 174",
    "Claim: choose a support or an upgrade from your discard pile, and put it on top of your deck.",
)
@claim
def starship_graveyard(do: Do) -> None:
    do.put_on_top(do.choose(do.discard_pile.any_of("support", "upgrade")))
