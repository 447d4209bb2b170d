"""Empire at War supports."""

from sys import maxsize

from destiny_engine.dsl import (
    AMBUSH,
    Acted,
    Activated,
    Claimed,
    Defeated,
    DieDiscount,
    Discarded,
    Discount,
    Do,
    ModifiesAny,
    Played,
    Resolved,
    action,
    after,
    before,
    cannot,
    card,
    discard_this_from_play,
    force_to_deal,
    instead,
    other_dice,
    printed,
    remove_one,
    special,
    when,
)


@card("EaW 5", "Special: discard from play any support whose cost is 2 or less.")
@special
def at_dp(do: Do) -> None:
    do.discard(do.choose(do.cards.that("support").costing(most=2)))


@card(
    "EaW 6",
    "Ambush. Special: see 2 cards at random from an opponent's hand, and discard the events among "
    "them.",
    AMBUSH,
)
@special
def probe_droid(do: Do) -> None:
    do.discard(do.look_at(do.at_random(do.opponent().hand, 2)).that("event"))


@card("EaW 12", "Special: spend 2 resources to deal any character as much damage as is on it.")
@special
def darth_vaders_tie_advanced(do: Do) -> None:
    if do.spend(2) and (target := do.choose_to_damage()):
        do.deal(target, target.damage)


@card(
    "EaW 20",
    "After you activate it, you may remove a Yellow character die of yours to gain 1 resource.",
)
@after(Activated, when.you_activate_this)
def hounds_tooth(do: Do, _: Activated) -> None:
    if do.remove(do.may_choose(do.my_dice.that("yellow", "character"))):
        do.gain(1)


ghost = card(
    "EaW 28",
    "Special: resolve any one of this die's other sides.",
    special(lambda do: do.resolve_other_sides(do.die)),
)


@card(
    "EaW 29",
    "Special: an opponent must make up a total of 4, split as they like, from damage that they "
    "distribute among their characters and resources that they lose.",
)
@special
def y_wing(do: Do) -> None:
    opponent = do.acting(do.opponent())
    resources = opponent.choose_number(min(4, opponent.you.resources))
    force_to_deal(do, opponent.you, 4 - resources)
    opponent.lose(resources)


training_remote = card(
    "EaW 35",
    "Its modifier sides may be added to a Blue character die of yours, whatever symbol that shows.",
    ModifiesAny(lambda do, die: die.has("blue", "character") and die.controller is do.you),
)


@card("EaW 42", "Special: remove any die whose value is at most 2.")
@special
def chopper(do: Do) -> None:
    remove_one(do, other_dice(do, do.dice).valued(most=2))


@card("EaW 45", "Special: either exhaust any support, or draw 2 cards.")
@special
def t_47_airspeeder(do: Do) -> None:
    if do.either("exhaust a support", "draw 2 cards"):
        do.exhaust(do.choose(do.cards.that("support").ready))
    else:
        do.draw(2)


lr1k_sonic_cannon = card(
    "EaW 46",
    "Before you resolve its die, you may exhaust a character of yours. If you do, the die's "
    "resource cost need not be paid.",
    DieDiscount(
        maxsize,
        when=lambda do, cost: cost.die.card is do.this and do.my_characters.ready,
        pay=lambda do: do.exhaust(do.choose(do.my_characters.ready)),
    ),
    # A discount is offered only for a cost, but the text allows this on the free side too.
    before(Resolved, when.by_you, when.this_die_showing(lambda side: not side.cost)).each_die(
        lambda do, _: do.exhaust(do.may_choose(do.my_characters.ready))
    ),
)


weapons_cache = card(
    "EaW 52",
    "Special: play a weapon out of your hand for 2 less.",
    special(lambda do: do.play_one(do.playable_hand.that("weapon"), discount=2)),
)


imperial_hq = card(
    "EaW 69",
    "Before you resolve a die that shows a resource cost, you may exhaust this to pay 1 less.",
    DieDiscount(
        1,
        when=lambda do, cost: do.this.ready and cost.side.cost,
        pay=lambda do: do.exhaust(do.this),
    ),
)


@card(
    "EaW 76",
    "Action: exhaust it to gain 1 resource, provided that a character die of an opponent's shows "
    "a blank.",
)
@action
def insidious(do: Do) -> None:
    if do.exhaust(do.this) and do.their_dice.that("character").showing("blank"):
        do.gain(1)


@card(
    "EaW 85",
    "Action: exhaust it to make an opponent pick: either they lose 1 resource, or they remove a "
    "die of theirs that they choose.",
)
@action
def hutt_ties(do: Do) -> None:
    if do.exhaust(do.this):
        opponent = do.acting(do.opponent())
        if opponent.either("lose a resource", "remove a die"):
            opponent.lose(1)
        else:
            remove_one(opponent, opponent.my_dice)


