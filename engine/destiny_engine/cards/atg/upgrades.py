"""Across the Galaxy upgrades."""

from destiny_engine.dsl import (
    DAMAGE,
    REDEPLOY,
    Activated,
    Cards,
    Dealt,
    Dice,
    Die,
    Do,
    Played,
    Removed,
    Resolved,
    Rolled,
    ShieldsRemoved,
    Taken,
    action,
    adds,
    after,
    cannot,
    card,
    character_dice,
    exhaust_and_spend,
    extra_action_next_turn,
    instead,
    is_attached_character,
    is_on,
    may_deal_one_indirect,
    may_draw,
    may_resolve_this_die,
    may_roll_this_die,
    modify,
    ongoing,
    only_on,
    pick_this_die,
    power_action,
    redeploys_on,
    remove_one,
    roll_one,
    rollable,
    special,
    stats,
    turn_one,
    when,
)


@card(
    "AtG 14",
    "After you resolve a character die of its bearer's that shows damage, you may deal any "
    "character 1 damage.",
)
@after(
    Resolved, when.by_you, when.attached_characters_die, lambda do, way: way.symbol in DAMAGE
).each_die
def bloodlust(do: Do, _: Resolved) -> None:
    if do.may():
        do.deal_to_one(1)


def _wounds_a_character(do: Do, damage: Taken) -> bool:
    return when.from_this_die(do, damage) and damage.card.is_character


@card(
    "AtG 15",
    "After its die makes a character take damage, reroll as many as you like of the character dice "
    "and upgrade dice of that character.",
)
@after(Taken, _wounds_a_character)
def chain_sickle(do: Do, damage: Taken) -> None:
    do.reroll(do.choose_dice(damage.card.all_dice.in_pool))


@card(
    "AtG 16",
    "After you resolve its die, you may spend 1 resource to roll in a character die of its "
    "bearer's. Then, if the bearer is Darth Vader, deal any character 1 damage.",
)
@after(Resolved, when.by_you, when.this_die).each_die
def darth_vaders_lightsaber(do: Do, _: Resolved) -> None:
    dice = rollable(do, do.character.dice) if do.character else Dice()
    paid = do.may(do.can_spend(1), leads_to=dice) and do.spend(1)
    if paid and roll_one(do, dice) and is_on(do, "Darth Vader"):
        do.deal_to_one(1)


def _rerolls_character_die(do: Do, roll: Rolled) -> bool:
    return roll.reroll and roll.author is do.you and roll.die.has("character")


@card(
    "AtG 17",
    "After a card effect of yours rerolls any character dice, one or several at once, you may "
    "reroll its die.",
)
@after(Rolled, when.card_effect, _rerolls_character_die).one_or_more
def energy_bow(do: Do, _: list[Rolled]) -> None:
    if do.may(do.this_dice):
        do.reroll(pick_this_die(do, do.this_dice))


@card(
    "AtG 34",
    "Special: look at an opponent's hand and discard the card of your choice. In their next turn "
    "this round, they may take one additional action.",
)
@special
def inferno_squad_id10_seeker_droid(do: Do) -> None:
    opponent = do.opponent()
    do.discard(do.choose(do.look_at(opponent.hand)))
    extra_action_next_turn(do, opponent)


@card(
    "AtG 50",
    "Yellow character only. Redeploy. After you play it, you may activate its bearer.",
    only_on("yellow"),
    REDEPLOY,
)
@after(Played, when.you_play_this)
def donderbus_blaster_pistol(do: Do, _: Played) -> None:
    if do.may(do.character and do.character.ready):
        do.activate(do.character)


@card(
    "AtG 51",
    "After its die makes a character take damage, you may remove a character die of theirs.",
)
@after(Taken, _wounds_a_character)
def grappling_boa(do: Do, damage: Taken) -> None:
    do.remove(do.may_choose(damage.card.dice.in_pool))


def _may_drain_one(do: Do, _: Played) -> None:
    if do.may():
        do.lose(1, do.opponent())


@card(
    "AtG 52",
    "After you play it on Tobias Beckett, you may make an opponent lose 1 resource. Special: deal "
    "an opponent's character 2 damage, or 3 instead if that opponent is out of resources.",
    after(Played, when.you_play_this, lambda do, _: is_on(do, "Tobias Beckett"))(_may_drain_one),
)
@special
def tobias_becketts_rifle(do: Do) -> None:
    if target := do.choose_to_damage(do.their_cards):
        do.deal(target, 2 if target.controller.resources else 3)


