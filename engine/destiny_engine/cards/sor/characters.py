"""Spirit of Rebellion characters."""

from collections.abc import Sequence
from heapq import nlargest

from destiny_engine.dsl import (
    DAMAGE,
    GUARDIAN,
    NO_BLUE_ABILITIES,
    Activated,
    Defeated,
    Dice,
    Die,
    Discarded,
    Do,
    Played,
    Removed,
    Resolved,
    action,
    adds,
    after,
    before,
    cannot,
    card,
    force_discard,
    force_to_deal,
    other_dice,
    printed,
    refers_to,
    remove_one,
    remove_this_die,
    roll_die_of,
    special,
    stats,
    turn_one,
    when,
)


@card(
    "SoR 2",
    "After you play a weapon on him, roll that weapon's die if you can. You may resolve it at "
    "once.",
)
@after(Played, when.you_play_on_this("weapon"))
def fn_2199(do: Do, play: Played) -> None:
    for die in roll_die_of(do, play.card).items:
        do.may_resolve(die)


@card(
    "SoR 3",
    "After you activate him, if the battlefield is under your control, roll a set-aside Death "
    "Trooper die into your pool. It is set aside again once resolved or removed.",
    refers_to("SoR 1"),
)
@after(Activated, when.you_activate_this)
def director_krennic(do: Do, _: Activated) -> None:
    if do.has_battlefield:
        do.roll_spare("SoR 1")


def _has_wingman(do: Do, removal: Removed) -> bool:
    escort = do.this_dice.of(do.you).other_than(removal.die)
    return bool(escort) and removal.die in do.my_dice.showing("ranged")


tie_pilot = card(
    "SoR 4",
    "While its die is in your pool, an opponent cannot remove any other die of yours that shows "
    "ranged damage.",
    cannot(Removed, when.by_opponent, _has_wingman),
)


@card(
    "SoR 9",
    "After an opponent discards from hand to reroll dice, you may make them discard another card "
    "from hand, which they choose.",
)
@after(Discarded, lambda do, event: event.reason == "reroll" and do.you.opposes(event.holder))
def asajj_ventress(do: Do, event: Discarded) -> None:
    if do.may(event.holder.hand):
        force_discard(do, event.holder)


@card("SoR 10", "Special: deal a character 3 damage, then deal him 1 damage.")
@special
def darth_vader(do: Do) -> None:
    if do.deal_to_one(3):
        do.deal(do.character, 1)


@card(
    "SoR 11",
    "After you resolve his die, an opponent must deal 2 damage, shared among their characters as "
    "they wish.",
)
@after(Resolved, when.this_die, when.by_you).each_die
def palpatine(do: Do, _: Resolved) -> None:
    force_to_deal(do, do.opponent(), 2)


royal_guard = card(
    "SoR 12",
    "Guardian. His player cannot play a Blue ability on him.",
    GUARDIAN,
    NO_BLUE_ABILITIES,
)


@card(
    "SoR 18",
    "Before you resolve her die, you may discard 1 card from your hand to add 1 to its value.",
)
@before(Resolved, when.by_you, when.this_die).each_die
def aurra_sing(do: Do, way: Resolved) -> None:
    if do.discard(do.may_choose(do.hand)):
        way.bonus += 1


@card("SoR 19", "Action: remove its die to remove 1 of any character's shields.")
@action
def guavian_enforcer(do: Do) -> None:
    if remove_this_die(do):
        do.remove_shields(do.choose(do.characters.shielded), 1)


@card(
    "SoR 20",
    "Special: play a Yellow weapon or Yellow equipment on him from your discard pile, for 2 less.",
)
@special
def ig_88(do: Do) -> None:
    gear = do.discard_pile.that("yellow").any_of("weapon", "equipment")
    do.play_one(gear.that("upgrade"), [do.character] if do.character else [], discount=2)