@card(
    "EaW 88",
    "Action: exhaust it to remove any character die. Then any player may remove a character die "
    "of their own to discard this from play.",
)
@action
def detention_center(do: Do) -> None:
    if do.exhaust(do.this) and remove_one(do, do.dice.that("character")):
        for each in do.in_turn_order:
            if each.remove(each.may_choose(each.my_dice.that("character"), do.this.in_play)):
                discard_this_from_play(each)


@card(
    "EaW 96",
    "Action: exhaust it to reveal a card at random from your hand. You may play that card for 1 "
    "less or, if it is a vehicle, for 2 less instead.",
)
@action
def rally_aid(do: Do) -> None:
    if do.exhaust(do.this) and (picked := do.at_random(do.hand)):
        do.reveal(picked)
        discount = 2 if picked.that("vehicle") else 1
        if do.may(do.playable(picked, discount=discount)):
            do.play(picked[0], discount=discount)


@card(
    "EaW 97",
    "Before an opponent's card effect or die would discard a support of yours from play, you may "
    "discard this from play instead.",
)
@instead(Discarded, when.opponents_effect, lambda do, e: e.card in do.my_cards.that("support"))
def shield_generator(do: Do, discard: Discarded) -> None:
    if do.may(do.this.in_play) and do.discard(do.this):
        discard.cancel()


@card(
    "EaW 104",
    "Before a Blue character of yours is defeated, you may move one of its upgrades to another "
    "character of yours. The upgrade's die goes back to its card.",
)
@before(Defeated, lambda do, defeat: defeat.card in do.my_characters.that("blue"))
def funeral_pyre(do: Do, defeat: Defeated) -> None:
    others = do.my_characters.other_than(defeat.card)
    if upgrade := do.may_choose(defeat.card.upgrades, others):
        do.move(upgrade, do.choose(others))


@card(
    "EaW 105",
    "Action: exhaust it and remove a character die of yours, to heal that die's character by 2.",
)
@action
def yodas_quarters(do: Do) -> None:
    if do.exhaust(do.this) and (removed := remove_one(do, do.my_dice.that("character"))):
        do.heal([die.character for die in removed.items if die.character], 2)


def _bar_from_next_turn(do: Do, acted: Acted) -> None:
    opponent = do.opponent()
    turn = when.NextTurn(do, opponent)

    def same_action(_: Do, other: Acted) -> bool:
        return other.actor is opponent and type(other.move) is type(acted.move)

    do.lasting(cannot(Acted, same_action, turn.is_now), until=turn.is_over)


@card(
    "EaW 115",
    "After you take an action, you may set this aside to pick an opponent, who cannot take that "
    "kind of action on their next turn.",
)
@after(Acted, when.by_you)
def running_interference(do: Do, acted: Acted) -> None:
    if do.may(do.this.in_play) and do.set_aside(do.this):
        _bar_from_next_turn(do, acted)


@printed(
    "EaW 115",
    "After you take an action, you may exhaust this to pick an opponent, who cannot take that kind "
    "of action on their next turn.",
)
@after(Acted, when.by_you)
def running_interference_as_printed(do: Do, acted: Acted) -> None:
    if do.may_exhaust():
        _bar_from_next_turn(do, acted)


@card(
    "EaW 126",
    "After you claim the battlefield, you may put 1 damage on this. Action: exhaust it to move as "
    "much of its damage as you like to one character. Shields do not block that.",
    after(Claimed, when.about_you)(lambda do, _: do.may() and do.place(do.this, damage=1)),
)
@action
def drop_zone(do: Do) -> None:
    if do.exhaust(do.this) and (amount := do.choose_number(do.this.damage)):
        do.move_damage(amount, do.this, do.choose(do.characters))


tech_team = card(
    "EaW 127",
    "Before you play a support, you may exhaust this to make that support cost 1 less.",
    Discount(
        1,
        when=lambda do, play: do.this.ready and play.card.has("support"),
        pay=lambda do: do.exhaust(do.this),
    ),
)


@card(
    "EaW 143",
    "After you play it, exhaust it. Action: exhaust it to gain 1 resource. Discard it from play, "
    "whether or not you could.",
    after(Played, when.you_play_this)(lambda do, _: do.exhaust(do.this)),
)
@action
def stolen_cache(do: Do) -> None:
    if do.exhaust(do.this):
        do.gain(1)
    discard_this_from_play(do)