@card(
    "AtG 53",
    "Each character die of its bearer's that shows damage is worth 1 more per defeated character "
    "of yours.",
)
@ongoing(stats.VALUE)
def vow_of_vengeance(do: Do, die: Die, value: int) -> int:
    avenging = die in character_dice(do) and die.symbol in DAMAGE
    return value + len(do.you.defeated) if avenging else value


counterstroke = card(
    "AtG 68",
    "Blue character only. After an opponent deals its bearer damage, you may resolve its die for 1 "
    "more.",
    only_on("blue", "character"),
    after(Dealt, when.attached_character, when.by_opponent)(
        lambda do, _: may_resolve_this_die(do, bonus=1)
    ),
)


@card(
    "AtG 70",
    "Power action: turn a die of yours to a side with both the symbol and the value that this "
    "card's die shows.",
)
@power_action
def pillio_star_compass(do: Do) -> None:
    if compass := pick_this_die(do, do.this_dice):
        turn_one(do, do.my_dice, compass.symbol, value=compass.value)


@card(
    "AtG 71",
    "After its bearer has any shields removed, you may exhaust this to give them 1 shield. Then, "
    "if the bearer is Qui-Gon Jinn, you may draw a card.",
)
@after(ShieldsRemoved, when.attached_character)
def qui_gon_jinns_lightsaber(do: Do, event: ShieldsRemoved) -> None:
    restored = do.may_exhaust() and do.give_shields(event.card, 1)
    if restored and do.may(event.card.titled("Qui-Gon Jinn")):
        do.draw()


@card(
    "AtG 87",
    "Redeploy. After you activate its bearer, you may either reroll its die or discard any deck's "
    "top card. Whether or not you do, if it is on Jyn Erso, reroll as many of her character dice "
    "as you like.",
    REDEPLOY,
)
@after(Activated, when.you_activate_attached)
def jyn_ersos_blaster(do: Do, _: Activated) -> None:
    if do.may():
        if do.either("reroll this die", "discard the top card of a deck"):
            do.reroll(pick_this_die(do, do.this_dice))
        else:
            do.discard_top(1, do.player())
    if is_on(do, "Jyn Erso"):
        do.reroll(do.choose_dice(character_dice(do)))


@card(
    "AtG 88",
    "Modify vehicle support. Action: exhaust this and spend 2 resources to ready its vehicle.",
    *modify("vehicle", "support"),
)
@action
def r2_astromech(do: Do) -> None:
    if exhaust_and_spend(do, 2):
        do.ready(do.host if do.host and do.host.has("vehicle") else None)


@card(
    "AtG 105",
    "Yellow character only. Before any character would be dealt damage, you may exhaust this to "
    "deal its bearer that amount instead.",
    only_on("yellow", "character"),
)
@instead(Dealt, lambda do, hit: hit.card.is_character)
def decoy(do: Do, hit: Dealt) -> None:
    if do.may_exhaust(do.character):
        hit.cancel()
        do.deal(do.character, hit.amount)


energy_pike = card(
    "AtG 106",
    "Special: deal a character 1 damage per resource that you have, but no more than 3.",
    special(lambda do: do.deal_to_one(min(3, do.you.resources))),
)


@card(
    "AtG 107",
    "After you play a card with Ambush, you may move this to another character of yours. Its die "
    "goes back to it.",
)
@after(Played, when.by_you, lambda do, play: play.ambush)
def token_of_affection(do: Do, _: Played) -> None:
    do.move(do.this, do.may_choose(do.my_characters.other_than(do.this.host), do.this.in_play))


@card(
    "AtG 118",
    "Blue character only. Special: either deal a character 2 damage, or return any support in play "
    "with a cost of up to 3 to its owner's hand.",
    only_on("blue", "character"),
)
@special
def force_lift(do: Do) -> None:
    if do.either("deal 2 damage", "return a support"):
        do.deal_to_one(2)
    else:
        do.return_to_hand(do.choose(do.cards.that("support").costing(most=3)))


