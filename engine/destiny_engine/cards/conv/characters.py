"""Convergence characters."""

from destiny_engine.dsl import (
    DAMAGE,
    HITS_HARDER_WHEN_HURT,
    NO_BLUE_ABILITIES,
    NOT_A_MODIFIER,
    SYMBOLS,
    Ability,
    Activated,
    Card,
    Claimed,
    Defeated,
    Dice,
    Do,
    Effect,
    Player,
    Removed,
    Resolved,
    Substitution,
    Taken,
    Trait,
    action,
    after,
    cannot,
    card,
    carry_out,
    grants_keyword,
    lowers_points,
    may_deal_one_indirect,
    may_include,
    ongoing,
    other_dice,
    power_action,
    printed,
    refers_to,
    remove_one,
    reroll_one,
    roll_die_of,
    roll_one,
    sets,
    special,
    stats,
    turn_one,
    when,
)


def _has_downgrade(do: Do, damage: Taken) -> object:
    return damage.card.is_character and damage.card.downgrades


@card(
    "CONV 1",
    "After her die makes a character with a downgrade take damage, you may discard 1 card from "
    "hand to remove a character die or upgrade die of that character's.",
)
@after(Taken, when.from_this_die, _has_downgrade)
def asajj_ventress(do: Do, damage: Taken) -> None:
    if do.discard(do.may_choose(do.hand, able=damage.card.all_dice.in_pool)):
        remove_one(do, damage.card.all_dice)


def _health_from_abilities(do: Do, character: Card, health: int) -> int:
    return health + len(character.attachments.that("ability")) if character is do.this else health


@card(
    "CONV 2",
    "Each ability on him gives him 1 more health, and does not count toward his upgrade limit. "
    "Power action: roll one die of an ability on him into your pool.",
    ongoing(stats.HEALTH)(_health_from_abilities),
    sets(stats.COUNTS_TOWARD_LIMIT, False, lambda do, c: c.host is do.this and c.has("ability")),
)
@power_action
def palpatine(do: Do) -> None:
    roll_one(do, do.this.attachments.that("ability").dice.on_card)


@card(
    "CONV 3",
    "You cannot play Blue abilities on it. After you activate it, look at your deck's top card, "
    "which you may play at its cost.",
    NO_BLUE_ABILITIES,
)
@after(Activated, when.you_activate_this)
def sentinel_messenger(do: Do, _: Activated) -> None:
    do.play_one(do.look_at(do.deck.first(1)), optional=True)


@card(
    "CONV 4",
    "After you activate her, you may reroll a Sith die of yours. Special: turn any die to a blank, "
    "and discard 1 card at random from an opponent's hand.",
    after(Activated, when.you_activate_this)(
        lambda do, _: do.reroll(do.may_choose(do.my_dice.that("sith")))
    ),
)
@special
def sly_moore(do: Do) -> None:
    turn_one(do, other_dice(do, do.dice), "blank")
    do.discard_at_random(1, do.opponent())


@card(
    "CONV 18",
    "You may resolve any trooper die of yours that shows damage as melee. Power action: roll in 2 "
    "set-aside First Order Stormtrooper (CONV 20) dice, which are set aside again after being "
    "resolved or removed.",
    refers_to("AW 2"),
    Substitution(lambda do, die: die.pool and die.has("trooper"), DAMAGE, "melee"),
)
@power_action
def captain_phasma(do: Do) -> None:
    do.roll_spare("AW 2", 2)


@card("CONV 19", "After you activate it, you may activate a droid character or support of yours.")
@after(Activated, when.you_activate_this)
def commando_droid(do: Do, _: Activated) -> None:
    do.activate(do.may_choose(do.activatable(do.my_cards.that("droid"))))


@card(
    "CONV 21",
    "In building your team, each droid costs 1 point less. Power action: reroll as many droid dice "
    "of yours as you like.",
    lowers_points(1, lambda do, mate: mate.has("droid")),
)
@power_action
def general_grievous(do: Do) -> None:
    do.reroll(do.choose_dice(do.my_dice.that("droid")))


def _deploy(do: Do, *traits: Trait) -> None:
    if play := do.play_one(do.playable_hand.that("support", *traits), wait=True):
        roll_die_of(do, play.card)


wat_tambor = card(
    "CONV 22",
    "Power action: play a Red support out of your hand, at its cost. Then roll in its die.",
    power_action(lambda do: _deploy(do, "red")),
)


