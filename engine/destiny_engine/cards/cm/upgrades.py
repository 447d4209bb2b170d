"""Covert Missions upgrades."""

from destiny_engine.dsl import (
    COLORS,
    DAMAGE,
    REDEPLOY,
    Card,
    Cards,
    Dealt,
    Dice,
    Do,
    EntersWith,
    Limit,
    Played,
    Removed,
    Resolved,
    Rolled,
    Taken,
    Trait,
    Turned,
    action,
    adds,
    after,
    before,
    card,
    character_dice,
    deal_two_to_two,
    discard_this_from_play,
    discarded_if,
    grants_keyword,
    grants_trait,
    is_attached_character,
    is_on,
    may_gain_one,
    may_roll_this_die,
    modify,
    ongoing,
    only_on,
    pick_this_die,
    power_action,
    refers_to,
    roll_die_of,
    rollable,
    special,
    stats,
    turn_one,
    when,
)


def _block_one(do: Do, damage: Taken) -> None:
    if do.may_exhaust(not damage.unblockable):
        damage.block(1)


@card(
    "CM 15",
    "Redeploy. Before its character takes damage, you may exhaust this to block 1 of it. After you "
    "play an ability on that character, you may ready this.",
    REDEPLOY,
    before(Taken, when.attached_character)(_block_one),
)
@after(Played, when.you_play("ability"), lambda do, play: play.host and play.host is do.character)
def ancient_sith_armor(do: Do, _: Played) -> None:
    if do.may(do.this.exhausted):
        do.ready(do.this)


death_field = card(
    "CM 16",
    "Blue character only. Action: exhaust this to roll its die into your pool. Special: deal 2 "
    "damage to every character of one opponent.",
    only_on("blue"),
    action(lambda do: do.exhaust(do.this) and roll_die_of(do, do.this)),
    special(lambda do: do.deal(do.opponent().characters, 2)),
)


def _ignite_second_blade(do: Do) -> None:
    spots = do.either("spot Pong Krell", "spend 1 resource")
    if do.spot().titled("Pong Krell") if spots else do.spend(1):
        do.roll_spare("CM 17")


pong_krells_lightsaber = card(
    "CM 17",
    "Power action: spot Pong Krell or spend 1 resource, to roll in a set-aside copy of its die. "
    "That die is set aside again after it is resolved or removed. Special: deal 2 damage to each "
    "of up to 2 characters.",
    power_action(_ignite_second_blade),
    special(deal_two_to_two),
    refers_to("CM 17"),
)


@card(
    "CM 18",
    "Sith character only. Special: reroll its die instead of removing it. You may exhaust "
    "this to use a special of its character, or of a Blue ability on that character.",
    only_on("sith"),
)
@special
def sith_lord(do: Do) -> None:
    do.reroll_instead()
    sith = Cards([do.character] if do.character else [])
    options = sith.plus(sith.upgrades.that("blue", "ability")).where(do.specials)
    if (teacher := do.may_choose(options, do.this.ready)) and do.exhaust(do.this):
        do.use_special(teacher)


@card(
    "CM 19",
    "Elite character only. After you play it from hand, you may pay for and play a set-aside copy "
    "of it.",
    only_on(where=lambda do, host: host.elite),
    refers_to("CM 19"),
)
@after(Played, when.you_play_this, lambda do, play: play.origin == "hand")
def vibro_arbir_blades(do: Do, _: Played) -> None:
    do.play_one(do.you.aside.printed_as("CM 19"), optional=True)


@card("CM 35", "After you play it on Commander Pyre, you may take the battlefield.")
@after(Played, when.you_play_this, lambda do, _: is_on(do, "Commander Pyre"))
def commander_pyres_blaster(do: Do, _: Played) -> None:
    if do.may():
        do.take_battlefield()


def _red_resource_dice(do: Do, event: Resolved | Removed) -> Dice:
    if isinstance(event, Resolved):
        dice, symbol = event.dice, event.symbol
    else:
        dice, symbol = Dice([event.die]), event.side.symbol
    return dice.that("red") if event.pool is do.you and symbol == "resource" else Dice()


