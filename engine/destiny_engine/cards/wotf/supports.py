"""Way of the Force supports."""

from destiny_engine.dsl import (
    AMBUSH,
    Activated,
    Discarded,
    Discount,
    Do,
    IndirectDealt,
    Played,
    Resolved,
    Rolled,
    XValue,
    action,
    adds,
    after,
    before,
    card,
    discard_this_from_play,
    exhaust_and_spend,
    may_deal_one_indirect,
    may_draw,
    pick_this_die,
    power_action,
    remove_one,
    save_or_cash_in,
    special,
    stats,
    when,
)


@card(
    "WotF 12",
    "Action: exhaust it and remove a die of yours that shows a blank, to deal an opponent 1 "
    "indirect damage.",
)
@action
def dark_empowerment(do: Do) -> None:
    if do.exhaust(do.this) and remove_one(do, do.my_dice.showing("blank")):
        do.deal_indirect(1, do.opponent())


count_dookus_solar_sailer = card(
    "WotF 13",
    "After you activate it, you may draw 1 card.",
    after(Activated, when.you_activate_this)(may_draw),
)


@card("WotF 30", "Action: exhaust it to deal every player 2 indirect damage, yourself first.")
@action
def climate_disruption_array(do: Do) -> None:
    if do.exhaust(do.this):
        for each in do.in_turn_order:
            do.deal_indirect(2, each.you)


@card("WotF 31", "Power action: either spend 1 resource or spot General Grievous, to ready it.")
@power_action
def general_grievous_wheel_bike(do: Do) -> None:
    spends = do.either("spend 1 resource", "spot General Grievous")
    if do.spend(1) if spends else do.spot().titled("General Grievous"):
        do.ready(do.this)


imperial_troop_transport = card(
    "WotF 32",
    "The X on its die is how many non-unique characters of yours are in play.",
    XValue(lambda do: len(do.my_characters.that("non-unique"))),
)


@card(
    "WotF 33",
    "Ambush. After you play it, you may deal an opponent 1 indirect damage for each vehicle that "
    "you spot.",
    AMBUSH,
)
@after(Played, when.you_play_this)
def planetary_bombardment(do: Do, _: Played) -> None:
    if do.may():
        do.deal_indirect(len(do.spot("vehicle")), do.opponent())


triple_zero = card(
    "WotF 49",
    "After you deal yourself indirect damage, you may deal an opponent 1 indirect damage.",
    after(IndirectDealt, when.by_you, when.about_you)(may_deal_one_indirect),
)


@card(
    "WotF 50",
    "Ambush. After you resolve its die, you may either deal an opponent 1 indirect damage or, if "
    "you spot Sebulba, deal any character 1 damage.",
    AMBUSH,
)
@after(Resolved, when.by_you, when.this_die).each_die
def sebulbas_podracer(do: Do, _: Resolved) -> None:
    if do.may():
        if do.either("deal indirect damage", "spot Sebulba to damage a character"):
            do.deal_indirect(1, do.opponent())
        elif do.spot().titled("Sebulba"):
            do.deal_to_one(1)


@card(
    "WotF 65",
    "After you activate it, you may turn a non-unique character die of yours to any side. You "
    "may resolve the turned die if you spot Plo Koon.",
)
@after(Activated, when.you_activate_this)
def plo_koons_starfighter(do: Do, _: Activated) -> None:
    die = do.may_choose(do.my_dice.that("non-unique", "character"))
    if do.turn(die) and do.spot().titled("Plo Koon"):
        do.may_resolve(die)


@card("WotF 82", "After you activate a Gungan, you may reroll this support's die.")
@after(Activated, when.you_activate("gungan"))
def gungan_catapult(do: Do, _: Activated) -> None:
    if do.may(do.this_dice):
        do.reroll(pick_this_die(do, do.this_dice))


@card(
    "WotF 83",
    "Before you resolve its die, if there is no damage on it, you may put 1 damage on it to add 1 "
    "to the die's value.",
)
@before(Resolved, when.by_you, when.this_die, lambda do, _: not do.this.damage)
def resistance_crait_speeder(do: Do, way: Resolved) -> None:
    if do.may() and do.place(do.this, damage=1):
        way.bonus += 1


@card(
    "WotF 84",
    "After any character is activated, you may spend 1 resource and discard this from play, to "
    "remove a character die of that character's.",
)
@after(Activated, lambda do, activation: activation.card.is_character)
def suppressive_fire(do: Do, activation: Activated) -> None:
    dice = activation.card.dice.in_pool
    wanted = do.may(do.this.in_play and do.can_spend(1), leads_to=dice)
    if wanted and do.spend(1) and discard_this_from_play(do):
        remove_one(do, dice)


