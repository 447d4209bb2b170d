"""Awaiting Fate supports."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    Activated,
    Card,
    Defeated,
    Dice,
    Do,
    EntersWith,
    Piloted,
    Played,
    Resolved,
    Rolled,
    Side,
    Trait,
    action,
    after,
    card,
    discard_this_from_play,
    discarded_if,
    gives_piloting,
    ongoing,
    other_dice,
    power_action,
    refers_to,
    remove_one,
    roll_die_of,
    special,
    stats,
    take_die_of,
    turn_one,
    turnable,
    when,
)


def _mend(do: Do, _: Played) -> None:
    if do.may_exhaust():
        do.heal(do.choose(do.characters), 1)


@card(
    "AF 11",
    "After you play a card whose cost is odd, you may exhaust it to heal a character by 1. After "
    "you play a curse, you may ready it.",
    after(Played, when.you_play_odd_cost)(_mend),
)
@after(Played, when.you_play("curse"))
def great_mothers(do: Do, _: Played) -> None:
    if do.may(do.this.exhausted):
        do.ready(do.this)


@card(
    "AF 12",
    "After you resolve a die that shows melee damage, even as a modifier, put 1 resource on it. "
    "Action: discard it from play to remove a die whose value is lower than the number of "
    "resources that it held.",
    after(Resolved, when.you_resolve("melee")).each_die(
        lambda do, _: do.place(do.this, resources=1)
    ),
)
@action
def power(do: Do) -> None:
    gathered = do.this.resources
    if discard_this_from_play(do):
        remove_one(do, do.dice.valued(most=gathered - 1))


def _turn_character_die_to_zero(do: Do, _: Piloted) -> None:
    do.turn(do.may_choose(turnable(do, do.dice.that("character"), value=0)), value=0)


@card(
    "AF 13",
    "After Shin Hati pilots it, you may turn a character die to a value of 0. Special: deal a "
    "character 2 damage, or 3 if a die in any pool shows a blank.",
    after(Piloted, when.this_card, lambda do, flight: flight.pilot.titled("Shin Hati"))(
        _turn_character_die_to_zero
    ),
)
@special
def rp82_fiend_fighter(do: Do) -> None:
    do.deal_to_one(3 if do.dice.showing("blank") else 2)


def _rolled_no_damage(do: Do, activation: Activated) -> bool:
    return not any(die.card is do.this for die in activation.rolled.showing(*DAMAGE))


@card(
    "AF 24",
    "After you activate it, if its die did not roll damage, discard a card at random from an "
    "opponent's hand. Power action: reveal your deck's top card or, if you spot Thrawn, "
    "that of any deck. You may play that card, if able.",
    after(Activated, when.you_activate_this, _rolled_no_damage)(
        lambda do, _: do.discard_at_random(1, do.opponent())
    ),
)
@power_action
def chimaera(do: Do) -> None:
    top = (do.player() if do.spot().titled("Thrawn") else do.you).deck.first(1)
    revealed = do.reveal(top).items
    if do.may(playable := do.playable(card for card in revealed if card.zone == "deck")):
        do.play(playable[0])


night_troopers = card(
    "AF 25",
    "After a trooper character of yours is defeated, it gains 1 character die of that trooper.",
    after(Defeated, lambda do, fall: fall.controller is do.you and fall.card.has("trooper"))(
        take_die_of
    ),
)


def _launch_escort(do: Do, _: Activated) -> None:
    escorts = do.my_cards.any_of("pirate", "scoundrel", "vehicle")
    do.activate(do.may_choose(do.activatable(escorts)))


cumulus_class_corsair = card(
    "AF 37",
    "After you activate it, you may activate a pirate, a scoundrel or a vehicle of yours. Power "
    "action: roll a set-aside Pirate Snub Fighter die into your pool.",
    after(Activated, when.you_activate_this)(_launch_escort),
    power_action(lambda do: do.roll_spare("AF 38")),
    refers_to("AF 38"),
)


@card(
    "AF 38",
    "Ambush. Power action: resolve a die that shows a disrupt to turn a die to any side.",
    AMBUSH,
)
@power_action
def pirate_snub_fighter(do: Do) -> None:
    if do.resolve_one(do.unowned_dice, "disrupt"):
        turn_one(do, do.dice)


@card(
    "AF 39",
    "Power action: spot 4-LOM to ready it. Special: gain 1 resource, or deal a character 1 damage "
    "for each downgrade on that character.",
    power_action(lambda do: do.spot().titled("4-LOM") and do.ready(do.this)),
)
@special
def zuckuss(do: Do) -> None:
    if do.either("gain a resource", "deal damage"):
        do.gain(1)
    elif target := do.choose_to_damage():
        do.deal(target, len(target.downgrades))


@card(
    "AF 53",
    "Your Ahsoka Tano and your Professor Huyang have Piloting. Special: heal a character by 1, or "
    "play a card whose title has Lightsaber in it from your hand or discard pile for 1 less.",
    gives_piloting("Ahsoka Tano", "Professor Huyang"),
)
@special
def ahsoka_tanos_t_6_jedi_shuttle(do: Do) -> None:
    if do.either("heal a character", "play a Lightsaber"):
        do.heal(do.choose(do.characters), 1)
    else:
        do.play_one(do.playable_hand.plus(do.discard_pile).with_in_title("Lightsaber"), discount=1)


@card("AF 64", "Ambush. Power action: spot another A-Wing to roll its die into your pool.", AMBUSH)
@power_action
def a_wing(do: Do) -> None:
    if do.spot().titled(do.this.title).other_than(do.this):
        roll_die_of(do, do.this)


@card(
    "AF 65",
    "Power action: discard it from play, either to discard a support from play or to remove up to "
    "2 dice. Draw a card.",
)
@power_action
def hammerhead_corvette(do: Do) -> None:
    if discard_this_from_play(do):
        if do.either("discard a support", "remove dice"):
            do.discard(do.choose(do.cards.that("support")))
        else:
            do.remove(do.choose_dice(do.dice, 0, 2))
    do.draw()


def _as_blue_character(do: Do, spotted: Card, guise: frozenset[Trait]) -> frozenset[Trait]:
    if spotted is not do.this:
        return guise
    return spotted.traits - {"yellow", "support"} | {"blue", "character"}


@card(
    "AF 77",
    "You may spot it as a Blue character. Special: remove a die of an opponent's and heal a "
    "character by 1. Spot Din Djarin to give him 1 shield.",
    ongoing(stats.GUISE)(_as_blue_character),
)
@special
def grogu(do: Do) -> None:
    remove_one(do, other_dice(do, do.their_dice))
    do.heal(do.choose(do.characters), 1)
    do.give_shields(do.choose(do.spot().titled("Din Djarin")), 1)


@card(
    "AF 78",
    "It enters play with 3 shields. Power action: move 1 of them to another non-plot card in play.",
    EntersWith(shields=3),
)
@power_action
def komrk_class_fighter(do: Do) -> None:
    if do.this.shields:
        do.move_shields(1, do.this, do.choose(do.cards.without("plot").other_than(do.this)))


def _is_two_or_less(side: Side) -> bool:
    return (side.value or 0) <= 2


@card(
    "AF 82",
    "After a die or card effect rerolls a character die, you may exhaust this card to turn that "
    "die to a value of 2 or less.",
)
@after(Rolled, when.die_or_card_effect, lambda do, roll: roll.reroll and roll.die.has("character"))
def noti_villager(do: Do, roll: Rolled) -> None:
    if do.may_exhaust(turnable(do, Dice([roll.die]), where=_is_two_or_less)):
        do.turn(roll.die, where=_is_two_or_less)


anakin_skywalkers_spirit = card(
    "AF 85",
    "If you have an Anakin Skywalker or a Darth Vader in play, it is discarded. Special: roll a "
    "set-aside Darth Vader die into your pool.",
    discarded_if(lambda do: do.my_cards.titled("Anakin Skywalker", "Darth Vader")),
    special(lambda do: do.roll_spare("AtG 1")),
    refers_to("AtG 1"),
)


@card(
    "AF 86",
    "It enters play with 2 shields. After a die of yours rolls melee damage, you may take 1 shield "
    "off it and exhaust it to turn another die of yours to ranged damage.",
    EntersWith(shields=2),
)
@after(Rolled, when.your_die_rolls("melee"))
def unconventional_form(do: Do, roll: Rolled) -> None:
    others = turnable(do, do.my_dice.other_than(roll.die), "ranged")
    wanted = do.may(do.this.shields and do.this.ready, leads_to=others)
    if wanted and do.remove_shields(do.this, 1) and do.exhaust(do.this):
        turn_one(do, others, "ranged")


@card("AF 111", "After you resolve its die, you may turn a die to the side listed first for it.")
@after(Resolved, when.by_you, when.this_die).each_die
def gnk_droid(do: Do, _: Resolved) -> None:
    do.turn_to_face(do.may_choose(do.dice.where(lambda die: die.face != 0)), 0)
