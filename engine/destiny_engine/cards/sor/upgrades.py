"""Spirit of Rebellion upgrades."""

from destiny_engine.dsl import (
    AMBUSH,
    REDEPLOY,
    UNBLOCKABLE,
    Activated,
    Dealt,
    Discarded,
    Do,
    ModifiesAny,
    Resolved,
    Rolled,
    Taken,
    action,
    after,
    before,
    card,
    deal_two_to_two,
    deal_two_unblockable,
    instead,
    is_host,
    lends_shields,
    needs_spotted,
    only_on,
    other_dice,
    printed,
    remove_one,
    remove_this_die,
    sets,
    special,
    stats,
    turn_one,
    turn_some,
    turnable,
    when,
)


@card(
    "SoR 6",
    "Red character only. Action: remove its die to turn a character die or upgrade die of "
    "attached character to a side that shows ranged damage or a resource.",
    only_on("red"),
)
@action
def imperial_discipline(do: Do) -> None:
    if remove_this_die(do) and do.character:
        turn_one(do, do.character.all_dice, "ranged", "resource")


@card("SoR 7", "Special: remove a die of an opponent's that shows a resource cost.")
@special
def dt_29_heavy_blaster_pistol(do: Do) -> None:
    remove_one(do, other_dice(do, do.their_dice).where(lambda die: die.side.cost))


@card(
    "SoR 8", "Redeploy. After you roll its die into your pool, you may reroll that die.", REDEPLOY
)
@after(Rolled, when.this_die, lambda do, roll: roll.pool is do.you and not roll.reroll)
def z6_riot_control_baton(do: Do, roll: Rolled) -> None:
    if do.may(roll.die.pool):
        do.reroll(roll.die)


@card(
    "SoR 14",
    "Blue character only. Special: deal a character 1 damage. You may remove any die that shows a "
    "blank to reroll this die, instead of its leaving your pool.",
    only_on("blue"),
)
@special
def force_lightning(do: Do) -> None:
    do.deal_to_one(1)
    if do.remove(do.may_choose(do.dice.showing("blank"))):
        do.reroll_instead()


@card("SoR 15", "Action: remove its die to give 1 shield to a character it is not attached to.")
@action
def lightsaber_pike(do: Do) -> None:
    if remove_this_die(do):
        do.give_shields(do.choose(do.characters.other_than(do.host)), 1)


lure_of_power = card(
    "SoR 16", "Its plus sides may modify a die of any symbol.", ModifiesAny(lambda do, die: True)
)


@card(
    "SoR 23", "After you roll its die, any opponent may remove that die by giving you 1 resource."
)
@after(Rolled, when.this_die, when.by_you)
def blackmail(do: Do, roll: Rolled) -> None:
    for opponent in map(do.acting, do.you.opponents):
        if roll.die.pool and opponent.may_give(1, do.you):
            opponent.remove(roll.die)


@card(
    "SoR 24",
    "Before attached character is dealt at least 2 ranged damage, you may exhaust this to give it "
    "1 shield.",
)
@before(Dealt, when.attached_character, lambda do, hit: hit.symbol == "ranged" and hit.amount >= 2)
def personal_shield(do: Do, hit: Dealt) -> None:
    if do.may_exhaust():
        do.give_shields(hit.card, 1)


@card(
    "SoR 25",
    "Ambush. Before you resolve its die, you may spend 1 resource to add 1 to the die's value.",
    AMBUSH,
)
@before(Resolved, when.by_you, when.this_die).each_die
def vibroknucklers(do: Do, way: Resolved) -> None:
    spare = do.can_spend(1 + way.resources_due)
    if do.may(spare, rule="resources.currency") and do.spend(1):
        way.bonus += 1


def _shoot_and_take_cover(do: Do) -> None:
    do.deal_to_one(1)
    do.give_shields(do.character, 1)


a180_blaster = card(
    "SoR 32",
    "Special: deal a character 1 damage, and give 1 shield to attached character. Special: deal "
    "1 damage to every character of one opponent. Special: deal a character 2 unblockable damage.",
    special(_shoot_and_take_cover),
    special(lambda do: do.deal(do.opponent().characters, 1)),
    special(deal_two_unblockable),
)


