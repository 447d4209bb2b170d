"""Spirit of Rebellion upgrades."""

from destiny_engine.dsl import (
    AMBUSH,
    REDEPLOY,
    Activated,
    Dealt,
    DieText,
    Discarded,
    Do,
    ModifiesAny,
    Resolved,
    Rolled,
    Taken,
    after,
    before,
    card,
    instead,
    is_host,
    only_on,
    printed,
    sets,
    special,
    stats,
    when,
)


@card("SoR 8", "Redeploy. When its die is rolled into your pool, you may reroll it.", REDEPLOY)
@after(Rolled, when.this_die, lambda do, roll: roll.pool is do.you and not roll.reroll)
def z6_riot_control_baton(do: Do, roll: Rolled) -> None:
    if do.may(roll.die.pool):
        do.reroll(roll.die)


@card(
    "SoR 14",
    "Blue character only. Special: deal 1 damage, and you may remove any blank die to have this "
    "one rerolled and kept.",
    only_on("blue"),
)
@special
def force_lightning(do: Do) -> None:
    do.deal_to_one(1)
    if do.remove(do.may_choose(do.dice.showing("blank"))):
        do.reroll_instead()


lure_of_power = card(
    "SoR 16", "Its plus sides add to a die of any symbol.", ModifiesAny(lambda do, die: True)
)


@card("SoR 23", "Whenever you roll its die, an opponent may pay you 1 resource to remove it.")
@after(Rolled, when.this_die, when.by_you)
def blackmail(do: Do, roll: Rolled) -> None:
    for opponent in map(do.acting, do.you.opponents):
        if opponent.may(roll.die.pool and opponent.you.resources) and do.take(1, opponent.you):
            opponent.remove(roll.die)


@card("SoR 24", "Ahead of a ranged hit of 2 or more on its bearer, it may exhaust for 1 shield.")
@before(Dealt, when.attached_character, lambda do, hit: hit.symbol == "ranged" and hit.amount >= 2)
def personal_shield(do: Do, hit: Dealt) -> None:
    if do.may_exhaust():
        do.give_shields(hit.card, 1)


def _make_unblockable(do: Do, way: Resolved) -> None:
    way.unblockable = True


vibroknife = card(
    "SoR 57",
    "Ambush. Nothing blocks the damage of its die, or of a die that it modifies.",
    AMBUSH,
    DieText(_make_unblockable),
)


def _melee_beside_this_die(do: Do, way: Resolved) -> bool:
    return way.symbol == "melee" and bool(do.this_dice.of(do.you))


vibroknife_as_printed = printed(
    "SoR 57",
    "Ambush. Nothing blocks your melee damage while its die is in your pool.",
    AMBUSH,
    before(Resolved, when.by_you, _melee_beside_this_die)(_make_unblockable),
)


@card("SoR 59", "Special: use the Claim ability of a set-aside battlefield.")
@special
def ascension_gun(do: Do) -> None:
    do.use_claim_ability(do.choose(do.spare_battlefields))


@card(
    "SoR 60",
    "Yellow character only. Special: put 1 damage on it, then an opponent loses a card off their "
    "deck for each damage there.",
    only_on("yellow"),
)
@special
def con_artist(do: Do) -> None:
    if do.this.in_play and do.place(do.this, damage=1):
        do.discard_top(do.this.damage, do.opponent())


@card("SoR 89", "You may give it up to block as much as 2 damage to its bearer.")
@before(Taken, when.attached_character)
def armor_plating(do: Do, damage: Taken) -> None:
    if do.may(not damage.unblockable, rule="unblockable.ignores-card-blocks"):
        damage.block(do.choose_some((1, 2), 1, 1, usual=[2])[0])
        do.discard(do.this)


training = card(
    "SoR 125",
    "For a non-unique Red character, who is elite while carrying it.",
    only_on("non-unique", "red"),
    sets(stats.ELITE, True, is_host),
)


@card(
    "SoR 135",
    "You may block a whole hit on its bearer with one card off your deck for each damage, and it "
    "is then discarded.",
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
    "You may discard it in place of its bearer's weapon, when a card effect would discard that.",
    instead(Discarded, when.card_effect, _neighbor, lambda do, event: event.card.has("weapon"))(
        _go_in_its_place
    ),
)


ammo_belt_as_printed = printed(
    "SoR 141",
    "You may discard it in place of any upgrade beside it, when a card effect would discard that.",
    instead(Discarded, when.card_effect, _neighbor)(_go_in_its_place),
)


@after(Activated, when.you_activate_attached)
def _quick_draw(do: Do, activation: Activated) -> None:
    do.resolve(do.may_choose(do.resolvable(activation.card.all_dice)))


fast_hands = card(
    "SoR 150",
    "Yellow character only. Activating its bearer lets you resolve one of their dice at once.",
    only_on("yellow"),
    _quick_draw,
)


fast_hands_as_printed = printed(
    "SoR 150",
    "For any character. Activating its bearer lets you resolve one of their dice at once.",
    _quick_draw,
)
