"""Awakenings supports."""

from destiny_engine.dsl import (
    AMBUSH,
    NOT_A_MODIFIER,
    Dice,
    Discount,
    Do,
    Lost,
    Played,
    Player,
    Resolved,
    XValue,
    action,
    adds,
    after,
    before,
    card,
    deal_two_unblockable,
    is_you,
    ongoing,
    other_dice,
    remove_one,
    reroll_one,
    special,
    stats,
    when,
)


@card("AW 5", "Special: discard any one support from play.")
@special
def at_st(do: Do) -> None:
    do.discard(do.choose(do.cards.that("support")))


@card("AW 6", "Special: remove every shield from each character of one opponent.")
@special
def first_order_tie_fighter(do: Do) -> None:
    do.remove_shields(do.opponent().characters)


@card("AW 18", "Special: remove any one die. You may take 1 extra action.")
@special
def speeder_bike_scout(do: Do) -> None:
    remove_one(do, other_dice(do, do.dice))
    if do.may():
        do.gain_actions()


launch_bay = card(
    "AW 31", "X on its die is how many cards are in your hand.", XValue(lambda do: len(do.hand))
)


@card(
    "AW 32",
    "Special: deal a character 1 damage. Its die is rerolled instead of being removed from your "
    "pool.",
)
@special
def black_one(do: Do) -> None:
    do.deal_to_one(1)
    do.reroll_instead()


@card(
    "AW 43",
    "Special: reroll its die together with one other die of yours. Its die stays in your pool "
    "afterwards.",
)
@special
def bb_8(do: Do) -> None:
    another = do.choose(other_dice(do, do.my_dice))
    do.reroll([die for die in (do.die, another) if die])
    if do.resolution:
        do.resolution.afterwards = "stay"


@card("AW 49", "Special: play a Yellow event for free, out of your hand or your discard pile.")
@special
def millennium_falcon(do: Do) -> None:
    do.play_one(do.discard_pile.plus(do.playable_hand).that("yellow", "event"), free=True)


@card(
    "AW 53",
    "Special: resolve the battlefield's Claim ability as though you had just claimed. You do not "
    "claim.",
)
@special
def outpost(do: Do) -> None:
    do.use_claim_ability(do.battlefield)


@card("AW 64", "Special: draw 2 cards. You may play an upgrade out of your hand for 1 less.")
@special
def black_market(do: Do) -> None:
    do.draw(2)
    do.play_one(do.playable_hand.that("upgrade"), optional=True, discount=1)


@card("AW 76", "Action: exhaust it and a character of yours to gain 1 resource.")
@action
def drudge_work(do: Do) -> None:
    if do.exhaust(do.this) and do.exhaust(do.choose(do.my_characters.ready)):
        do.gain(1)


@card(
    "AW 77", "In every upkeep phase, each opponent gains 1 resource fewer, but never less than 1."
)
@ongoing(stats.INCOME, "limit")
def local_garrison(do: Do, player: Player, income: int) -> int:
    return income - 1 if do.you.opposes(player) and income > 1 else income


emperors_favor = card(
    "AW 88",
    "Adds 1 to your hand size.",
    adds(stats.HAND_SIZE, 1, is_you),
)


@card(
    "AW 89",
    "Action: exhaust it to reroll a die of yours. If the die rolls a blank, deal a character 2 "
    "unblockable damage.",
)
@action
def power_of_the_dark_side(do: Do) -> None:
    if do.exhaust(do.this) and (die := reroll_one(do, do.my_dice)) and die.symbol == "blank":
        deal_two_unblockable(do)


@card(
    "AW 99",
    "When you play it, place 3 damage on it. Action: exhaust it to move 1 of its damage onto any "
    "character, ignoring shields.",
    after(Played, when.you_play_this)(lambda do, _: do.place(do.this, damage=3)),
)
@action
def backup_muscle(do: Do) -> None:
    if do.exhaust(do.this) and do.this.damage:
        do.move_damage(1, do.this, do.choose(do.characters))


@card(
    "AW 100",
    "After you resolve a die that shows disrupt, you may exhaust it to gain as many resources as "
    "the opponent just lost.",
)
@after(Resolved, when.you_resolve("disrupt"))
def my_kind_of_scum(do: Do, event: Resolved) -> None:
    if do.may_exhaust():
        do.gain(sum(loss.amount for loss in do.history(Lost) if loss.by.resolution is event))


@card("AW 101", "Action: exhaust it to gain 1 resource.")
@action
def underworld_connections(do: Do) -> None:
    if do.exhaust(do.this):
        do.gain(1)


@card(
    "AW 113",
    "Action: exhaust it and discard 1 card from hand to give any character 1 shield. Then ready "
    "it, unless an opponent spends 1 resource.",
)
@action
def resistance_hq(do: Do) -> None:
    if do.exhaust(do.this) and do.discard(do.choose(do.hand)):
        shielded = do.give_shields(do.choose(do.characters), 1)
        if shielded and not do.acting(do.opponent()).may_spend(1):
            do.ready(do.this)


@card(
    "AW 123",
    "Action: exhaust it to look at the 2 cards on top of any player's deck. Then you may discard "
    "one of them, and have that deck's player draw the other.",
)
@action
def jedi_council(do: Do) -> None:
    if do.exhaust(do.this):
        player = do.player()
        seen = do.look_at(player.deck.first(2))
        if len(seen) == 2 and do.discard(do.may_choose(seen)):
            do.draw(1, player)


@card(
    "AW 124",
    "Action: exhaust it to resolve a die of yours that shows a modifier, as though the side had no "
    "plus.",
)
@action
def awakening(do: Do) -> None:
    if do.exhaust(do.this):
        do.assuming(NOT_A_MODIFIER).resolve_one(do.my_dice.modifiers)


@card(
    "AW 125",
    "Action: exhaust it and discard 1 Blue card from hand to play, for free, another copy of that "
    "card out of your hand.",
)
@action
def the_force_is_strong(do: Do) -> None:
    if do.exhaust(do.this):
        chosen = do.choose(do.hand.that("blue"))
        if chosen and do.discard(chosen):
            do.play_one(do.playable_hand.titled(chosen.title), free=True)


@card(
    "AW 135",
    "Action: exhaust it to reroll a Yellow die of yours. If the die rolls a resource, gain 1 "
    "resource.",
)
@action
def play_the_odds(do: Do) -> None:
    if do.exhaust(do.this):
        rolled = do.reroll(do.choose(do.my_dice.that("yellow")))
        do.gain(len(Dice(rolled.items).showing("resource")))


@card("AW 136", "Ambush. Action: exhaust it to look at an opponent's hand.", AMBUSH)
@action
def street_informants(do: Do) -> None:
    if do.exhaust(do.this):
        do.look_at(do.opponent().hand)


@card(
    "AW 144",
    "Action: exhaust it to resolve a die of yours that shows ranged damage, with its value "
    "increased by 1.",
)
@action
def supporting_fire(do: Do) -> None:
    if do.exhaust(do.this):
        do.resolve_one(do.my_dice, "ranged", bonus=1)


it_binds_all_things = card(
    "AW 150",
    "Before you play a Blue upgrade, you may exhaust it to make that upgrade cost 1 less.",
    Discount(
        1,
        when=lambda do, play: do.this.ready and play.card.has("blue", "upgrade"),
        pay=lambda do: do.exhaust(do.this),
    ),
)


@card("AW 163", "Before you play a Yellow card, you may exhaust it to give that card Ambush.")
@before(Played, when.you_play("yellow"))
def infamous(do: Do, play: Played) -> None:
    if do.may_exhaust():
        play.ambush = True