@card(
    "SoR 39",
    "Special: deal a character 3 damage. Special: remove all of a character's shields, if it "
    "has any, then deal that character 2 damage.",
    special(lambda do: do.deal_to_one(3)),
)
@special
def handcrafted_light_bow(do: Do) -> None:
    target = do.choose(do.characters)
    if do.remove_shields(target):
        do.deal(target, 2)


@card(
    "SoR 40",
    "Blue character only. Special: heal a character of 1 damage, or spend 1 resource to heal a "
    "character of 2.",
    only_on("blue"),
)
@special
def force_heal(do: Do) -> None:
    if do.either("heal 1", "spend 1 resource to heal 2"):
        do.heal(do.choose(do.characters), 1)
    elif do.spend(1):
        do.heal(do.choose(do.characters), 2)


@card("SoR 41", "Action: remove its die to draw a card.")
@action
def journals_of_ben_kenobi(do: Do) -> None:
    if remove_this_die(do):
        do.draw()


@card(
    "SoR 48",
    "Redeploy. Special: up to 2 different characters are each dealt 1 unblockable damage.",
    REDEPLOY,
)
@special
def bowcaster(do: Do) -> None:
    do.deal(do.choose_cards(do.open_to(None), 0, 2), 1, unblockable=True)


@card(
    "SoR 49",
    "Special: heal attached character of 2 damage, or of 3 instead if you have no other "
    "character in play.",
)
@special
def lone_operative(do: Do) -> None:
    do.heal(do.character, 3 if do.my_characters == [do.character] else 2)


@card(
    "SoR 50",
    "To play it, spot a Yellow character. Special: look at the hand of an opponent, and discard "
    "an event of your choice from there.",
    needs_spotted("yellow", "character"),
)
@special
def mazs_goggles(do: Do) -> None:
    do.discard(do.choose(do.look_at(do.opponent().hand).that("event")))


rocket_launcher = card(
    "SoR 53",
    "Special: discard any player's vehicle from play. Special: up to 2 different characters are "
    "each dealt 2 damage.",
    special(lambda do: do.discard(do.choose(do.cards.that("vehicle")))),
    special(deal_two_to_two),
)


@card(
    "SoR 54",
    "Blue character only. Special: turn up to 2 dice of one opponent to any sides.",
    only_on("blue"),
)
@special
def force_push(do: Do) -> None:
    turn_some(do, other_dice(do, do.opponent().pool), 2)


force_speed = card(
    "SoR 55",
    "Blue character only. Special: you get up to 2 extra actions.",
    only_on("blue"),
    special(lambda do: do.gain_actions(2)),
)


@card(
    "SoR 56",
    "To play it, spot a Blue character. Action: remove a die of yours that shows melee damage and "
    "exhaust this to remove any die that shows melee damage.",
    needs_spotted("blue", "character"),
)
@action
def makashi_training(do: Do) -> None:
    if do.this.ready and remove_one(do, do.my_dice.showing("melee")) and do.exhaust(do.this):
        remove_one(do, do.dice.showing("melee"))


vibroknife = card(
    "SoR 57",
    "Ambush. Damage is unblockable if its die deals it, or a die that it modifies does.",
    AMBUSH,
    UNBLOCKABLE,
)


def _make_unblockable(do: Do, way: Resolved) -> None:
    way.unblockable = True


def _melee_beside_this_die(do: Do, way: Resolved) -> bool:
    return way.symbol == "melee" and bool(do.this_dice.of(do.you))


vibroknife_as_printed = printed(
    "SoR 57",
    "Ambush. Nothing blocks your melee damage while its die is in your pool.",
    AMBUSH,
    before(Resolved, when.by_you, _melee_beside_this_die)(_make_unblockable),
)


@card(
    "SoR 59",
    "Special: use the ability of a battlefield that was brought to the game and is not in use, as "
    "though you had just claimed it.",
)
@special
def ascension_gun(do: Do) -> None:
    do.use_claim_ability(do.choose(do.spare_battlefields))


@card(
    "SoR 60",
    "Yellow character only. Special: put 1 damage on it, then discard 1 card off the top of an "
    "opponent's deck for each damage on it.",
    only_on("yellow"),
)
@special
def con_artist(do: Do) -> None:
    if do.place(do.this, damage=1):
        do.discard_top(do.this.damage, do.opponent())


