"""Unlikely Heroes upgrades."""

from destiny_engine.dsl import (
    DAMAGE,
    REDEPLOY,
    Activated,
    Defeated,
    Die,
    Discarded,
    Do,
    Effect,
    Limit,
    Played,
    Removed,
    Resolved,
    action,
    adds,
    after,
    cannot,
    card,
    carry_out,
    die_costs_less,
    discard_this_from_play,
    half_rounded_up,
    instead,
    is_attached_character,
    is_on,
    may_give_shield,
    may_pay_for_elite,
    modify,
    needs_spotted,
    ongoing,
    only_on,
    other_dice,
    pick_this_die,
    power_action,
    redeploys_on,
    remove_one,
    resolve_as_another_symbol,
    resolves_as,
    roll_die_of,
    roll_one,
    special,
    stats,
    turn_one,
    when,
)

asajjs_lightsaber = card(
    "UH 11",
    "After you play it on a Blue character, you may pay 1 resource to make it elite. While it is "
    "on Asajj Ventress, the costs on its die are 1 less.",
    after(Played, when.you_play_this, lambda do, _: do.character and do.character.has("blue"))(
        may_pay_for_elite
    ),
    die_costs_less(lambda do: int(is_on(do, "Asajj Ventress"))),
)


@card(
    "UH 12",
    "Blue character only. Its die has +1 value while that character has 6 or more damage, or +2 "
    "instead with 9 or more.",
    only_on("blue"),
)
@ongoing(stats.VALUE)
def dark_rage(do: Do, die: Die, value: int) -> int:
    damage = do.character.damage if do.character and die.card is do.this else 0
    return value + (damage >= 6) + (damage >= 9)


@card(
    "UH 13",
    "Before its character would be defeated, instead discard a Blue ability of yours from play to "
    "heal that character by the ability's cost. Either way, discard this.",
)
@instead(Defeated, when.attached_character)
def deny_death(do: Do, defeat: Defeated) -> None:
    ability = do.choose(do.my_cards.that("blue", "ability"))
    if ability and do.discard(ability):
        defeat.cancel()
        do.heal(defeat.card, ability.cost)
    do.discard(do.this)


@card(
    "UH 14",
    "Sith character only. After you play it, you may remove any blank die. Power action: roll in "
    "a character or upgrade die from its character.",
    only_on("sith"),
    after(Played, when.you_play_this)(
        lambda do, _: do.remove(do.may_choose(do.dice.showing("blank")))
    ),
)
@power_action
def sith_master(do: Do) -> None:
    if do.character:
        roll_one(do, do.character.all_dice.on_card)


@card(
    "UH 15",
    "Special: heal any character by 1. If you spot a witch, this die is rerolled instead of "
    "leaving the pool.",
)
@special
def water_of_life(do: Do) -> None:
    do.heal(do.choose(do.characters), 1)
    if do.spot("witch"):
        do.reroll_instead()


@card(
    "UH 29",
    "It has Redeploy while on a leader. After you resolve its die, look at an opponent's hand and "
    "discard the cheapest card there. You break a tie.",
    redeploys_on("leader"),
)
@after(Resolved, when.by_you, when.this_die).each_die
def uncompromising(do: Do, _: Resolved) -> None:
    opponent = do.opponent()
    costs = {each: do.cost_of(each, opponent) for each in do.look_at(opponent.hand)}
    do.discard(do.choose(each for each in costs if costs[each] == min(costs.values())))


cad_banes_ll_30 = card(
    "UH 42",
    "After you play it on Cad Bane, you may pay 1 resource to make it elite. Special: deal a "
    "character 1 unblockable damage.",
    after(Played, when.you_play_this, lambda do, _: is_on(do, "Cad Bane"))(may_pay_for_elite),
    special(lambda do: do.deal_to_one(1, unblockable=True)),
)


@card("UH 43", "Power action: remove a die of yours to roll in this upgrade's die.")
@power_action
def modified_relby_v_10(do: Do) -> None:
    if remove_one(do, do.my_dice):
        roll_die_of(do, do.this)


@card(
    "UH 58",
    "After you play it, you may give any character 1 shield. Special: exhaust this to resolve a "
    "die of yours that shows a shield, which stays in your pool. Either way, this die is rerolled "
    "instead of leaving the pool.",
    after(Played, when.you_play_this)(may_give_shield),
)
@special
def sentinel_lightsaber(do: Do) -> None:
    if do.exhaust(do.this):
        do.resolve_one(do.my_dice, "shield", afterwards="stay")
    do.reroll_instead()


@card(
    "UH 59",
    "To play it, you must spot a Blue character. Special: choose 2 different options from gaining "
    "1 resource, giving any character 1 shield, discarding any deck's top card, and turning a die "
    "of yours to any side.",
    needs_spotted("blue", "character"),
)
@special
def yodas_teachings(do: Do) -> None:
    options: dict[str, Effect] = {
        "gain 1 resource": lambda do: do.gain(1),
        "give 1 shield": lambda do: do.give_shields(do.choose(do.characters), 1),
        "discard from a deck": lambda do: do.discard_top(1, do.player()),
        "turn a die": lambda do: turn_one(do, other_dice(do, do.my_dice)),
    }
    carry_out(do, options, 2)


