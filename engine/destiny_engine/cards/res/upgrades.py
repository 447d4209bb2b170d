"""Resurgence upgrades."""

from destiny_engine.dsl import (
    ANYWHERE,
    DAMAGE,
    REDEPLOY,
    SYMBOLS,
    Activated,
    Card,
    Dealt,
    Dice,
    Die,
    Discarded,
    Do,
    EntersWith,
    Event,
    Moved,
    Played,
    Resolved,
    Symbol,
    Trait,
    action,
    activate_one,
    adds,
    after,
    before,
    card,
    deal_two_unblockable,
    grants_keyword,
    grants_trait,
    has_more_dice,
    is_attached_character,
    is_host,
    is_on,
    modify,
    non_unique_on,
    only_on,
    other_dice,
    power_action,
    remove_one,
    reroll_one,
    roll_die_of,
    roll_one,
    sets,
    special,
    spend_from_this,
    stats,
    turn_one,
    turnable,
    when,
    works_from,
)


@card(
    "RES 11",
    "Blue character only. Special: deal a character 2 damage. Then you may turn an upgrade or "
    "character die to a blank or, if your pool has more dice than an opponent's, to any side "
    "instead.",
    only_on("blue"),
)
@special
def dark_devastation(do: Do) -> None:
    if do.deal_to_one(2):
        sides: list[Symbol] = [] if has_more_dice(do) else ["blank"]
        dice = other_dice(do, do.dice.any_of("character", "upgrade"))
        do.turn(do.may_choose(turnable(do, dice, *sides)), *sides)


@card(
    "RES 12",
    "Redeploy. After any card leaves an opponent's hand as a discard in the action phase, if this "
    "is on Darth Vader, you may exhaust it to give him 1 shield.",
    REDEPLOY,
)
@after(Discarded, when.from_opponents_hand, when.during_action_phase)
def darth_vaders_lightsaber(do: Do, _: Discarded) -> None:
    if do.may_exhaust(is_on(do, "Darth Vader")):
        do.give_shields(do.character, 1)


@card(
    "RES 13",
    "Blue character only. Special: reroll any die, and resolve it as indirect damage if you can. "
    "If you cannot, remove it.",
    only_on("blue"),
)
@special
def pyrokinesis(do: Do) -> None:
    do.reroll(die := do.choose(other_dice(do, do.dice)))
    if not do.resolve(die, as_if="indirect"):
        do.remove(die)


@card(
    "RES 27",
    "Redeploy. After you resolve its die, you may reveal your deck's top card. For a villain card, "
    "deal a character 1 damage. For a Red card, you may draw 1 card.",
    REDEPLOY,
)
@after(Resolved, when.by_you, when.this_die).each_die
def imperial_rule(do: Do, _: Resolved) -> None:
    top = do.deck.first(1)
    if do.may(top) and do.reveal(top):
        if top.that("villain"):
            do.deal_to_one(1)
        if do.may(top.that("red")):
            do.draw()


def _is_a_pair(dice: list[Die]) -> bool:
    return any(len(Dice(dice).showing(symbol)) == 2 for symbol in SYMBOLS)


@card(
    "RES 28",
    "Action: exhaust it and remove 2 dice of yours that show one symbol to deal an opponent 4 "
    "indirect damage.",
)
@action
def tyrant(do: Do) -> None:
    if do.exhaust(do.this) and do.remove(do.choose_dice(do.my_dice, 2, 2, valid=_is_a_pair)):
        do.deal_indirect(4, do.opponent())


def _in_jangos_holsters(do: Do, other: Card) -> bool:
    return is_on(do, "Jango Fett") and other.host is do.host and other.titled(do.this.title)


@card(
    "RES 42",
    "Redeploy. While it is on Jango Fett, your copies are non-unique and take up none of his "
    "upgrade limit. After you play it, you may remove a Yellow die of yours to gain 1 resource.",
    REDEPLOY,
    non_unique_on("Jango Fett"),
    sets(stats.COUNTS_TOWARD_LIMIT, False, _in_jangos_holsters),
)
@after(Played, when.you_play_this)
def jango_fetts_westar_34(do: Do, _: Played) -> None:
    if do.remove(do.may_choose(do.my_dice.that("yellow"))):
        do.gain(1)