def _requisition(do: Do, event: Resolved | Removed) -> None:
    spare = _red_resource_dice(do, event).where(lambda die: not die.card and not die.pool)
    dice = rollable(do, _red_resource_dice(do, event)).plus(spare)
    if do.may_exhaust(dice):
        do.roll(pick_this_die(do, dice))


director = card(
    "CM 36",
    "Leader character only. After you resolve or remove a Red die of yours that shows a resource, "
    "you may exhaust this to roll that die back into your pool.",
    only_on("leader"),
    after(Resolved, when.by_you, _red_resource_dice)(_requisition),
    after(Removed, when.by_you, _red_resource_dice)(_requisition),
)


@card(
    "CM 37",
    "It has Redeploy while on an elite character. After you play it on a non-unique character, you "
    "may gain 1 resource.",
    grants_keyword(
        "redeploy", lambda do, each: each is do.this and do.character and do.character.elite
    ),
)
@after(Played, when.you_play_this, lambda do, _: do.character and do.character.has("non-unique"))
def e_11d_blaster_rifle(do: Do, play: Played) -> None:
    may_gain_one(do, play)


def _may_act_again(do: Do, _: Played) -> None:
    if do.may():
        do.gain_actions(1)


@card(
    "CM 51",
    "After you play it on Boba Fett, you may gain 1 action. After you resolve its die, it is "
    "discarded from play unless you discard a card from hand.",
    after(Played, when.you_play_this, lambda do, _: is_on(do, "Boba Fett"))(_may_act_again),
)
@after(Resolved, when.by_you, when.this_die).each_die
def boba_fetts_wrist_laser(do: Do, _: Resolved) -> None:
    if do.this.in_play and not do.discard(do.may_choose(do.hand)):
        discard_this_from_play(do)


pyke_blaster = card(
    "CM 52",
    "It has Redeploy while its character has Guardian.",
    grants_keyword(
        "redeploy", lambda do, each: each is do.this and do.host and "guardian" in do.host.keywords
    ),
)


@card(
    "CM 67",
    "Redeploy. It is discarded from play if you control Rey's Lightsaber. After you play it, give "
    "1 shield to a character that is not yours. Then give any character 2 shields.",
    REDEPLOY,
    discarded_if(lambda do: do.my_cards.titled("Rey's Lightsaber")),
)
@after(Played, when.you_play_this)
def anakin_skywalkers_lightsaber(do: Do, _: Played) -> None:
    if do.give_shields(do.choose(do.characters.other_than(*do.my_characters)), 1):
        do.give_shields(do.choose(do.characters), 2)


@card(
    "CM 68",
    "After an opposing die is turned, you may turn this upgrade's die to any side. Then, if this "
    "is on Kanan Jarrus, you may exhaust it to turn a character die of his to any side.",
)
@after(Turned, lambda do, turn: turn.die in do.their_dice)
def kanan_jarrus_lightsaber(do: Do, _: Turned) -> None:
    if do.may(do.this_dice) and do.turn(pick_this_die(do, do.this_dice)):
        dice = character_dice(do) if is_on(do, "Kanan Jarrus") else Dice()
        if do.may_exhaust(dice):
            turn_one(do, dice)


padawan_braid = card(
    "CM 69",
    "Blue character only. Its character is an apprentice, and its upgrade limit is 1 higher.",
    only_on("blue"),
    grants_trait("apprentice", is_attached_character),
    adds(stats.UPGRADE_LIMIT, 1, is_attached_character),
)


@card("CM 87", "Its character has +3 health or, if a Wookiee, +4 instead.")
@ongoing(stats.HEALTH)
def fortitude(do: Do, other: Card, health: int) -> int:
    return health + (4 if other.has("wookiee") else 3) if other is do.character else health


@ongoing(stats.TRAITS, "set")
def _painted(do: Do, other: Card, traits: frozenset[Trait]) -> frozenset[Trait]:
    paint = [color for color in COLORS if other is do.host and color in do.this.notes]
    return traits.difference(COLORS).union(paint) if paint else traits


