"""Way of the Force upgrades."""

from destiny_engine.dsl import (
    DAMAGE,
    REDEPLOY,
    Activated,
    Dealt,
    Defeated,
    Do,
    Resolved,
    Taken,
    action,
    after,
    before,
    card,
    discard_this_from_play,
    grants_keyword,
    grants_trait,
    instead,
    is_attached_character,
    is_on,
    may_gain_one,
    may_roll_this_die,
    needs_spotted,
    non_unique_on,
    only_on,
    other_dice,
    pick_this_die,
    remove_one,
    resolves_alone,
    resolves_as,
    sets,
    special,
    stats,
    turn_one,
    when,
)


@card(
    "WotF 14",
    "Special: discard any one deck's top card. If its cost is odd, deal any character 1 damage.",
)
@special
def bardottan_sphere(do: Do) -> None:
    if any(each.cost % 2 for each in do.discard_top(1, do.player()).items):
        do.deal_to_one(1)


@card(
    "WotF 15",
    "While it is on Fifth Brother, you can resolve its die's modifiers as though they were plain "
    "sides. After you resolve its die, you may deal any character 1 damage.",
    resolves_alone(lambda do: is_on(do, "Fifth Brother")),
)
@after(Resolved, when.by_you, when.this_die).each_die
def fifth_brothers_lightsaber(do: Do, _: Resolved) -> None:
    do.deal(do.may_choose(do.open_to(None)), 1)


@card(
    "WotF 16",
    "Blue character only. Special: remove a character die of an opponent's, unless they deal that "
    "die's character 2 damage.",
    only_on("blue"),
)
@special
def force_fear(do: Do) -> None:
    if die := do.choose(other_dice(do, do.their_dice).that("character")):
        victim = do.acting(die.controller)
        if not (victim.may(die.character) and victim.deal(die.character, 2)):
            do.remove(die)


@card("WotF 17", "After its character is dealt damage, you may exhaust this to gain 1 resource.")
@after(Dealt, when.attached_character)
def torment(do: Do, _: Dealt) -> None:
    if do.may_exhaust():
        do.gain(1)


executioners_axe = card(
    "WotF 34",
    "After a character of an opponent's is defeated, you may roll in this upgrade's die.",
    after(Defeated, when.opposing_character)(may_roll_this_die),
)


@card(
    "WotF 51",
    "Special: deal a character of an opponent's 1 damage. If it was not blocked, you may move one "
    "of that character's equipment or weapons to another character of the same opponent's.",
)
@special
def formidable(do: Do) -> None:
    target = do.choose_to_damage(do.their_cards)
    if target and not do.deal(target, 1).blocked:
        others = target.controller.characters.other_than(target)
        if gear := do.may_choose(target.upgrades.any_of("equipment", "weapon"), others):
            do.move(gear, do.choose(others))


@card(
    "WotF 52", "Special: deal an opponent 1 indirect damage. You may resolve another die of yours."
)
@special
def underhanded_tactics(do: Do) -> None:
    do.deal_indirect(1, do.opponent())
    do.resolve(do.may_choose(do.resolvable(do.my_dice)))


@card(
    "WotF 66", "Before its character takes indirect damage, you may exhaust this to block 1 of it."
)
@before(Taken, when.attached_character, lambda do, damage: damage.symbol == "indirect")
def a99_aquata_breather(do: Do, damage: Taken) -> None:
    if do.may_exhaust(not damage.unblockable):
        damage.block(1)


@card(
    "WotF 67",
    "Redeploy. Special: deal a character of an opponent's 2 damage. That opponent also loses 1 "
    "resource if this is on Ezra Bridger.",
    REDEPLOY,
)
@special
def ezra_bridgers_lightsaber(do: Do) -> None:
    if target := do.choose_to_damage(do.their_cards):
        opponent = target.controller
        do.deal(target, 2)
        if is_on(do, "Ezra Bridger"):
            do.lose(1, opponent)


@card(
    "WotF 68",
    "Action: exhaust it to move it to another character of yours. A Blue one is given 1 shield. "
    "For a Red one, deal an opponent 1 indirect damage.",
)
@action
def guardian_of_the_whills(do: Do) -> None:
    ward = do.choose(do.my_characters.other_than(do.host)) if do.exhaust(do.this) else None
    if ward and do.move(do.this, ward):
        if ward.has("blue"):
            do.give_shields(ward, 1)
        if ward.has("red"):
            do.deal_indirect(1, do.opponent())


luke_skywalkers_lightning_rod = card(
    "WotF 69",
    "While it is on Luke Skywalker, you may resolve its die's melee damage as shields.",
    resolves_as("shield", "melee", while_=lambda do: is_on(do, "Luke Skywalker")),
)