@card(
    "AtG 119",
    "Blue character only. Special: discard from play any equipment or weapon whose cost is at most "
    "your pool's count of Blue ability dice, this one included.",
    only_on("blue", "character"),
)
@special
def shatterpoint(do: Do) -> None:
    # An opponent's die is resolved as if it were in your pool.
    pool = do.my_dice.plus([do.die] if do.die else [])
    most = len(pool.that("blue", "ability"))
    do.discard(do.choose(do.cards.any_of("equipment", "weapon").costing(most=most)))


treasured_lightsaber = card(
    "AtG 120",
    "After you play it, you may draw a card. Special: deal a character 2 unblockable damage, or 3 "
    "instead if you hold at least 5 cards.",
    after(Played, when.you_play_this)(may_draw),
    special(lambda do: do.deal_to_one(3 if len(do.hand) >= 5 else 2, unblockable=True)),
)


dorsal_turret = card(
    "AtG 131",
    "Modify vehicle support. After you play it, you may roll in its die.",
    *modify("vehicle", "support"),
    after(Played, when.you_play_this)(may_roll_this_die),
)


handheld_cannon = card(
    "AtG 132",
    "Its bearer's upgrade limit is 1 lower.",
    adds(stats.UPGRADE_LIMIT, -1, is_attached_character),
)


def _is_covered(do: Do, removal: Removed) -> object:
    return do.this_dice.of(do.you) and removal.die.card is do.host and removal.die.has("support")


triple_laser_turret = card(
    "AtG 133",
    "Modify vehicle support. No opponent can remove the die of the support that it is on while its "
    "own die is in your pool.",
    *modify("vehicle", "support"),
    cannot(Removed, when.by_opponent, _is_covered),
)


def _attached_support(do: Do) -> Cards:
    """None for a mod that is on a character."""
    return do.cards.that("support").where(lambda each: each is do.host)


@card(
    "AtG 146",
    "Modify vehicle support. After you play it, you may activate the support that it is on. Then "
    "you may reroll any die.",
    *modify("vehicle", "support"),
)
@after(Played, when.you_play_this)
def arc_caster(do: Do, _: Played) -> None:
    support = do.activatable(_attached_support(do))
    if do.may(support) and do.activate(support):
        do.reroll(do.may_choose(do.dice))


@card(
    "AtG 147",
    "It has Redeploy while on a neutral character. Special: deal an opponent 2 indirect damage. "
    "Then deal any character 1 damage.",
    redeploys_on("neutral"),
)
@special
def black_sun_blaster_pistol(do: Do) -> None:
    if sum(hit.amount for hit in do.deal_indirect(2, do.opponent())) >= 2:
        do.deal_to_one(1)


@card(
    "AtG 148",
    "Yellow character only. Action: if its die shows melee damage, resolve it as indirect damage "
    "for 1 more.",
    only_on("yellow", "character"),
)
@action
def flame_projector(do: Do) -> None:
    dice = do.resolvable(do.this_dice.showing("melee"), as_if="indirect", bonus=1)
    do.resolve(pick_this_die(do, dice), as_if="indirect", bonus=1)


def _you_activate_its_support(do: Do, activation: Activated) -> bool:
    return when.attached_card(do, activation) and when.you_activate("support")(do, activation)


laser_cannon = card(
    "AtG 152",
    "Modify vehicle support. After you activate the support that it is on, you may deal an "
    "opponent 1 indirect damage.",
    *modify("vehicle", "support"),
    after(Activated, _you_activate_its_support)(may_deal_one_indirect),
)


@card(
    "AtG 153",
    "Modify vehicle support. After you activate the support that it is on, you may spend 1 "
    "resource to remove any die that shows damage.",
    *modify("vehicle", "support"),
)
@after(Activated, _you_activate_its_support)
def systems_gauge(do: Do, _: Activated) -> None:
    if do.may(do.can_spend(1), leads_to=do.dice.showing(*DAMAGE)) and do.spend(1):
        remove_one(do, do.dice.showing(*DAMAGE))


@card(
    "AtG 154",
    "Modify vehicle support. Action: exhaust this to turn the die of the support that it is on to "
    "any side.",
    *modify("vehicle", "support"),
)
@action
def targeting_astromech(do: Do) -> None:
    if do.exhaust(do.this):
        turn_one(do, _attached_support(do).dice)