def _covering_shot(do: Do) -> None:
    do.deal_to_one(2)
    do.give_shields(do.choose(do.characters), 1)


def _disarming_shot(do: Do) -> None:
    do.deal_to_one(1)
    remove_one(do, other_dice(do, do.dice))


projectile_rifle = card(
    "RES 43",
    "Redeploy. Special: deal a character 3 unblockable damage. Special: deal a character 2 damage, "
    "and give 1 shield to a character. Special: deal a character 1 damage, and remove any die.",
    REDEPLOY,
    special(lambda do: do.deal_to_one(3, unblockable=True)),
    special(_covering_shot),
    special(_disarming_shot),
)


def _recall_a_lesson(do: Do, _: Event) -> None:
    if do.may():
        if do.either("roll this die", "spend 1 to roll an ability die"):
            roll_die_of(do, do.this)
        elif do.spend(1) and do.host:
            roll_one(do, do.host.upgrades.that("ability").dice.on_card)


consular_teachings = card(
    "RES 54",
    "Redeploy. After you play it, or it moves to a character, you may either roll in its die, or "
    "spend 1 resource to roll in the die of an ability on its character.",
    REDEPLOY,
    after(Played, when.you_play_this)(_recall_a_lesson),
    after(Moved, when.this_card, lambda _, move: move.host.is_character)(_recall_a_lesson),
)


@card(
    "RES 55",
    "Blue character only. Special: take 2 shields off an opponent's character, and deal any "
    "character 2 unblockable damage. If it is on Yaddle, you may exhaust it to draw a card.",
    only_on("blue"),
)
@special
def morichro(do: Do) -> None:
    do.remove_shields(do.choose(do.their_characters), 2)
    deal_two_unblockable(do)
    if do.may_exhaust(is_on(do, "Yaddle")):
        do.draw()


@card(
    "RES 56",
    "Its character has Guardian. After you deal that character damage, you may exhaust this to "
    "give it 1 shield.",
    grants_keyword("guardian", is_attached_character),
)
@after(Dealt, when.by_you, when.attached_character)
def obi_wans_teachings(do: Do, hit: Dealt) -> None:
    if do.may_exhaust():
        do.give_shields(hit.card, 1)


@card(
    "RES 57",
    "Special: either deal a character 1 unblockable damage, or turn a trooper die of yours to any "
    "side and resolve it.",
)
@special
def shaak_tis_lightsaber(do: Do) -> None:
    if do.either("deal 1 unblockable damage", "turn and resolve a trooper die"):
        do.deal_to_one(1, unblockable=True)
    else:
        do.resolve(turn_one(do, other_dice(do, do.my_dice.that("trooper"))))


dc_17m_blaster_rifle = card(
    "RES 69",
    "Redeploy. Its die has 1 more value while every character of yours is Red.",
    REDEPLOY,
    adds(
        stats.VALUE, 1, lambda do, die: die.card is do.this and not do.my_characters.without("red")
    ),
)


@card(
    "RES 83",
    "Its character has 1 more health. Before you resolve its die, add 1 to the value if an "
    "opponent's pool has a die that shows damage.",
    adds(stats.HEALTH, 1, is_attached_character),
)
@before(Resolved, when.by_you, when.this_die).each_die
def courage(do: Do, way: Resolved) -> None:
    if do.their_dice.showing(*DAMAGE):
        way.bonus += 1


@card(
    "RES 84",
    "Redeploy. Its character is a partisan with room for 1 more upgrade. After you play a hero "
    "card, you must exhaust it to heal any character by 1.",
    REDEPLOY,
    grants_trait("partisan", is_attached_character),
    adds(stats.UPGRADE_LIMIT, 1, is_attached_character),
)
@after(Played, when.you_play("hero"))
def nemiks_manifesto(do: Do, _: Played) -> None:
    if do.exhaust(do.this):
        do.heal(do.choose(do.characters), 1)


partisan_rifle = card(
    "RES 85",
    "Redeploy. It has 1 resource on it as it enters play. Action: remove 1 resource from it to "
    "resolve its die at 1 more.",
    REDEPLOY,
    EntersWith(resources=1),
    action(lambda do: spend_from_this(do, 1) and do.resolve_one(do.this_dice, bonus=1)),
)


