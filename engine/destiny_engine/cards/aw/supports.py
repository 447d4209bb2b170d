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
    is_you,
    ongoing,
    other_dice,
    special,
    stats,
    when,
)


@card("AW 5", "Special: discard any support in play.")
@special
def at_st(do: Do) -> None:
    do.discard(do.choose(do.cards.that("support")))


@card("AW 6", "Special: one opponent's characters lose every shield.")
@special
def first_order_tie_fighter(do: Do) -> None:
    do.remove_shields(do.opponent().characters)


@card("AW 18", "Special: remove any one die, and you may take an extra action.")
@special
def speeder_bike_scout(do: Do) -> None:
    do.remove(do.choose(other_dice(do, do.dice)))
    if do.may():
        do.gain_actions()


launch_bay = card("AW 31", "X is how many cards you hold.", XValue(lambda do: len(do.hand)))


@card("AW 32", "Special: deal 1 damage, and keep and reroll the die.")
@special
def black_one(do: Do) -> None:
    do.deal_to_one(1)
    do.reroll_instead()


@card("AW 43", "Special: keep its die, and reroll it along with another die of yours.")
@special
def bb_8(do: Do) -> None:
    another = do.choose(other_dice(do, do.my_dice))
    do.reroll([die for die in (do.die, another) if die])
    if do.resolution:
        do.resolution.afterwards = "stay"


@card("AW 49", "Special: play a Yellow event for free, out of your hand or your discard pile.")
@special
def millennium_falcon(do: Do) -> None:
    do.play_one(do.discard_pile.plus(do.hand).that("yellow", "event"), free=True)


@card("AW 53", "Special: use the battlefield's Claim ability without claiming.")
@special
def outpost(do: Do) -> None:
    do.use_claim_ability(do.battlefield)


@card("AW 64", "Special: draw two, and you may play an upgrade in your hand for 1 less.")
@special
def black_market(do: Do) -> None:
    do.draw(2)
    do.play_one(do.hand.that("upgrade"), optional=True, discount=1)


@card("AW 76", "Action: exhaust it and a character of yours for 1 resource.")
@action
def drudge_work(do: Do) -> None:
    if do.exhaust(do.this) and do.exhaust(do.choose(do.my_characters.ready)):
        do.gain(1)


@card("AW 77", "Opponents' upkeep income drops by 1, but not below 1.")
@ongoing(stats.INCOME, "limit")
def local_garrison(do: Do, player: Player, income: int) -> int:
    return income - 1 if do.you.opposes(player) and income > 1 else income


emperors_favor = card(
    "AW 88",
    "Adds 1 to your hand size.",
    adds(stats.HAND_SIZE, 1, is_you),
)


@card("AW 89", "Action: exhaust it to reroll a die of yours. A blank deals 2 unblockable damage.")
@action
def power_of_the_dark_side(do: Do) -> None:
    if do.exhaust(do.this) and Dice(do.reroll(do.choose(do.my_dice)).items).showing("blank"):
        do.deal_to_one(2, unblockable=True)


@card(
    "AW 99",
    "It arrives with 3 damage. Action: exhaust it to move 1 of that onto a character.",
    after(Played, when.you_play_this)(lambda do, _: do.place(do.this, damage=3)),
)
@action
def backup_muscle(do: Do) -> None:
    if do.exhaust(do.this) and do.this.damage:
        do.move_damage(1, do.this, do.choose(do.characters))


@card(
    "AW 100", "After you resolve a disrupt die, you may exhaust it to gain what the opponent lost."
)
@after(Resolved, when.you_resolve("disrupt"))
def my_kind_of_scum(do: Do, event: Resolved) -> None:
    if do.may_exhaust():
        do.gain(sum(loss.amount for loss in do.history(Lost) if loss.by.resolution is event))


@card("AW 101", "Action: exhaust it for 1 resource.")
@action
def underworld_connections(do: Do) -> None:
    if do.exhaust(do.this):
        do.gain(1)


@card(
    "AW 113",
    "Action: exhaust it and discard from hand to give 1 shield. It then readies, unless an "
    "opponent pays 1.",
)
@action
def resistance_hq(do: Do) -> None:
    if do.exhaust(do.this) and do.discard(do.choose(do.hand)):
        shielded = do.give_shields(do.choose(do.characters), 1)
        if shielded and not do.acting(do.opponent()).may_spend(1):
            do.ready(do.this)


@card(
    "AW 123",
    "Action: exhaust it to see any deck's top two cards. You may discard one, and that deck's "
    "player draws the other.",
)
@action
def jedi_council(do: Do) -> None:
    if do.exhaust(do.this):
        player = do.player()
        seen = do.look_at(player.deck.first(2))
        if len(seen) == 2 and do.discard(do.may_choose(seen)):
            do.draw(1, player)


@card("AW 124", "Action: exhaust it to resolve a modifier of yours as a plain side.")
@action
def awakening(do: Do) -> None:
    if do.exhaust(do.this):
        do.assuming(NOT_A_MODIFIER).resolve_one(do.my_dice.where(lambda die: die.side.modifier))


@card(
    "AW 125", "Action: exhaust it and discard a Blue card to play a second copy in hand for free."
)
@action
def the_force_is_strong(do: Do) -> None:
    if do.exhaust(do.this):
        chosen = do.choose(do.hand.that("blue"))
        if chosen and do.discard(chosen):
            do.play_one(do.hand.titled(chosen.title), free=True)


@card("AW 135", "Action: exhaust it to reroll a Yellow die of yours. A resource side pays you 1.")
@action
def play_the_odds(do: Do) -> None:
    if do.exhaust(do.this):
        rolled = do.reroll(do.choose(do.my_dice.that("yellow")))
        do.gain(len(Dice(rolled.items).showing("resource")))


@card("AW 136", "Ambush. Action: exhaust it to see an opponent's hand.", AMBUSH)
@action
def street_informants(do: Do) -> None:
    if do.exhaust(do.this):
        do.look_at(do.opponent().hand)


@card("AW 144", "Action: exhaust it to resolve a ranged die of yours at 1 more.")
@action
def supporting_fire(do: Do) -> None:
    if do.exhaust(do.this):
        do.resolve_one(do.my_dice, "ranged", bonus=1)


it_binds_all_things = card(
    "AW 150",
    "Before you play a Blue upgrade, it can be exhausted to make that upgrade cost 1 less.",
    Discount(
        1,
        when=lambda do, play: do.this.ready and play.card.has("blue", "upgrade"),
        pay=lambda do: do.exhaust(do.this),
    ),
)


@card("AW 163", "You may exhaust it to give Ambush to a Yellow card that you are playing.")
@before(Played, when.you_play("yellow"))
def infamous(do: Do, play: Played) -> None:
    if do.may_exhaust():
        play.ambush = True
