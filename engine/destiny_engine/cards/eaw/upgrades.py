"""Empire at War upgrades."""

from destiny_engine.dsl import (
    AMBUSH,
    REDEPLOY,
    Activated,
    Dealt,
    Do,
    Played,
    Returned,
    SideCost,
    XValue,
    action,
    adds,
    after,
    before,
    card,
    character_dice,
    deal_two_unblockable,
    discard_this_from_play,
    exhaust_and_spend,
    instead,
    is_attached_character,
    needs_spotted,
    only_on,
    other_dice,
    pick_this_die,
    remove_one,
    special,
    stats,
    turn_one,
    turnable_up,
    when,
)


@card(
    "EaW 7",
    "Play it only if you spot a Red character. Action: discard a card from hand to turn its die "
    "to a side whose value is 1 more than the die shows.",
    needs_spotted("red", "character"),
)
@action
def t_7_ion_disruptor_rifle(do: Do) -> None:
    paid = do.discard(do.choose(do.hand))
    if paid and (die := pick_this_die(do, turnable_up(do, do.this_dice))):
        do.turn(die, value=die.value + 1)


def _seekers(do: Do) -> int:
    # A die resolved out of an opponent's pool counts as being in yours.
    pool = do.dice.where(lambda die: die.pool is do.you or die is do.die)
    return len(pool.titled("ID9 Seeker Droid"))


id9_seeker_droid = card(
    "EaW 13", "Its X is how many ID9 Seeker Droid dice your pool holds.", XValue(_seekers)
)


@card(
    "EaW 14",
    "Special: an opponent of your choice may draw 2 cards. You gain 2 resources if they do, and "
    "draw 2 cards yourself if they do not.",
)
@special
def temptation(do: Do) -> None:
    opponent = do.acting(do.opponent())
    if opponent.may(opponent.deck) and opponent.draw(2):
        do.gain(2)
    else:
        do.draw(2)


@card(
    "EaW 15",
    "Blue character only. Special: turn any character die to a blank. This die is rerolled instead "
    "of leaving your pool.",
    only_on("blue"),
)
@special
def grand_inquisitors_lightsaber(do: Do) -> None:
    turn_one(do, do.dice.that("character"), "blank")
    do.reroll_instead()


@card(
    "EaW 21",
    "Yellow character only. Special: pick any character. Either remove a character die of that "
    "character, or spend 1 resource to remove 2 of them.",
    only_on("yellow"),
)
@special
def cable_launcher(do: Do) -> None:
    dice = other_dice(do, do.choose_cards(do.characters, 1, 1).dice)
    if do.either("remove one die", "spend 1 resource to remove 2"):
        remove_one(do, dice)
    elif do.spend(1):
        do.remove(do.choose_dice(dice, 2, 2))


ll_30_blaster_pistol = card(
    "EaW 22",
    "Ambush. Redeploy. Special: turn another die of yours to ranged damage.",
    AMBUSH,
    REDEPLOY,
    special(lambda do: turn_one(do, other_dice(do, do.my_dice), "ranged")),
)


@card(
    "EaW 23",
    "Action: spend 2 resources and remove its die while that shows ranged damage, to deal that "
    "much damage to every character of one opponent.",
)
@action
def relby_v10_mortar_gun(do: Do) -> None:
    if do.spend(2) and (removed := do.remove(pick_this_die(do, do.this_dice.showing("ranged")))):
        do.deal(do.opponent().characters, removed.value)


a280_blaster_rifle = card(
    "EaW 30",
    "Redeploy. Special: distribute 2 shields among your characters as you like.",
    REDEPLOY,
    special(lambda do: do.distribute_shields(2, do.my_characters)),
)


@card(
    "EaW 36",
    "Blue character only. Special: exhaust this and spend 2 resources, to ready any character.",
    only_on("blue"),
)
@special
def master_of_the_council(do: Do) -> None:
    if exhaust_and_spend(do, 2):
        do.ready(do.choose(do.characters.exhausted))