@card(
    "WotF 70",
    "Action: reroll its die. Then you may resolve it for 1 more. If you do not, remove it.",
)
@action
def there_is_no_try(do: Do) -> None:
    die = pick_this_die(do, do.this_dice)
    if do.reroll(die) and not do.may_resolve(die, bonus=1):
        do.remove(die)


@card(
    "WotF 85",
    "Before its character would be defeated, you may move this to any other Gungan. Its die goes "
    "back to the card.",
)
@instead(Defeated, when.attached_character)
def electropole(do: Do, defeat: Defeated) -> None:
    gungans = do.characters.that("gungan").other_than(defeat.card)
    do.move(do.this, do.may_choose(gungans, do.this.in_play))


inspiring_presence = card(
    "WotF 86",
    "Unique character only. Each character of yours but the one that it is on has Guardian.",
    only_on("unique"),
    grants_keyword("guardian", lambda do, other: other in do.my_characters.other_than(do.host)),
)


@card(
    "WotF 87",
    "While it is on Rex, your copies of this card are non-unique. After you activate its "
    "character, you may activate a character of yours if you control the battlefield.",
    non_unique_on("Rex"),
)
@after(Activated, when.you_activate_attached)
def rexs_blaster_pistol(do: Do, _: Activated) -> None:
    do.activate(do.may_choose(do.activatable(do.my_characters), do.has_battlefield))


@card(
    "WotF 104",
    "Special: deal any character 2 damage, or 4 instead if some opponent's pool is empty.",
)
@special
def cr_2_heavy_blaster(do: Do) -> None:
    do.deal_to_one(2 if all(opponent.pool for opponent in do.you.opponents) else 4)


@card(
    "WotF 105",
    "Its character is a trooper. Special: discard as many cards off the top of any one deck as a "
    "character die of yours shows.",
    grants_trait("trooper", is_attached_character),
)
@special
def stealthy(do: Do) -> None:
    player, die = do.player(), do.choose(do.my_dice.that("character"))
    do.discard_top(die.value if die else 0, player)


@card(
    "WotF 117",
    "Redeploy. Before you resolve its die for melee damage, you may move 1 shield to its "
    "character from any other Blue character.",
    REDEPLOY,
)
@before(Resolved, when.this_die, when.you_resolve("melee")).each_die
def dagger_of_mortis(do: Do, _: Resolved) -> None:
    givers = do.characters.that("blue").shielded.other_than(do.character)
    has_room = do.character and do.has_room_for_shields(do.character)
    do.move_shields(1, do.may_choose(givers, has_room), do.character)


@card(
    "WotF 118",
    "Blue character only. Special: turn any die that shows damage to a blank. Either way, this die "
    "is rerolled instead of leaving the pool.",
    only_on("blue"),
)
@special
def force_jump(do: Do) -> None:
    turn_one(do, other_dice(do, do.dice).showing(*DAMAGE), "blank")
    do.reroll_instead()


way_of_the_force = card(
    "WotF 119",
    "You must spot a Blue character to play it. The character that it is on is elite.",
    needs_spotted("blue", "character"),
    sets(stats.ELITE, True, is_attached_character),
)


@card(
    "WotF 131",
    "Action: remove a character die or upgrade die of its character's, to turn a weapon die of "
    "that character's to any side.",
)
@action
def weapon_master(do: Do) -> None:
    if (master := do.character) and remove_one(do, master.all_dice):
        turn_one(do, master.all_dice.that("weapon"))


@card(
    "WotF 142",
    "Redeploy. Before you resolve its die, add 1 to the value if its character is worth at least "
    "15 points, or 2 instead if at least 20.",
    REDEPLOY,
)
@before(Resolved, when.by_you, when.this_die).each_die
def darksaber(do: Do, way: Resolved) -> None:
    if do.character and do.character.points >= 15:
        way.bonus += 2 if do.character.points >= 20 else 1


mandalorian_vambraces = card(
    "WotF 143",
    "Action: it goes from play to its owner's hand.",
    action(lambda do: do.return_to_hand(do.this)),
)


respected_businessman = card(
    "WotF 144",
    "After you activate its character, you may gain 1 resource.",
    after(Activated, when.you_activate_attached)(may_gain_one),
)


@card("WotF 145", "Special: discard it from play to deal every character of one opponent 2 damage.")
@special
def v_1_thermal_detonator(do: Do) -> None:
    if discard_this_from_play(do):
        do.deal(do.opponent().characters, 2)


@card("WotF 154", "Special: look at the hand of an opponent, and give any character 1 shield.")
@special
def macrobinoculars(do: Do) -> None:
    do.look_at(do.opponent().hand)
    do.give_shields(do.choose(do.characters), 1)
