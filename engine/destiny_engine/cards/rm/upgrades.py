"""Redemption upgrades."""

from destiny_engine.dsl import (
    REDEPLOY,
    Card,
    Cards,
    Dealt,
    Dice,
    Die,
    Do,
    Effect,
    Event,
    Limit,
    Moved,
    Played,
    Resolved,
    Rolled,
    adds,
    after,
    before,
    card,
    carry_out,
    deal_two_unblockable,
    die_costs_less,
    is_attached_character,
    needs_spotted,
    ongoing,
    only_if,
    only_on,
    other_dice,
    printed,
    redeploys_on,
    remove_one,
    share_a_subtype,
    special,
    stats,
    turn_one,
    when,
)


@card(
    "RM 25",
    "After its die deals a character damage, you may remove a character die or upgrade die of that "
    "character.",
)
@after(Dealt, when.from_this_die, lambda do, hit: hit.card.is_character)
def electrohammer(do: Do, hit: Dealt) -> None:
    do.remove(do.may_choose(hit.card.all_dice.in_pool))


@card(
    "RM 47",
    "Blue character only. Special: deal a character of yours 1 damage to heal any other character "
    "of 2 damage.",
    only_on("blue"),
)
@special
def force_heal(do: Do) -> None:
    donor = do.choose_to_damage(do.my_cards)
    if do.deal(donor, 1):
        do.heal(do.choose(do.characters.other_than(donor)), 2)


def _draw_on_shields(do: Do, way: Resolved) -> None:
    if do.character:
        way.bonus += do.character.shields


leia_organas_lightsaber = card(
    "RM 48",
    "Before you resolve its die, that die's value goes up by 1 for each shield on attached "
    "character. It has Redeploy while on Leia Organa.",
    before(Resolved, when.by_you, when.this_die).each_die(_draw_on_shields),
    redeploys_on(titled="Leia Organa"),
)


def _press_advantage(do: Do) -> None:
    do.resolve_one(do.my_dice.that("red").other_than(do.die), bonus=1)
    remove_one(do, do.their_dice)


def _pay_to_heal(do: Do, _: Played) -> None:
    if do.may_spend(1):
        do.heal(do.character, 2)


veteran_of_war = card(
    "RM 62",
    "Unique Red character only. After you play it, you may spend 1 resource to heal attached "
    "character of 2 damage. Special: resolve a Red die of yours with its value increased by 1. "
    "Either way, remove a die of an opponent's.",
    only_on("unique", "red"),
    after(Played, when.you_play_this)(_pay_to_heal),
    special(_press_advantage),
)


veteran_of_war_as_printed = printed(
    "RM 62",
    "Unique Red character only. After you play it, heal attached character of 2 damage. Special: "
    "resolve a Red die of yours with its value increased by 1. Either way, remove a die of an "
    "opponent's.",
    only_on("unique", "red"),
    after(Played, when.you_play_this)(lambda do, _: do.heal(do.character, 2)),
    special(_press_advantage),
)


@card(
    "RM 76",
    "Play only if you spot a Blue character. Special: do two different ones of these: deal any "
    "character 1 damage; heal any character of 1 damage; turn any die to a non-special side.",
    needs_spotted("blue", "character"),
)
@special
def force_valor(do: Do) -> None:
    def turn_a_die(do: Do) -> None:
        turn_one(do, other_dice(do, do.dice), where=lambda side: side.symbol != "special")

    options: dict[str, Effect] = {
        "deal 1 damage": lambda do: do.deal_to_one(1),
        "heal 1 damage": lambda do: do.heal(do.choose(do.characters), 1),
        "turn a die": turn_a_die,
    }
    carry_out(do, options, 2)


def _dual_wielded(do: Do, way: Resolved) -> Dice:
    weapons = do.character.upgrades.that("weapon") if do.character else Cards()
    return way.dice.where(lambda die: len(weapons) >= 2 and die.card in weapons)


@card(
    "RM 77",
    "Blue character only. Limit 1 form per character. Attached character's upgrade limit is 2 "
    "higher. Before you resolve one of its weapon dice, add 1 to that die's value if it has 2 or "
    "more weapons.",
    only_on("blue"),
    Limit(1, "form"),
    adds(stats.UPGRADE_LIMIT, 2, is_attached_character),
)
@before(Resolved, when.by_you, _dual_wielded).each_die
def jarkai(do: Do, way: Resolved) -> None:
    way.bonus += 1


def _weight_the_tonfa(do: Do, _: Played) -> None:
    if do.this.in_play and do.may_spend(1):
        do.place(do.this, resources=1)


@card(
    "RM 78",
    "After you play it, you may spend 1 resource to put 1 resource on it. Its die's value is "
    "increased by 1 for each resource on it.",
    after(Played, when.you_play_this)(_weight_the_tonfa),
)
@ongoing(stats.VALUE)
def lightsaber_tonfa(do: Do, die: Die, value: int) -> int:
    return value + do.this.resources if die.card is do.this else value


def _mend_or_strike(do: Do, _: Event) -> None:
    if do.character and do.character.has("hero"):
        do.heal(do.character, 1)
    if do.character and do.character.has("villain"):
        do.deal_to_one(1, do.their_cards)


quilloned_lightsaber = card(
    "RM 79",
    "Redeploy. After you play it, or after it moves to a character: on a hero character, heal that "
    "character of 1 damage; on a villain character, deal an opponent's character 1 damage.",
    REDEPLOY,
    after(Played, when.you_play_this)(_mend_or_strike),
    after(Moved, when.this_card)(_mend_or_strike),
)


def _swing_again(do: Do, roll: Rolled) -> None:
    if do.may(roll.die.pool):
        do.reroll(roll.die)


@card(
    "RM 86",
    "Redeploy. After you roll its die into your pool, you may reroll that die. Before you resolve "
    "its die, you may take 1 shield off an opponent's character.",
    REDEPLOY,
    after(Rolled, when.by_you, when.this_die, lambda do, roll: not roll.reroll)(_swing_again),
)
@before(Resolved, when.by_you, when.this_die).each_die
def security_baton(do: Do, _: Resolved) -> None:
    do.remove_shields(do.may_choose(do.their_characters.shielded), 1)


@card("RM 93", "Attached character has +1 health. A pirate or bounty hunter has +2 instead.")
@ongoing(stats.HEALTH)
def black_market_arm(do: Do, character: Card, health: int) -> int:
    if not is_attached_character(do, character):
        return health
    return health + (2 if character.has("pirate") or character.has("bounty hunter") else 1)


@card("RM 94", "Special: either gain 1 resource, or take 1 resource off any card but a plot.")
@special
def hustling(do: Do) -> None:
    if do.either("gain 1 resource", "remove a resource from a card"):
        do.gain(1)
    else:
        stocked = do.cards.without("plot").where(lambda each: each.resources)
        do.place(do.choose(stocked), resources=-1)


syndicate_electrostaff = card(
    "RM 95",
    "Play only if your team's characters all share a subtype. Resource costs are 1 less on "
    "attached character's character dice and upgrade dice.",
    only_if(lambda do: share_a_subtype(do.my_characters)),
    die_costs_less(
        lambda do: 1, lambda do, die: die.bearer and die.bearer is do.host, resources_only=True
    ),
)


mandalorian_executioner_vibro_ax = card(
    "RM 97",
    "Only on a character with 13 or more health. Redeploy. Special: deal any character 2 "
    "unblockable damage.",
    only_on(where=lambda do, host: host.health >= 13),
    REDEPLOY,
    special(deal_two_unblockable),
)