coordination = card(
    "EaW 37",
    "Special: give 1 shield to every character of yours.",
    special(lambda do: do.give_shields(do.my_characters, 1)),
)


@card(
    "EaW 43",
    "After you resolve its die, you may spend 1 resource to have the die rerolled instead of "
    "leaving your pool.",
)
@instead(Returned, when.this_die, when.by_you, lambda _, leaving: leaving.by.resolution)
def energy_slingshot(do: Do, leaving: Returned) -> None:
    if do.may_spend(1) and do.reroll(leaving.die):
        leaving.cancel()


@card(
    "EaW 44",
    "Special: see an opponent's hand and pick 2 of its cards. Then those are discarded, unless "
    "that opponent spends 2 resources.",
)
@special
def tough_haggler(do: Do) -> None:
    opponent = do.opponent()
    picked = do.choose_cards(do.look_at(opponent.hand), 2, 2)
    if not picked.falls_short and not do.acting(opponent).may_spend(2):
        do.discard(picked)


def _modifies_its_character(do: Do, cost: SideCost) -> object:
    modified = cost.resolution.modifiers.where(lambda die: die.card is do.this)
    return modified and cost.side.cost and cost.die in character_dice(do)


electrostaff = card(
    "EaW 47",
    "When its die modifies a character die of the attached character, the resource cost on that "
    "die is 1 less.",
    adds(stats.DIE_COST, -1, _modifies_its_character),
)


@card("EaW 48", "After you activate the attached character, you may ready any vehicle.")
@after(Activated, when.you_activate_attached)
def natural_pilot(do: Do, _: Activated) -> None:
    do.ready(do.may_choose(do.cards.that("vehicle").exhausted))


@card(
    "EaW 49",
    "Action: heal the attached character by 2, and put this on the bottom of its owner's deck.",
)
@action
def ancient_lightsaber(do: Do) -> None:
    do.heal(do.character, 2)
    do.put_on_bottom(do.this)


@card(
    "EaW 50",
    "Blue character only. Special: draw as many cards as the value that any one equipment or "
    "weapon die shows. You may remove that die.",
    only_on("blue"),
)
@special
def psychometry(do: Do) -> None:
    if die := do.choose(do.dice.any_of("equipment", "weapon")):
        do.draw(die.value)
        if do.may():
            do.remove(die)


@card(
    "EaW 51",
    "After you activate the attached character, and if it has another Blue weapon, you may either "
    "give it 1 shield or take 1 shield off any character.",
)
@after(Activated, when.you_activate_attached)
def shoto_lightsaber(do: Do, activation: Activated) -> None:
    if do.may(activation.card.upgrades.that("blue", "weapon").other_than(do.this)):
        if do.either("give it a shield", "remove a shield"):
            do.give_shields(do.character, 1)
        else:
            do.remove_shields(do.choose(do.characters.shielded), 1)


@card("EaW 53", "Before its die deals a character damage, you may remove all of its shields.")
@before(Dealt, when.from_this_die)
def bd_1_cutter_vibro_ax(do: Do, hit: Dealt) -> None:
    if do.may(hit.card.shields):
        do.remove_shields(hit.card)


@card(
    "EaW 54",
    "Yellow character only. Special: pick an opponent, and take 1 resource from them if more of "
    "your dice than of theirs show ranged damage.",
    only_on("yellow"),
)
@special
def extortion(do: Do) -> None:
    opponent = do.opponent()
    if len(do.my_dice.showing("ranged")) > len(opponent.pool.showing("ranged")):
        do.take(1, opponent)


@card("EaW 55", "Ambush. Action: spend 1 resource to turn its die to a side you choose.", AMBUSH)
@action
def x_8_night_sniper(do: Do) -> None:
    if do.spend(1):
        do.turn(pick_this_die(do, do.this_dice))