wat_tambor_as_printed = printed(
    "CONV 22",
    "Power action: play any support out of your hand, at its cost. Then roll in its die.",
    power_action(_deploy),
)


@card("CONV 35", "After you activate him, you may deal any character with a bounty on it 1 damage.")
@after(Activated, when.you_activate_this)
def dengar(do: Do, _: Activated) -> None:
    do.deal(do.may_choose(do.characters.carrying("bounty")), 1)


@card(
    "CONV 36",
    "After you activate him, you may look at your deck's top 4 cards, reveal one that is a bounty "
    "or a Yellow event, and take it into hand. The rest go under your deck in any order.",
)
@after(Activated, when.you_activate_this)
def jabba_the_hutt(do: Do, _: Activated) -> None:
    if do.may(do.deck):
        seen = do.look_at(do.deck.first(4))
        found = do.choose(seen.that("bounty").plus(seen.that("yellow", "event")))
        do.reveal(found)
        do.return_to_hand(found)
        do.put_on_bottom(do.in_any_order(seen.other_than(found)))


@card("CONV 37", "Special: deal 2 damage to any character, or 3 to one with a bounty on it.")
@special
def quarren_tracker(do: Do) -> None:
    if do.either("deal 2 damage", "deal 3 damage to a character with a bounty"):
        do.deal_to_one(2)
    else:
        do.deal_to_one(3, do.characters.carrying("bounty"))


def _dice_safe_from(*traits: Trait) -> Ability:
    return cannot(
        Removed,
        when.this_die,
        when.card_effect,
        when.opponents_effect,
        lambda do, event: event.by.this.has(*traits),
    )


def _wager(do: Do) -> None:
    if do.spend(1):
        symbol, die = do.choose(SYMBOLS), do.choose(do.dice)
        if die and do.reroll(die) and die.symbol == symbol:
            do.gain(2)


watto = card(
    "CONV 38",
    "Opponents' Blue events cannot remove his character dice. Power action: spend 1 resource and "
    "choose a symbol, to reroll any die. Gain 2 resources if it rolls that symbol.",
    _dice_safe_from("blue", "event"),
    power_action(_wager),
)


watto_as_printed = printed(
    "CONV 38",
    "Opponents' events cannot remove his character dice. Power action: spend 1 resource and choose "
    "a symbol, to reroll any die. Gain 2 resources if it rolls that symbol.",
    _dice_safe_from("event"),
    power_action(_wager),
)


@card(
    "CONV 54",
    "After you activate a Jedi, you may resolve a character die or upgrade die of hers. A modifier "
    "is resolved as though it had no plus.",
)
@after(Activated, when.you_activate("jedi"))
def ahsoka_tano(do: Do, _: Activated) -> None:
    plainly = do.assuming(NOT_A_MODIFIER)
    plainly.resolve(do.may_choose(plainly.resolvable(do.this.all_dice)))


@card(
    "CONV 55",
    "Power action: choose 3 cards in your discard pile. Then an opponent picks one of them to go "
    "to your hand, and the other 2 are set aside.",
)
@power_action
def lor_san_tekka(do: Do) -> None:
    chosen = do.choose_cards(do.discard_pile, 3, 3)
    if not chosen.falls_short:
        kept = do.acting(do.opponent()).choose(chosen)
        do.return_to_hand(kept)
        do.set_aside(chosen.other_than(kept))


@card(
    "CONV 56",
    "Power action: look at your deck's top 4 cards, and you may play one that is an upgrade, at "
    "its cost. The rest go under your deck in any order. If it was played on a Jedi, that Jedi "
    "gains 1 shield.",
)
@power_action
def mace_windu(do: Do) -> None:
    top = do.look_at(do.deck.first(4))
    play = do.play_one(top.that("upgrade"), optional=True)
    rest = top.where(lambda each: each.zone == "deck")
    do.put_on_bottom(do.in_any_order(rest))
    if play and play.host and play.host.has("jedi"):
        do.give_shields(play.host, 1)


@card("CONV 57", "Power action: resolve a die of yours that shows 2 or more, for 1 more.")
@power_action
def obi_wan_kenobi(do: Do) -> None:
    do.resolve_one(do.my_dice.valued(2), bonus=1)


@card("CONV 58", "Special: remove any die that shows damage. Then deal any character 1 damage.")
@special
def vigilant_jedi(do: Do) -> None:
    if remove_one(do, other_dice(do, do.dice).showing(*DAMAGE)):
        do.deal_to_one(1)


def _may_end_action_phase(do: Do, _: Defeated) -> None:
    if do.may(do.phase == "action"):
        do.end_action_phase()


