"""Display of Power upgrades."""

from destiny_engine.dsl import (
    DAMAGE,
    REDEPLOY,
    Activated,
    Dealt,
    Defeated,
    Do,
    ModifiesAny,
    Played,
    PowerActionUsed,
    Removed,
    Resolved,
    Rolled,
    Substitution,
    action,
    adds,
    after,
    before,
    card,
    discard_this_from_play,
    grants_trait,
    is_attached_character,
    is_on,
    may_resolve_this_die,
    only_on,
    pick_this_die,
    power_action,
    redeploys_on,
    resolves_as,
    roll_die_of,
    special,
    stats,
    when,
)


@card(
    "DoP 13",
    "It has Redeploy while on an Inquisitor. After you resolve its die for damage, exhaust it to "
    "roll that die back into your pool. Then you may resolve the die. If you do not, remove it.",
    redeploys_on("inquisitor"),
)
@after(Resolved, when.by_you, when.this_die_for_damage)
def double_bladed_lightsaber(do: Do, _: Resolved) -> None:
    if do.exhaust(do.this):
        for die in roll_die_of(do, do.this).items:
            if not do.may_resolve(die, again=True):
                do.remove(die)


def _is_own_die(do: Do, removal: Removed) -> bool:
    return when.this_die(do, removal) or when.attached_characters_die(do, removal)


@card(
    "DoP 14",
    "Blue character only. After an opponent removes its die or any character dice of the attached "
    "character, you may exhaust it to deal a character 1 damage for each of those dice.",
    only_on("blue"),
)
@after(Removed, when.by_opponent, _is_own_die).one_or_more
def force_retaliation(do: Do, removals: list[Removed]) -> None:
    if do.may_exhaust():
        do.deal_to_one(len(removals))


def _open_fire(do: Do, _: Activated) -> None:
    may_resolve_this_die(do, afterwards="reroll")


@card(
    "DoP 27",
    "Redeploy. After you activate the attached character, you may resolve this die, and reroll it "
    "instead of removing it. Special: deal a character 2 damage. Then you may deal another "
    "character 1 damage.",
    REDEPLOY,
    after(Activated, when.you_activate_attached)(_open_fire),
)
@special
def light_repeating_blaster(do: Do) -> None:
    first = do.choose_to_damage()
    if do.deal(first, 2):
        do.deal(do.may_choose(do.open_to(None).other_than(first)), 1)


@card(
    "DoP 28",
    "Red character only. Power action: deal an opponent 1 indirect damage for each different "
    "damage symbol that your dice show.",
    only_on("red"),
)
@power_action
def military_strategist(do: Do) -> None:
    do.deal_indirect(len(do.my_dice.showing(*DAMAGE).symbols), do.opponent())


@card(
    "DoP 41",
    "Special: deal a character 2 damage, or 2 unblockable instead if a die in an opponent's pool "
    "shows damage.",
)
@special
def dauntless(do: Do) -> None:
    do.deal_to_one(2, unblockable=bool(do.their_dice.showing(*DAMAGE)))


def _fan_the_flames(do: Do, way: Resolved) -> None:
    way.bonus += 1


@card(
    "DoP 42",
    "You may resolve its damage sides as indirect damage, for 1 more. Special: discard from play "
    "an upgrade, downgrade or support that has a copy in any discard pile. Then discard this "
    "upgrade.",
    Substitution(lambda do, die: die.card is do.this, DAMAGE, "indirect", shape=_fan_the_flames),
)
@special
def vambrace_flame_thrower(do: Do) -> None:
    titles = [each.title for player in do.players for each in player.discard_pile]
    if do.discard(do.choose(do.cards.any_of("upgrade", "downgrade", "support").titled(*titles))):
        discard_this_from_play(do)


jedi_cloak = card(
    "DoP 53",
    "The attached character's upgrade limit is 1 higher. After you play it, that character gets 1 "
    "shield.",
    adds(stats.UPGRADE_LIMIT, 1, is_attached_character),
    after(Played, when.you_play_this)(lambda do, _: do.give_shields(do.character, 1)),
)


lukes_teachings = card(
    "DoP 54",
    "Blue character only. After you activate the attached character, draw a card. You may resolve "
    "its shield sides as melee damage.",
    only_on("blue"),
    after(Activated, when.you_activate_attached)(lambda do, _: do.draw()),
    resolves_as("melee", "shield"),
)


@card(
    "DoP 55",
    "Redeploy. After you resolve its die, if it is on Obi-Wan Kenobi, you may exhaust it to heal a "
    "character by 1.",
    REDEPLOY,
)
@after(Resolved, when.by_you, when.this_die)
def obi_wan_kenobis_lightsaber(do: Do, _: Resolved) -> None:
    if do.may_exhaust(is_on(do, "Obi-Wan Kenobi")):
        do.heal(do.choose(do.characters), 1)