@card(
    "EaW 57",
    "Before you activate the attached character, this goes back to your hand unless you spend 1 "
    "resource.",
)
@before(Activated, when.you_activate_attached)
def chance_cube(do: Do, _: Activated) -> None:
    if do.this.in_play and not do.may_spend(1):
        do.return_to_hand(do.this)


@card(
    "EaW 58",
    "Special: discard from play any droid or vehicle that is not a character. Discard this from "
    "play, whether or not you could.",
)
@special
def emp_grenades(do: Do) -> None:
    do.discard(do.choose(do.cards.any_of("droid", "vehicle").without("character")))
    discard_this_from_play(do)


@card("EaW 59", "After you activate the attached character, you may activate a support of yours.")
@after(Activated, when.you_activate_attached)
def lead_by_example(do: Do, _: Activated) -> None:
    do.activate(do.may_choose(do.activatable(do.my_cards.that("support"))))


@card(
    "EaW 60",
    "Special: pick up to 4 different characters, and deal each 1 damage. Action: remove a "
    "character die of the attached character to turn this card's die to a side you choose.",
    special(lambda do: do.deal(do.choose_cards(do.open_to(None), 0, 4), 1)),
)
@action
def scatterblaster(do: Do) -> None:
    if remove_one(do, character_dice(do)):
        do.turn(pick_this_die(do, do.this_dice))


@card(
    "EaW 77",
    "Redeploy. After you activate the attached character, you may deal that character 1 damage to "
    "deal any other character 1 damage.",
    REDEPLOY,
)
@after(Activated, when.you_activate_attached)
def hate(do: Do, activation: Activated) -> None:
    if do.may(do.character) and do.deal(do.character, 1):
        do.deal_to_one(1, do.cards.other_than(activation.card))


@card(
    "EaW 86",
    "Action: exhaust it and remove a character die of the attached character, to deal any "
    "character 2 unblockable damage.",
)
@action
def deadly(do: Do) -> None:
    if do.exhaust(do.this) and remove_one(do, character_dice(do)):
        deal_two_unblockable(do)


@card(
    "EaW 106",
    "After you activate the attached character, you may both give that character 1 shield and "
    "draw a card.",
)
@after(Activated, when.you_activate_attached)
def fearless(do: Do, _: Activated) -> None:
    if do.may():
        do.give_shields(do.character, 1)
        do.draw()


@card(
    "EaW 116",
    "After you activate the attached character, an opponent must pick a character of theirs and "
    "deal it 1 damage. Then you may discard this to deal that same character 1 damage.",
)
@after(Activated, when.you_activate_attached)
def thermal_paint(do: Do, _: Activated) -> None:
    opponent = do.acting(do.opponent())
    target = opponent.choose_to_damage(opponent.my_cards)
    if opponent.deal(target, 1) and do.may(do.this.in_play) and do.discard(do.this):
        do.deal(target, 1)


@card(
    "EaW 135",
    "Blue character only. Action: remove a character die of the attached character to give that "
    "character 1 shield.",
    only_on("blue"),
)
@action
def keen_instincts(do: Do) -> None:
    if remove_one(do, character_dice(do)):
        do.give_shields(do.character, 1)


@card(
    "EaW 144",
    "Action: play an event out of your hand for 2 less. Discard this from play, whether or not you "
    "could.",
)
@action
def hidden_agenda(do: Do) -> None:
    do.play_one(do.playable_hand.that("event"), discount=2)
    discard_this_from_play(do)


mandalorian_armor = card(
    "EaW 145",
    "After you play it, the attached character is given 1 shield. That character's shield limit "
    "is 1 higher.",
    after(Played, when.you_play_this)(lambda do, _: do.give_shields(do.character, 1)),
    adds(stats.SHIELD_LIMIT, 1, is_attached_character),
)


plastoid_armor = card(
    "EaW 152",
    "The attached character has 1 more health.",
    adds(stats.HEALTH, 1, is_attached_character),
)