@card(
    "CONV 72",
    "After he is defeated, you may end the action phase. Power action: reroll a die of yours. Then "
    "reroll up to as many dice, anyone's, as the value that it now shows.",
    after(Defeated, when.this_card)(_may_end_action_phase),
)
@power_action
def k_2so(do: Do) -> None:
    if die := reroll_one(do, do.my_dice):
        do.reroll(do.choose_dice(do.dice, 0, die.value))


@card("CONV 73", "Action: resolve as many trooper dice of yours as you like, in any order.")
@action
def kes_dameron(do: Do) -> None:
    do.resolve_many(lambda: do.my_dice.that("trooper"))


naboo_palace_guard = card(
    "CONV 74",
    "It has Guardian while you have a leader in play.",
    grants_keyword("guardian", lambda do, card: card is do.this and do.my_cards.that("leader")),
)


padme_amidala = card(
    "CONV 75",
    "You may resolve any die of yours that shows a focus as indirect damage.",
    # A die that you resolve out of another pool counts as being in yours.
    Substitution(lambda do, die: die.pool, ("focus",), "indirect"),
)


chewbacca = card(
    "CONV 88",
    "He has Guardian while you have another scoundrel in play. Before you resolve a character die "
    "of his that shows damage, add 1 to its value if he has at least 6 damage on him.",
    grants_keyword(
        "guardian",
        lambda do, each: each is do.this and do.my_cards.that("scoundrel").other_than(each),
    ),
    HITS_HARDER_WHEN_HURT,
)


def _reach_claimed_pools(do: Do, player: Player, dice: Dice) -> Dice:
    # A claim that a card makes, as Harvest does, is not the Claim the Battlefield action.
    by_card = [claim.player for claim in do.history(Claimed) if when.card_effect(do, claim)]
    claimers = [each for each in do.players if each.has_claimed and each not in by_card]
    return dice.plus(die for each in claimers for die in each.pool) if player is do.you else dice


ezra_bridger = card(
    "CONV 89",
    "Blue upgrades that you play on him may ignore play restrictions. Once a player has taken the "
    "action of claiming the battlefield this round, you may resolve their dice as if in your pool.",
    sets(stats.UNRESTRICTED, True, when.you_play_on_this("blue", "upgrade")),
    ongoing(stats.WITHIN_REACH)(_reach_claimed_pools),
)


_MAZ_OFFERS: dict[str, Effect] = {
    "deal 1 indirect damage": lambda do: do.deal_indirect(1, do.player()),
    "turn an opposing die": lambda do: do.turn(do.choose(do.their_dice)),
    "reroll your dice": lambda do: do.reroll(do.choose_dice(do.my_dice)),
    "draw a card": lambda do: do.draw(),
}


@card(
    "CONV 90",
    "Power action: an opponent picks and does one of these as their own, and you do 2 others. Deal "
    "any player 1 indirect damage; turn a die of an opponent's to any side; reroll as many of "
    "one's own dice as one likes; draw a card.",
)
@power_action
def maz_kanata(do: Do) -> None:
    taken: list[int] = []
    for chooser in (Do.of_card(do.this, do.opponent()), do, do):
        taken += carry_out(chooser, _MAZ_OFFERS, besides=taken)


@card("CONV 91", "After you activate her, you may reroll a die of yours.")
@after(Activated, when.you_activate_this)
def satine_kryze(do: Do, _: Activated) -> None:
    do.reroll(do.may_choose(do.my_dice))


def _from_both_sides(count: int) -> tuple[Ability, ...]:
    return may_include("villain", up_to=count), may_include("hero", up_to=count)


@card(
    "CONV 141",
    "Your deck may hold up to 2 villain and up to 2 hero cards, within the other deckbuilding "
    "rules. Power action: resolve, for free, up to 3 scoundrel dice of yours that show one symbol.",
    *_from_both_sides(2),
)
@power_action
def enfys_nest(do: Do) -> None:
    do.resolve_many(lambda: do.my_dice.that("scoundrel"), 3, same_symbol=True, free=True)


enfys_nests_marauder = card(
    "CONV 142",
    "Your deck may hold up to 1 villain and up to 1 hero card, within the other deckbuilding "
    "rules. After you resolve its die on a side with a cost, you may deal an opponent 1 indirect "
    "damage.",
    *_from_both_sides(1),
    after(Resolved, when.by_you, when.this_die_showing(lambda side: side.cost)).each_die(
        may_deal_one_indirect
    ),
)
