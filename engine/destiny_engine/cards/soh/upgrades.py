"""Spark of Hope upgrades."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    UNBLOCKABLE,
    Activated,
    Cards,
    Do,
    Limit,
    Played,
    Resolved,
    Rolled,
    action,
    adds,
    after,
    before,
    card,
    character_dice,
    discard_this_from_play,
    grants_trait,
    is_attached_character,
    is_on,
    modify,
    only_if,
    only_on,
    other_dice,
    pick_this_die,
    power_action,
    redeploys_on,
    remove_one,
    remove_this_die,
    special,
    stats,
    turn_one,
    when,
)


@card(
    "SoH 17",
    "Blue character only. Special: deal an opponent 1 indirect damage. You may ready any curse.",
    only_on("blue"),
)
@special
def ancient_magicks(do: Do) -> None:
    do.deal_indirect(1, do.opponent())
    do.ready(do.may_choose(do.cards.that("curse").exhausted))


@card(
    "SoH 18",
    "After you play it, you may take 1 shield off a character, or 2 instead if this is on a Sith.",
)
@after(Played, when.you_play_this)
def recovered_sith_lightsaber(do: Do, _: Played) -> None:
    amount = 2 if do.host and do.host.has("sith") else 1
    do.remove_shields(do.may_choose(do.characters.shielded), amount)


@card(
    "SoH 19",
    "Witch character only. Special: gain 2 resources. Then you may pay the point value of any "
    "defeated character in resources, to bring it back into play as yours.",
    only_on("witch"),
)
@special
def talisman_of_resurrection(do: Do) -> None:
    gained = do.gain(2)
    fallen = Cards(each for player in do.players for each in player.defeated)
    chosen = do.may_choose(fallen.where(lambda each: do.can_spend(each.starting_points)), gained)
    if chosen and do.spend(chosen.starting_points):
        do.put_into_play(chosen)


@card(
    "SoH 35",
    "Play only if some opponent has a defeated character. Action: exhaust it to resolve a "
    "character die of its character, with a value 1 higher.",
    only_if(lambda do: any(opponent.defeated for opponent in do.you.opponents)),
)
@action
def crimson_star(do: Do) -> None:
    if do.exhaust(do.this):
        do.resolve_one(character_dice(do), bonus=1)


@card(
    "SoH 36",
    "Special: name a card. Then an opponent reveals their hand, and every copy of that card in it "
    "is set aside.",
)
@special
def mastermind(do: Do) -> None:
    title, opponent = do.name_a_card().title, do.opponent()
    do.reveal(opponent.hand)
    do.set_aside(opponent.hand.titled(title))


def _brace_the_repeater(do: Do) -> None:
    if do.host and do.host.has("trooper"):
        do.turn(pick_this_die(do, do.this_dice))


@card(
    "SoH 37",
    "Power action: turn its die to any side, if it is on a trooper. Special: deal an opponent 1 "
    "indirect damage, and its die is rerolled instead of being removed.",
    power_action(_brace_the_repeater),
)
@special
def tl_50_heavy_repeater(do: Do) -> None:
    do.deal_indirect(1, do.opponent())
    do.reroll_instead()


protocol_matrix = card("SoH 51", "Modify droid character or support.", *modify("droid"))


@card(
    "SoH 53",
    "Bounty hunter only. Action: choose a character, and turn this die to a value no higher than "
    "the number of bounties on it.",
    only_on("bounty hunter"),
)
@action
def gauntlet_rockets(do: Do) -> None:
    if quarry := do.choose(do.characters):
        bounties = len(quarry.attachments.that("bounty"))
        do.turn(pick_this_die(do, do.this_dice), where=lambda side: (side.value or 0) <= bounties)


@card(
    "SoH 54",
    "Power action: resolve its die. Then roll that die back in and, if able, resolve it. Then do "
    "so once more. It all stops at the first side that cannot be resolved.",
)
@power_action
def pulse_cannon(do: Do) -> None:
    die = pick_this_die(do, do.resolvable(do.this_dice))
    for _ in range(2):
        if not (do.resolve(die, again=True) and do.this.in_play and do.roll(die)):
            return
    do.resolve(die, again=True)


@card(
    "SoH 72",
    "After you play it, you may give its character 1 shield, or 2 instead if that is a Jedi.",
)
@after(Played, when.you_play_this)
def jedi_lightsaber(do: Do, _: Played) -> None:
    if do.character and do.may():
        do.give_shields(do.character, 2 if do.character.has("jedi") else 1)


def _hand_down_the_texts(do: Do, _: Resolved) -> None:
    readers = do.my_characters.any_of("apprentice", "jedi").other_than(do.this.host)
    do.move(do.this, do.may_choose(readers, do.this.in_play))


sacred_jedi_texts = card(
    "SoH 73",
    "After you resolve its die, you may move it to an apprentice or Jedi character of yours. "
    "Special: draw a card.",
    after(Resolved, when.by_you, when.this_die).each_die(_hand_down_the_texts),
    special(lambda do: do.draw()),
)


def _shield_yoda(do: Do, _: Played) -> None:
    if do.may(do.character):
        do.give_shields(do.character, 1)


@card(
    "SoH 74",
    "After you play it on Yoda, you may give him 1 shield. Special: deal a character 1 unblockable "
    "damage, or 2 instead if you remove 1 shield from the character that this is on.",
    after(Played, when.you_play_this, lambda do, _: is_on(do, "Yoda"))(_shield_yoda),
)
@special
def yodas_lightsaber(do: Do) -> None:
    target = do.choose_to_damage()
    paid = do.may(do.character and do.character.shields) and do.remove_shields(do.character, 1)
    do.deal(target, 2 if paid else 1, unblockable=True)


def _modifies_a_trooper_die(do: Do, way: Resolved) -> bool:
    return way.die.has("trooper") and any(die.card is do.this for die in way.modifiers)


@card("SoH 90", "Before you resolve its die to modify a trooper die, you may add 1 to its value.")
@before(Resolved, when.by_you, _modifies_a_trooper_die)
def el_16_heavy_field_blaster(do: Do, way: Resolved) -> None:
    if do.may():
        way.bonus += 1


@card(
    "SoH 91",
    "Modify droid character or support. Before you resolve a character or support die of that "
    "droid, or the die of an upgrade on it, you may exhaust this to add 1 to the value.",
    *modify("droid"),
)
@before(
    Resolved, when.by_you, lambda do, way: do.host and any(d in do.host.all_dice for d in way.dice)
)
def salvaged_arm(do: Do, way: Resolved) -> None:
    if do.may_exhaust():
        way.bonus += 1


@card(
    "SoH 92",
    "Action: exhaust it to move 1 damage onto its character from any other character. If that one "
    "has a Tico Pendant too, move up to 2 instead.",
)
@action
def tico_pendant(do: Do) -> None:
    others = do.characters.damaged.other_than(do.character)
    if do.exhaust(do.this) and (giver := do.choose(others)):
        amount = do.choose_number(2) if giver.attachments.titled(do.this.title) else 1
        do.move_damage(amount, giver, do.character)


ewok_bow = card("SoH 107", "It has Redeploy while it is on an Ewok.", redeploys_on("ewok"))


@card(
    "SoH 108",
    "Ambush. After you play it, you may have an opponent pick and remove a die of theirs that "
    "shows damage. Then, if this is on Han Solo, you may activate him.",
    AMBUSH,
)
@after(Played, when.you_play_this)
def han_solos_blaster(do: Do, _: Played) -> None:
    if not do.may(do.their_dice.showing(*DAMAGE)):
        return
    forced = do.acting(do.opponent())
    removed = remove_one(forced, forced.my_dice.showing(*DAMAGE))
    if removed and is_on(do, "Han Solo") and do.may(do.character and do.character.ready):
        do.activate(do.character)


@card(
    "SoH 109",
    "After a character die of its character rolls a blank, you may exhaust this to reroll that "
    "die. Then, if this is on Han Solo, you may ready this.",
)
@after(Rolled, when.attached_characters_die, lambda _, roll: roll.die.symbol == "blank")
def han_solos_dice(do: Do, event: Rolled) -> None:
    rerolled = do.may_exhaust() and do.reroll(event.die)
    if rerolled and do.may(is_on(do, "Han Solo")):
        do.ready(do.this)


@card(
    "SoH 122",
    "Blue character only, with a limit of 1 form on it. After you play this, turn any character "
    "die or upgrade die to any side. Special: turn both a character die and an upgrade die, each "
    "to any side.",
    only_on("blue"),
    Limit(1, "form"),
    after(Played, when.you_play_this)(
        lambda do, _: turn_one(do, do.dice.any_of("character", "upgrade"))
    ),
)
@special
def niman_mastery(do: Do) -> None:
    turn_one(do, other_dice(do, do.dice).that("character"))
    turn_one(do, other_dice(do, do.dice).that("upgrade"))


@card(
    "SoH 123",
    "Blue character only. Special: turn any upgrade die to any side. You may discard this to play "
    "a Niman Mastery on its character for free, out of your hand or discard pile.",
    only_on("blue"),
)
@special
def niman_training(do: Do) -> None:
    turn_one(do, other_dice(do, do.dice).that("upgrade"))
    masteries = do.playable_hand.plus(do.discard_pile).titled("Niman Mastery")
    student = [do.host] if do.host else []
    if do.may(leads_to=do.playable(masteries, student, free=True)) and discard_this_from_play(do):
        do.play_one(masteries, student, free=True)


@card(
    "SoH 124",
    "Apprentice character only. Special: on a hero, give any character 1 shield and remove any die "
    "that shows damage. On a villain, deal a character 1 damage and remove any die that does not "
    "show damage.",
    only_on("apprentice"),
)
@special
def untamed_power(do: Do) -> None:
    if do.host and do.host.has("hero"):
        do.give_shields(do.choose(do.characters), 1)
        remove_one(do, other_dice(do, do.dice).showing(*DAMAGE))
    if do.host and do.host.has("villain"):
        do.deal_to_one(1)
        remove_one(do, other_dice(do, do.dice).not_showing(*DAMAGE))


def _awaiting_orders(do: Do) -> Cards:
    return do.cards.any_of("character", "vehicle").exhausted


def _take_command(do: Do, _: Played) -> None:
    if do.may(do.can_spend(2), leads_to=_awaiting_orders(do)) and do.spend(2):
        do.ready(do.choose(_awaiting_orders(do)))


@card(
    "SoH 136",
    "Leader character only. After you play it, you may pay 2 resources to ready any character or "
    "vehicle. Special: exhaust this to ready any character or vehicle.",
    only_on("leader"),
    after(Played, when.you_play_this)(_take_command),
)
@special
def admiral(do: Do) -> None:
    if do.exhaust(do.this):
        do.ready(do.choose(_awaiting_orders(do)))


@card(
    "SoH 137",
    "Modify droid character or support. After you activate that droid, you may turn a die to any "
    "side: a support die if the droid is a character, or a character die if it is a support.",
    *modify("droid"),
)
@after(Activated, when.by_you, when.attached_card)
def communication_module(do: Do, activation: Activated) -> None:
    is_character = activation.card.type == "character"
    do.turn(do.may_choose(do.dice.that("support" if is_character else "character")))


bounty_hunter_mask = card(
    "SoH 152",
    "Its character has 1 more health, and is a bounty hunter.",
    adds(stats.HEALTH, 1, is_attached_character),
    grants_trait("bounty hunter", is_attached_character),
)


dx_2_disruptor_blaster_pistol = card(
    "SoH 153",
    "Its die deals unblockable damage, and so does any die that it modifies.",
    UNBLOCKABLE,
)


@card(
    "SoH 155",
    "Modify droid character or support. Action: remove its die to discard any trap from play.",
    *modify("droid"),
)
@action
def grappling_arm(do: Do) -> None:
    if remove_this_die(do):
        do.discard(do.choose(do.cards.that("trap")))


@card(
    "SoH 156",
    "Modify droid character or support. Action: activate that droid. Then resolve any number of "
    "its own character or support dice and its upgrade dice, and discard this.",
    *modify("droid"),
)
@action
def rocket_booster(do: Do) -> None:
    if (droid := do.host) and do.activate(droid):
        do.resolve_many(lambda: droid.all_dice)
        discard_this_from_play(do)
