"""Awaiting Fate upgrades."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    REDEPLOY,
    UNBLOCKABLE,
    Dealt,
    Discarded,
    Do,
    EntersWith,
    Exhausted,
    Healed,
    Played,
    Resolved,
    Substitution,
    Turned,
    action,
    after,
    cannot,
    card,
    deal_two_to_two,
    deck_or_discard_pile,
    discard_this_from_play,
    grants_keyword,
    instead,
    is_on,
    may_roll_this_die,
    only_on,
    other_dice,
    power_action,
    remove_one,
    resolves_alone,
    reveal_two_of_one_cost,
    roll_one,
    special,
    when,
)


@card(
    "AF 14",
    "Redeploy. Action: exhaust it. Then reveal 2 cards in your hand that have the same cost to "
    "roll a character die of its character into your pool and, revealing or not, gain 1 action if "
    "it is on Dagan Gera.",
    REDEPLOY,
)
@action
def dagan_geras_lightsaber(do: Do) -> None:
    if do.exhaust(do.this):
        if reveal_two_of_one_cost(do) and do.character:
            roll_one(do, do.character.dice)
        if is_on(do, "Dagan Gera"):
            do.gain_actions()


@card(
    "AF 15",
    "Blue character only. Before a die is turned to a blank, you may exhaust this card to remove "
    "the die instead.",
    only_on("blue", "character"),
)
@instead(Turned, lambda do, turn: turn.die.sides[turn.face].symbol == "blank")
def force_choke(do: Do, turn: Turned) -> None:
    if do.may_exhaust():
        turn.cancel()
        do.remove(turn.die)


electrostaff = card(
    "AF 26",
    "Ambush. Redeploy. While it is on Moff Gideon or a guard, you may resolve its die's modifiers "
    "as plain sides.",
    AMBUSH,
    REDEPLOY,
    resolves_alone(lambda do: is_on(do, "Moff Gideon") or (do.host and do.host.has("guard"))),
)


@card(
    "AF 27",
    "After a die or card effect discards a card from any player's hand, you may exhaust it to "
    "resolve a die of yours that shows damage, for 1 more.",
)
@after(Discarded, when.die_or_card_effect, lambda do, discard: discard.origin == "hand")
def imperial_control(do: Do, _: Discarded) -> None:
    if do.may_exhaust(do.resolvable(do.my_dice, *DAMAGE)):
        do.resolve_one(do.my_dice, *DAMAGE, bonus=1)


@card(
    "AF 40",
    "Yellow character only. Special: make a player of your choice either gain or lose 1 resource. "
    "Then deal an opponent indirect damage equal to the gap between your resources and theirs, 4 "
    "at most.",
    only_on("yellow", "character"),
)
@special
def swindler(do: Do) -> None:
    forced = do.acting(do.player())
    if forced.gain(1) if do.either("they gain 1", "they lose 1") else forced.lose(1):
        opponent = do.opponent()
        do.deal_indirect(min(4, abs(do.you.resources - opponent.resources)), opponent)


def _you_damage_its_character(do: Do, hit: Dealt) -> bool:
    return when.by_you(do, hit) and when.attached_character(do, hit)


@card(
    "AF 41",
    "Redeploy. After the first time each action phase that you deal damage to its character, you "
    "may reroll a die.",
    REDEPLOY,
)
@after(Dealt, when.during_action_phase, when.first_each_round(_you_damage_its_character))
def nihil_lightsaber(do: Do, _: Dealt) -> None:
    do.reroll(do.may_choose(do.dice))


@card(
    "AF 43",
    "Redeploy. After you play it on a non-unique character, you may search your deck or your "
    "discard pile for another copy, and play that for 1 less. A deck that you searched is "
    "shuffled.",
    REDEPLOY,
)
@after(Played, when.you_play_this, lambda do, _: do.character and do.character.has("non-unique"))
def a350_blaster_rifle(do: Do, _: Played) -> None:
    if do.may():
        with deck_or_discard_pile(do) as searched:
            copies = do.playable(searched.titled(do.this.title).other_than(do.this), discount=1)
            for found in do.choose_cards(copies, 0, 1):
                do.play(found, discount=1)


def _is_on_a_trainee(do: Do) -> object:
    return do.host and (do.host.has("apprentice") or do.host.has("non-unique", "blue", "character"))


bokken_saber = card(
    "AF 54",
    "While it is on an apprentice, or on a Blue character that is non-unique, you may resolve its "
    "die's modifiers as plain sides.",
    resolves_alone(_is_on_a_trainee),
)


luke_skywalkers_lightsaber = card(
    "AF 55",
    "Redeploy. Luke Skywalker has Resilience while it is on him. After you exhaust it, you may "
    "roll its die into your pool.",
    REDEPLOY,
    grants_keyword("resilience", lambda do, card: card is do.host and is_on(do, "Luke Skywalker")),
    after(Exhausted, when.this_card, when.by_you)(may_roll_this_die),
)


@card(
    "AF 66",
    "Its die's damage is unblockable. After you resolve its die, you may use an action on a card "
    "of yours, though not a power action that has been used this round.",
    UNBLOCKABLE,
)
@after(Resolved, when.by_you, when.this_die).each_die
def hunters_knife(do: Do, _: Resolved) -> None:
    if chosen := do.may_choose(do.my_cards.where(do.usable_actions)):
        do.use_one_on(chosen, do.usable_actions(chosen))


def _heal_one(do: Do) -> None:
    do.heal(do.choose(do.characters), 1)


def _heal_again(do: Do, _: Healed) -> None:
    if do.may_exhaust():
        _heal_one(do)


medic = card(
    "AF 67",
    "After you heal a character, you may exhaust it to heal any character by 1. Special: heal a "
    "character by 1.",
    after(Healed, when.by_you, lambda do, healing: healing.card.is_character)(_heal_again),
    special(_heal_one),
)


@card(
    "AF 79",
    "It enters play with 2 resources. After you resolve its die, take 1 resource off it, and "
    "discard it from play if it has none left.",
    EntersWith(resources=2),
)
@after(Resolved, when.by_you, when.this_die).each_die
def partisan_pistol(do: Do, _: Resolved) -> None:
    do.place(do.this, resources=-1)
    if not do.this.resources:
        discard_this_from_play(do)


sabines_lightsaber = card(
    "AF 80",
    "Redeploy. After you play it on Sabine Wren, gain 1 action. You may resolve the ranged damage "
    "on its character's character dice as melee damage.",
    REDEPLOY,
    after(Played, when.you_play_this, lambda do, _: is_on(do, "Sabine Wren"))(
        lambda do, _: do.gain_actions()
    ),
    Substitution(lambda do, die: die.character and die.character is do.host, ("ranged",), "melee"),
)


@card(
    "AF 87",
    "Redeploy. Special: deal a character 2 damage, or 3 if its character is a Jedi or a Sith.",
    REDEPLOY,
)
@special
def bygone_lightsaber(do: Do) -> None:
    bearer = do.character
    do.deal_to_one(3 if bearer and (bearer.has("jedi") or bearer.has("sith")) else 2)


@card(
    "AF 88",
    "Blue character only. Action: exhaust it to reroll any number of its character's upgrade dice. "
    "Then you may resolve one of those dice for 1 more.",
    only_on("blue", "character"),
)
@action
def strong_with_the_force(do: Do) -> None:
    if do.exhaust(do.this) and do.character:
        dice = do.choose_dice(do.character.upgrades.dice.in_pool)
        if do.reroll(dice):
            do.resolve(do.may_choose(do.resolvable(dice)), bonus=1)


z_6_rotary_blaster_cannon = card(
    "AF 95",
    "After you play it, if it is on a trooper, you may roll its die into your pool. Special: deal "
    "2 damage each to up to 2 different characters.",
    after(Played, when.you_play_this, lambda do, _: do.host and do.host.has("trooper"))(
        may_roll_this_die
    ),
    special(deal_two_to_two),
)


@card(
    "AF 103",
    "Redeploy. Special: deal an opponent as much indirect damage as the value that a die in any "
    "pool shows.",
    REDEPLOY,
)
@special
def salvaged_legacy(do: Do) -> None:
    opponent = do.opponent()
    if die := do.choose(other_dice(do, do.dice)):
        do.deal_indirect(die.value, opponent)


def _draw_or_force_discard(do: Do, _: Exhausted) -> None:
    if not do.may():
        return
    if do.either("draw a card", "an opponent discards at random"):
        do.draw()
    else:
        opponent = do.opponent()
        do.acting(opponent).discard_at_random(1, opponent)


@card(
    "AF 112",
    "Redeploy. After it is exhausted, you may either draw a card or make an opponent discard a "
    "card from hand at random. Special: deal a character 1 unblockable damage. You may exhaust it "
    "to have its die rerolled instead of removed.",
    REDEPLOY,
    after(Exhausted, when.this_card)(_draw_or_force_discard),
)
@special
def amban_sniper_rifle(do: Do) -> None:
    do.deal_to_one(1, unblockable=True)
    if do.may_exhaust():
        do.reroll_instead()


@card(
    "AF 113",
    "You cannot resolve its die while it is ready. Power action: remove a die of yours to exhaust "
    "it.",
    cannot(Resolved, when.by_you, when.this_die, lambda do, _: do.this.ready),
)
@power_action
def cycler_rifle(do: Do) -> None:
    if remove_one(do, do.my_dice):
        do.exhaust(do.this)