@card(
    "SoR 21",
    "Action: remove any dice of yours whose combined value is at least 3. Then discard 1 card at "
    "random from an opponent's hand, and gain as many resources as it costs.",
)
@action
def unkar_plutt(do: Do) -> None:
    def can_reach_three(begun: list[Die], left: Sequence[Die], more: int) -> bool:
        return Dice(begun).value + sum(nlargest(more, (die.value for die in left))) >= 3

    dice = do.choose_dice(
        do.my_dice, 1, valid=lambda d: Dice(d).value >= 3, hopeful=can_reach_three
    )
    if do.remove(dice):
        do.gain(sum(each.cost for each in do.discard_at_random(1, do.opponent()).items))


@card("SoR 26", "Special: deal 1 damage to every character of one opponent.")
@special
def baze_malbus(do: Do) -> None:
    do.deal(do.opponent().characters, 1)


@card("SoR 27", "After you play an event, you may reroll any die that shares a color with it.")
@after(Played, when.you_play("event"))
def mon_mothma(do: Do, play: Played) -> None:
    do.reroll(do.may_choose(do.dice.any_of(*play.card.colors)))


@card("SoR 28", "Special: remove a die of an opponent's.")
@special
def rebel_commando(do: Do) -> None:
    remove_one(do, other_dice(do, do.their_dice))


snap_wexley = card(
    "SoR 29",
    "While one or more of his dice are in your pool, an opponent must spend 1 resource to claim "
    "the battlefield.",
    adds(stats.CLAIM_COST, 1, lambda do, who: do.you.opposes(who) and do.this_dice.of(do.you)),
)


@card(
    "SoR 34",
    "Before you resolve its die, add 1 to the value if another die of yours shows the same symbol.",
)
@before(Resolved, when.by_you, when.this_die).each_die
def jedi_acolyte(do: Do, way: Resolved) -> None:
    if do.my_dice.other_than(way.die).showing(way.symbol):
        way.bonus += 1


@card(
    "SoR 35",
    "Blue abilities cannot be played on him by you. After you activate him, you may reroll all "
    "the dice of yours that show a blank.",
    NO_BLUE_ABILITIES,
)
@after(Activated, when.you_activate_this)
def chirrut_imwe(do: Do, _: Activated) -> None:
    if do.may(do.my_dice.showing("blank")):
        do.reroll(do.my_dice.showing("blank"))


@card(
    "SoR 36",
    "Special: resolve a character die of yours with its value increased by 2, or by 3 instead if "
    "its character is non-unique.",
)
@special
def luminara_unduli(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice.that("character"))):
        do.resolve(die, bonus=3 if die.has("non-unique") else 2)


@card(
    "SoR 37",
    "Guardian. Before he is defeated, you may play a Blue card for free, from your hand or your "
    "discard pile.",
    GUARDIAN,
)
@before(Defeated, when.this_card)
def obi_wan_kenobi(do: Do, _: Defeated) -> None:
    do.play_one(do.playable_hand.plus(do.discard_pile).that("blue"), optional=True, free=True)


@card(
    "SoR 43",
    "Special: turn a die of an opponent's to a side that shows damage, to deal a character that "
    "much damage.",
)
@special
def chewbacca(do: Do) -> None:
    if die := turn_one(do, other_dice(do, do.their_dice), *DAMAGE):
        do.deal_to_one(die.value)


jyn_erso = card(
    "SoR 44",
    "Your first Yellow event of a round costs 1 less.",
    adds(stats.COST, -1, when.first_each_round(when.you_play("yellow", "event"))),
)


@card("SoR 45", "After you activate her, you may resolve up to 2 dice of yours.")
@after(Activated, when.you_activate_this)
def maz_kanata(do: Do, _: Activated) -> None:
    if do.may(do.resolvable(do.my_dice), leads_to=do.my_dice):
        do.resolve_many(lambda: do.my_dice, 2)


def _your_last_card(do: Do, play: Played) -> bool:
    return play.last_in_hand and play.player is play.card.owner is do.you


outer_rim_smuggler = card(
    "SoR 46",
    "The first time in a round that you play your hand's last card, gain 1 resource.",
    after(Played, when.first_each_round(_your_last_card))(lambda do, _: do.gain(1)),
)


outer_rim_smuggler_as_printed = printed(
    "SoR 46",
    "After you play your hand's last card, gain 1 resource, however often you do it.",
    after(Played, _your_last_card)(lambda do, _: do.gain(1)),
)