def _from_attached_characters_dice(do: Do, hit: Dealt) -> bool:
    way = hit.by.resolution
    # What a die costs in indirect damage is dealt by its player, and not by the die.
    if not way or not (hit.resolution or way.symbol == "special"):
        return False
    return any(die.bearer and die.bearer is do.host for die in way.dice)


@card(
    "SoR 79",
    "After a character die or upgrade die of attached character deals damage, you may exhaust "
    "this to turn any die to a blank.",
)
@after(Dealt, _from_attached_characters_dice).one_or_more
def now_i_am_the_master(do: Do, _: list[Dealt]) -> None:
    if do.may_exhaust(turnable(do, do.dice, "blank")):
        turn_one(do, do.dice, "blank")


@card(
    "SoR 89",
    "Before attached character takes damage, you may block 1 or 2 of it, then discard this from "
    "play.",
)
@before(Taken, when.attached_character)
def armor_plating(do: Do, damage: Taken) -> None:
    if do.may(not damage.unblockable, rule="unblockable.ignores-card-blocks"):
        damage.block(do.choose_some((1, 2), 1, 1, usual=[2])[0])
        do.discard(do.this)


@card(
    "SoR 99",
    "After you activate attached character, you may draw 1 card, then put a card from your hand "
    "under your deck.",
)
@after(Activated, when.you_activate_attached)
def tactical_aptitude(do: Do, _: Activated) -> None:
    if do.may() and do.draw():
        do.put_on_bottom(do.choose(do.hand))


protective_mentor = card(
    "SoR 108",
    "You may use the shields on attached character to block damage that any character is dealt.",
    lends_shields(lambda do: do.character),
)


@card(
    "SoR 118",
    "Yellow character only. After you activate attached character, you may move 1 damage onto it "
    "from another character. Shields do not block this.",
    only_on("yellow"),
)
@after(Activated, when.you_activate_attached)
def life_debt(do: Do, _: Activated) -> None:
    giver = do.may_choose(do.characters.damaged.other_than(do.character), do.character)
    do.move_damage(1, giver, do.character)


training = card(
    "SoR 125",
    "Non-unique Red character only. Attached character is elite, so it has a second die.",
    only_on("non-unique", "red"),
    sets(stats.ELITE, True, is_host),
)


@card(
    "SoR 126",
    "Red character only. After you activate any Red character, you may also activate attached "
    "character.",
    only_on("red"),
)
@after(Activated, when.you_activate("red", "character"))
def wingman(do: Do, _: Activated) -> None:
    if do.may(do.character and do.character.ready):
        do.activate(do.character)


@card(
    "SoR 135",
    "Before attached character takes damage, you may block all of it by discarding that many "
    "cards off the top of your deck, then discard this from play.",
)
@before(Taken, when.attached_character)
def force_illusion(do: Do, damage: Taken) -> None:
    able = do.deck and not damage.unblockable
    if do.may(able, rule="unblockable.ignores-card-blocks") and do.discard_top(damage.amount):
        damage.block(damage.amount)
        do.discard(do.this)


def _neighbor(do: Do, event: Discarded) -> bool:
    return do.host is not None and event.card in do.host.upgrades.other_than(do.this)


def _go_in_its_place(do: Do, event: Discarded) -> None:
    if do.may(do.this.in_play) and do.discard(do.this):
        event.cancel()


ammo_belt = card(
    "SoR 141",
    "Before a card effect would discard a weapon upgrade from attached character, you may discard "
    "this instead.",
    instead(Discarded, when.card_effect, _neighbor, lambda do, event: event.card.has("weapon"))(
        _go_in_its_place
    ),
)


ammo_belt_as_printed = printed(
    "SoR 141",
    "Before a card effect would discard another upgrade from attached character, you may discard "
    "this instead.",
    instead(Discarded, when.card_effect, _neighbor)(_go_in_its_place),
)


@after(Activated, when.you_activate_attached)
def _quick_draw(do: Do, activation: Activated) -> None:
    do.resolve(do.may_choose(do.resolvable(activation.card.all_dice)))


fast_hands = card(
    "SoR 150",
    "Yellow character only. After you activate its character, you may resolve one character die "
    "or upgrade die of that character.",
    only_on("yellow"),
    _quick_draw,
)


fast_hands_as_printed = printed(
    "SoR 150",
    "After you activate attached character, of any color, you may resolve one character die or "
    "upgrade die of that character.",
    _quick_draw,
)