@card(
    "WotF 102",
    "Ambush. After you resolve its die, you may either discard any one deck's top card or, if you "
    "spot Anakin Skywalker, discard a card at random from an opponent's hand.",
    AMBUSH,
)
@after(Resolved, when.by_you, when.this_die).each_die
def anakin_skywalkers_podracer(do: Do, _: Resolved) -> None:
    if do.may():
        if do.either("discard from a deck", "spot Anakin Skywalker to discard from a hand"):
            do.discard_top(1, do.player())
        elif do.spot().titled("Anakin Skywalker"):
            do.discard_at_random(1, do.opponent())


@card(
    "WotF 103",
    "Special: either ready or discard any player's exhausted vehicle, other than a copy of this.",
)
@special
def n_1_starfighter(do: Do) -> None:
    deal_with = do.ready if do.either("ready a vehicle", "discard a vehicle") else do.discard
    vehicles = do.cards.that("vehicle").exhausted
    deal_with(do.choose(vehicles.where(lambda each: not each.titled(do.this.title))))


@card(
    "WotF 107",
    "Action: exhaust it and spend 1 resource to heal any character by 1, or by 2 instead if that "
    "character has at least 6 damage.",
)
@action
def dexs_diner(do: Do) -> None:
    if exhaust_and_spend(do, 1) and (diner := do.choose(do.characters)):
        do.heal(diner, 2 if diner.damage >= 6 else 1)


honed_skills = card(
    "WotF 116",
    "The upgrade limit of every character of yours is 1 higher.",
    adds(stats.UPGRADE_LIMIT, 1, lambda do, host: host in do.my_characters),
)


@card(
    "WotF 128",
    "After you play it, put 3 damage on it. Action: exhaust it and take 1 damage off it, to deal "
    "an opponent 1 indirect damage.",
    after(Played, when.you_play_this)(lambda do, _: do.place(do.this, damage=3)),
)
@action
def ammo_reserves(do: Do) -> None:
    if do.exhaust(do.this) and do.place(do.this, damage=-1):
        do.deal_indirect(1, do.opponent())


@card("WotF 129", "Before it is discarded from play, you may put it in its owner's hand.")
@before(Discarded, when.this_card)
def arc_170_starfighter(do: Do, _: Discarded) -> None:
    if do.may():
        do.return_to_hand(do.this)


@card(
    "WotF 130",
    "After you play this or another vehicle, you may deal an opponent 1 indirect damage. After "
    "you play this or another droid, you may activate that droid.",
    after(Played, when.you_play("vehicle"))(may_deal_one_indirect),
)
@after(Played, when.you_play("droid"))
def hailfire_droid_tank(do: Do, play: Played) -> None:
    if do.may(do.activatable([play.card])):
        do.activate(play.card)


@card(
    "WotF 139",
    "Action: exhaust it and a character of yours, either to put 3 resources on it or to take all "
    "the resources that are on it.",
)
@action
def prized_goods(do: Do) -> None:
    if do.exhaust(do.this) and do.exhaust(do.choose(do.my_characters.ready)):
        save_or_cash_in(do, 3)


streetwise = card(
    "WotF 140",
    "Before you play a Yellow event, you may exhaust this to make that event cost 1 less.",
    Discount(
        1,
        when=lambda do, play: do.this.ready and play.card.has("yellow", "event"),
        pay=lambda do: do.exhaust(do.this),
    ),
)


@card(
    "WotF 141",
    "Ambush. Special: either put 2 resources on it or take all the resources that are on it. "
    "Whichever you do, you may take 1 extra action.",
    AMBUSH,
)
@special
def xs_stock_light_freighter(do: Do) -> None:
    save_or_cash_in(do, 2)
    if do.may():
        do.gain_actions()


@card(
    "WotF 152",
    "Special: from your discard pile, set aside one droid, equipment, vehicle or weapon to gain 2 "
    "resources.",
)
@special
def lotho_minor_junkers(do: Do) -> None:
    if do.set_aside(do.choose(do.discard_pile.any_of("droid", "equipment", "vehicle", "weapon"))):
        do.gain(2)


@card(
    "WotF 153",
    "Ambush. After its die rolls a blank, it goes from play to its owner's hand.",
    AMBUSH,
)
@after(Rolled, when.this_die_rolls("blank"))
def podracer(do: Do, _: Rolled) -> None:
    if do.this.in_play:
        do.return_to_hand(do.this)