@card(
    "CM 101",
    "Modify vehicle support. After you play it, choose a color, which that vehicle and its die "
    "become. Then reroll up to 2 dice.",
    *modify("vehicle", "support"),
    _painted,
)
@after(Played, when.you_play_this)
def custom_paint_job(do: Do, _: Played) -> None:
    do.note(do.choose_word(COLORS))
    do.reroll(do.choose_dice(do.dice, 0, 2))


@card(
    "CM 114",
    "Blue character only. Limit 1 form per character. After you play it, you may roll its die "
    "into your pool. Special: deal a character 2 damage, and you may remove any die that shows "
    "damage.",
    only_on("blue"),
    Limit(1, "form"),
    after(Played, when.you_play_this)(may_roll_this_die),
)
@special
def shien_mastery(do: Do) -> None:
    do.deal_to_one(2)
    do.remove(do.may_choose(do.dice.showing(*DAMAGE)))


@card(
    "CM 115",
    "Blue character only. Special: deal a character 2 damage. You may discard this to play a Shien "
    "Mastery for free on its character, from your hand or your discard pile.",
    only_on("blue"),
)
@special
def shien_training(do: Do) -> None:
    do.deal_to_one(2)
    student = [do.host] if do.host and do.this.in_play else []
    forms = do.playable(
        do.playable_hand.plus(do.discard_pile).titled("Shien Mastery"), student, free=True
    )
    if (form := do.may_choose(forms)) and do.discard(do.this):
        do.play(form, student, free=True)


def _consult_the_plans(do: Do) -> None:
    if do.exhaust(do.this) and (plot := do.choose(do.my_cards.that("death star", "plot"))):
        if do.either("place 1 resource", "remove 2 shields"):
            do.place(plot, resources=1)
        else:
            do.remove_shields(plot, 2)


@card(
    "CM 126",
    "Action: exhaust it to put 1 resource on your Death Star plot or take 2 shields off that "
    "plot. After an opponent's effect deals damage to its character, that opponent may move it to "
    "a character of theirs.",
    action(_consult_the_plans),
)
@after(Dealt, when.attached_character, when.opponents_effect)
def death_star_plans(do: Do, event: Dealt) -> None:
    thief = do.acting(event.by.author)
    bearers = thief.my_characters.other_than(do.this.host)
    thief.move(do.this, thief.may_choose(bearers, do.this.in_play))


@card(
    "CM 127",
    "Modify vehicle support. After its die rolls a blank, that vehicle is discarded unless it has "
    "a pilot.",
    *modify("vehicle", "support"),
)
@after(Rolled, when.this_die_rolls("blank"))
def experimental_booster(do: Do, _: Rolled) -> None:
    if do.host and do.host in do.cards.that("vehicle") and not do.host.pilots:
        do.discard(do.host)


licensed_to_fly = card(
    "CM 128",
    "Its character is a pilot, and has Piloting.",
    grants_trait("pilot", is_attached_character),
    grants_keyword("piloting", is_attached_character),
)


@card(
    "CM 145",
    "Special: spend the cost of an opponent's weapon or equipment upgrade in play, to move it to "
    "this card's character. Then spot a scavenger to roll the die of that upgrade into your pool.",
)
@special
def magna_glove(do: Do) -> None:
    gear = do.their_cards.that("upgrade").any_of("equipment", "weapon")
    loot = do.choose(gear.where(lambda each: do.can_spend(each.cost)))
    if loot and do.spend(loot.cost) and do.move(loot, do.character) and do.spot("scavenger"):
        roll_die_of(do, loot)


@card(
    "CM 146",
    "It enters play with 1 resource. Special: put 1 resource on it. Then deal an opponent 1 "
    "indirect damage for each resource on it.",
    EntersWith(resources=1),
)
@special
def z_6_jetpack(do: Do) -> None:
    if do.place(do.this, resources=1):
        do.deal_indirect(do.this.resources, do.opponent())