@card(
    "DoP 67",
    "After you use the attached character's power action, you may exhaust it to give that "
    "character 1 shield. On Aayla Secura, it deals an opponent 1 indirect damage instead.",
)
@after(PowerActionUsed, when.by_you, when.attached_character)
def aayla_securas_lightsaber(do: Do, _: PowerActionUsed) -> None:
    if do.may_exhaust():
        if is_on(do, "Aayla Secura"):
            do.deal_indirect(1, do.opponent())
        else:
            do.give_shields(do.character, 1)


def _greet_leia(do: Do, _: Played) -> None:
    do.give_shields(do.may_choose(do.characters, is_on(do, "Leia Organa")), 2)


@card(
    "DoP 68",
    "After you play it on Leia Organa, you may give 2 shields to any character. Action: exhaust it "
    "to look at an opponent's top deck card, which you may put on the bottom of that deck.",
    after(Played, when.you_play_this)(_greet_leia),
)
@action
def lo_la59(do: Do) -> None:
    if do.exhaust(do.this):
        top = do.look_at(do.opponent().deck.first(1))
        if do.may(top):
            do.put_on_bottom(top)


@card(
    "DoP 79",
    "Redeploy. After you resolve its die for damage, you may turn any character die to any side.",
    REDEPLOY,
)
@after(Resolved, when.by_you, when.this_die_for_damage).each_die
def beskar_hammer(do: Do, _: Resolved) -> None:
    do.turn(do.may_choose(do.dice.that("character")))


renowned = card(
    "DoP 80",
    "Unique character only. Its modifier sides can be added to a character die of the attached "
    "character, whatever symbol that shows.",
    only_on("unique"),
    ModifiesAny(lambda do, die: do.character and die.card is do.character),
)


@card(
    "DoP 81",
    "Yellow character only. After a die is resolved by an opponent, you may exhaust it to resolve, "
    "for 1 more, a character or upgrade die of the attached character that shows the same symbol.",
    only_on("yellow"),
)
@after(Resolved, when.by_opponent)
def street_smart(do: Do, way: Resolved) -> None:
    if do.character and way.symbol:
        dice = do.resolvable(do.character.all_dice, way.symbol)
        if do.may_exhaust(dice):
            do.resolve_one(dice, way.symbol, bonus=1)


@card(
    "DoP 88",
    "Blue character only. After damage is dealt to the attached character, you may resolve this "
    "die for 1 more.",
    only_on("blue"),
)
@after(Dealt, when.attached_character)
def absorb_energy(do: Do, _: Dealt) -> None:
    may_resolve_this_die(do, bonus=1)


@card(
    "DoP 89",
    "Blue character only. After you play it, you may remove a die. Special: resolve a die, yours "
    "or an opponent's, as if it showed a reroll. You may exhaust this upgrade to reroll its die "
    "instead of removing it.",
    only_on("blue"),
    after(Played, when.you_play_this)(lambda do, _: do.remove(do.may_choose(do.dice))),
)
@special
def force_sense(do: Do) -> None:
    do.resolve_one(do.dice, as_if="reroll")
    if do.may_exhaust():
        do.reroll_instead()


@card(
    "DoP 90",
    "Special: deal a character 1 damage. You may set this aside to play, for 1 less, a card from "
    "your hand or discard pile whose title has the word Lightsaber. Then you may roll that card's "
    "die into your pool.",
)
@special
def training_lightsaber(do: Do) -> None:
    do.deal_to_one(1)
    sabers = do.playable(
        do.playable_hand.plus(do.discard_pile).with_in_title("Lightsaber"), discount=1
    )
    if do.may(do.this.in_play, leads_to=sabers) and do.set_aside(do.this):
        play = do.play_one(sabers, discount=1, wait=True)
        if play and do.may(play.card.dice.on_card):
            roll_die_of(do, play.card)


@card(
    "DoP 97",
    "Redeploy. The attached character is a leader. Before that character is defeated, this upgrade "
    "gains one of its character dice.",
    REDEPLOY,
    grants_trait("leader", is_attached_character),
)
@before(Defeated, when.attached_character)
def chain_of_command(do: Do, defeat: Defeated) -> None:
    do.give_dice(do.choose(defeat.card.dice), do.this)


@card(
    "DoP 98",
    "Redeploy. Action: exhaust it and remove its die, which must show damage, to deal a character "
    "1 unblockable damage.",
    REDEPLOY,
)
@action
def se_14r_light_blaster(do: Do) -> None:
    if do.exhaust(do.this) and do.remove(pick_this_die(do, do.this.dice.showing(*DAMAGE))):
        do.deal_to_one(1, unblockable=True)


e_851_blaster_pistol = card(
    "DoP 106",
    "Redeploy. While it is on a scoundrel, you may resolve its indirect sides as ranged damage.",
    REDEPLOY,
    resolves_as("ranged", "indirect", while_=lambda do: do.host and do.host.has("scoundrel")),
)


@card(
    "DoP 115",
    "It has Redeploy while on a unique character. After a card or die effect rerolls its die, the "
    "attached character gets 1 shield.",
    redeploys_on("unique"),
)
@after(Rolled, when.this_die, when.die_or_card_effect, lambda do, roll: roll.reroll)
def mk_sniper_rifle(do: Do, _: Rolled) -> None:
    do.give_shields(do.character, 1)