@card(
    "UH 69",
    "Action: take this back into your hand to use the battlefield's Claim ability or power "
    "action, whether or not that was already used this round.",
)
@action
def dc_15a_blaster_carbine(do: Do) -> None:
    if do.return_to_hand(do.this):
        do.use_claim_or_power_action(do.battlefield)


@card(
    "UH 70",
    "After its character is activated, heal any character by 1, or by 2 instead if the one healed "
    "has 11 or more damage.",
)
@after(Activated, when.attached_character)
def medpack(do: Do, _: Activated) -> None:
    if patient := do.choose(do.characters):
        do.heal(patient, 2 if patient.damage >= 11 else 1)


meebur_gascon = card(
    "UH 71",
    "Modify a droid character or droid support. Power action: resolve a droid die of yours as "
    "another symbol.",
    *modify("droid"),
    power_action(lambda do: resolve_as_another_symbol(do, do.my_dice.that("droid"))),
)


def _is_stowed(do: Do, removal: Removed) -> object:
    return (
        do.host and do.host.has("vehicle") and removal.die in do.host.all_dice.showing("resource")
    )


smuggling_compartment = card(
    "UH 84",
    "Modify a vehicle support. No die of that vehicle or of its upgrades can be removed while it "
    "shows a resource.",
    *modify("vehicle", "support"),
    cannot(Removed, _is_stowed),
)


@card(
    "UH 87",
    "After you play it, you may reroll any blank die. If it is on Chirrut Îmwe, you turn that die "
    "to any side instead.",
)
@after(Played, when.you_play_this)
def chirruts_staff(do: Do, _: Played) -> None:
    die = do.may_choose(do.dice.showing("blank"))
    if is_on(do, "Chirrut Îmwe"):
        do.turn(die)
    else:
        do.reroll(die)


def _shield_a_character(do: Do, amount: int) -> int:
    """Give a character shields, and return how many it now has."""
    character = do.choose(do.characters)
    do.give_shields(character, amount)
    return character.shields if character else 0


ataru_mastery = card(
    "UH 93",
    "Blue character only, with a limit of 1 form. After you play it, give any character 2 "
    "shields. Special: give any character 2 shields, and deal a character as much damage as the "
    "first now has shields.",
    only_on("blue"),
    Limit(1, "form"),
    after(Played, when.you_play_this)(lambda do, _: _shield_a_character(do, 2)),
    special(lambda do: do.deal_to_one(_shield_a_character(do, 2))),
)


@card(
    "UH 94",
    "Blue character only. Special: give any character 1 shield, and deal a character damage equal "
    "to half the shields that the first now has, rounded up. You may discard this to play an "
    "Ataru Mastery on its character for free, out of your hand or discard pile.",
    only_on("blue"),
)
@special
def ataru_training(do: Do) -> None:
    do.deal_to_one(half_rounded_up(_shield_a_character(do, 1)))
    pupil = do.characters.where(lambda each: each is do.this.host)
    found = do.playable(
        do.playable_hand.plus(do.discard_pile).titled("Ataru Mastery"), pupil, free=True
    )
    if do.may(leads_to=found) and discard_this_from_play(do):
        do.play_one(found, pupil, free=True)


def _burn_out(do: Do, discard: Discarded) -> None:
    if discard_this_from_play(do):
        discard.cancel()


@card(
    "UH 100",
    "Modify a vehicle support. Before that vehicle would be discarded from play, this is "
    "discarded instead. After you activate that support, give any character 1 shield.",
    *modify("vehicle", "support"),
    instead(Discarded, when.attached_card, lambda do, loss: loss.card.has("vehicle"))(_burn_out),
)
@after(Activated, when.attached_card, when.you_activate("support"))
def deflector_shield(do: Do, _: Activated) -> None:
    do.give_shields(do.choose(do.characters), 1)


utility_belt = card(
    "UH 101",
    "Its character's upgrade limit is 1 higher.",
    adds(stats.UPGRADE_LIMIT, 1, is_attached_character),
)


bo_rifle = card(
    "UH 108",
    "Redeploy. When its die shows damage, you may resolve that as ranged damage.",
    REDEPLOY,
    resolves_as("ranged", *DAMAGE),
)


@card(
    "UH 114",
    "It has Redeploy while on a trooper or bounty hunter. Power action: remove its die while that "
    "shows damage, to deal an opponent 3 indirect damage.",
    redeploys_on("bounty hunter", "trooper"),
)
@power_action
def ee_3_carbine_rifle(do: Do) -> None:
    if do.remove(pick_this_die(do, do.this_dice.showing(*DAMAGE))):
        do.deal_indirect(3, do.opponent())