@card(
    "RES 91",
    "Blue character only. Special: choose a die of an opponent's, which they must resolve at 1 "
    "less. Resolve a die of yours at 1 more.",
    only_on("blue"),
)
@special
def battle_meditation(do: Do) -> None:
    if die := do.choose(other_dice(do, do.their_dice)):
        do.acting(die.controller).resolve(die, bonus=-1)
    do.resolve_one(do.my_dice, bonus=1)


@card(
    "RES 92",
    "After you resolve a character die of its character, if that is Count Dooku, you may exhaust "
    "this to deal an opponent 1 indirect damage.",
)
@after(Resolved, when.by_you, when.attached_characters_die)
def count_dookus_lightsaber(do: Do, _: Resolved) -> None:
    if do.may_exhaust(is_on(do, "Count Dooku")):
        do.deal_indirect(1, do.opponent())


@card(
    "RES 99",
    "Modify vehicle support. After an opponent activates a character, you must exhaust this to "
    "deal that character 1 damage.",
    *modify("vehicle", "support"),
)
@after(Activated, when.opponent_activates("character"))
def automated_turret(do: Do, activation: Activated) -> None:
    if do.exhaust(do.this):
        do.deal(activation.card, 1)


@card(
    "RES 100",
    "Its character is a leader. After you activate that character, you may both activate a Red "
    "support of yours and turn a trooper or vehicle die to a value of 1.",
    grants_trait("leader", is_attached_character),
)
@after(Activated, when.you_activate_attached)
def commander(do: Do, _: Activated) -> None:
    supports = do.activatable(do.my_cards.that("red", "support"))
    if do.may(supports or turnable(do, do.dice.any_of("vehicle", "trooper"), value=1)):
        activate_one(do, supports)
        turn_one(do, do.dice.any_of("vehicle", "trooper"), value=1)


bryar_pistol = card(
    "RES 108",
    "Redeploy. Action: exhaust it to resolve a die of yours, with any cost that it shows 1 less.",
    REDEPLOY,
    action(lambda do: do.exhaust(do.this) and do.resolve_one(do.my_dice, discount=1)),
)


def _issued_to_a_squad(do: Do, pair: tuple[Card, Card]) -> bool:
    upgrade, host = pair
    return upgrade is do.this and host.has("trooper", "support")


_A_NON_UNIQUE_CHARACTER = frozenset[Trait](["character", "non-unique"])


@card(
    "RES 114",
    "You may play it on, or move it to, a trooper support, which counts for that as a non-unique "
    "character with room for 1 upgrade. Power action: move it to a trooper of yours.",
    works_from(sets(stats.STANDS_IN, _A_NON_UNIQUE_CHARACTER, _issued_to_a_squad), *ANYWHERE),
    sets(stats.UPGRADE_LIMIT, 1, lambda do, host: is_host(do, host) and host.has("support")),
)
@power_action
def blaster_rifle(do: Do) -> None:
    troopers = do.hosts_for(do.this).of(do.you).that("trooper")
    do.move(do.this, do.choose(troopers.other_than(do.host)))


@card(
    "RES 115",
    "Modify vehicle support. Action: remove a die of that vehicle, or of an upgrade on it, to deal "
    "1 damage to every character of one opponent.",
    *modify("vehicle", "support"),
)
@action
def cluster_missiles(do: Do) -> None:
    if do.host and do.remove(do.choose(do.host.all_dice.in_pool)):
        do.deal(do.opponent().characters, 1)


@card(
    "RES 116",
    "Modify vehicle support. After you activate its vehicle, you may exhaust this to reroll any "
    "upgrade or vehicle die.",
    *modify("vehicle", "support"),
)
@after(Activated, when.by_you, when.attached_card)
def heavy_laser_cannon(do: Do, _: Activated) -> None:
    dice = do.dice.any_of("vehicle", "upgrade")
    if do.may_exhaust(dice):
        reroll_one(do, dice)


resilience = card(
    "RES 117",
    "Only on a character of 18 or more points. Its character has Resilience, and an upgrade limit "
    "that is 1 higher.",
    only_on(where=lambda _, host: host.points >= 18),
    adds(stats.UPGRADE_LIMIT, 1, is_attached_character),
    grants_keyword("resilience", is_attached_character),
)
