"""Awakenings characters."""

from destiny_engine.dsl import (
    GUARDIAN,
    Activated,
    Allowance,
    Card,
    Dealt,
    Defeated,
    Discarded,
    Do,
    Played,
    ShieldsGained,
    action,
    adds,
    after,
    before,
    card,
    force_discard,
    grants_keyword,
    may_activate_this,
    remove_this_die,
    reroll_one,
    sets,
    special,
    stats,
    turn_one,
    when,
)

captain_phasma = card(
    "AW 1",
    "Every non-unique character of yours has Guardian.",
    grants_keyword("guardian", lambda do, other: other in do.my_characters.that("non-unique")),
)


@card(
    "AW 3",
    "Before a character of an opponent's is defeated, you may move one upgrade that is not an "
    "ability from it onto him.",
)
@before(Defeated, when.opposing_character)
def general_grievous(do: Do, event: Defeated) -> None:
    do.move(do.may_choose(event.card.upgrades.without("ability")), do.this)


@card("AW 4", "Action: remove his die to turn a support die of yours to any side.")
@action
def general_veers(do: Do) -> None:
    if remove_this_die(do):
        turn_one(do, do.my_dice.that("support"))


@card("AW 9", "Before he is dealt damage, you may discard 1 card from hand to give him 1 shield.")
@before(Dealt, when.this_card)
def count_dooku(do: Do, _: Dealt) -> None:
    if do.discard(do.may_choose(do.hand)):
        do.give_shields(do.this, 1)


@card(
    "AW 10",
    "After you activate him, you may make an opponent discard a card from hand, which they choose.",
)
@after(Activated, when.you_activate_this)
def darth_vader(do: Do, _: Activated) -> None:
    if do.may():
        force_discard(do, do.opponent())


@card(
    "AW 11",
    "Special: choose a character of an opponent's. Then look at 1 card of that player's hand, "
    "picked at random, and deal the character as much damage as that card costs.",
)
@special
def kylo_ren(do: Do) -> None:
    if target := do.choose_to_damage(do.their_cards):
        seen = do.look_at(do.at_random(target.controller.hand))
        do.deal(target, sum(each.cost for each in seen))


@card("AW 12", "Action: reroll any one die, and deal her 1 damage.")
@action
def nightsister(do: Do) -> None:
    reroll_one(do, do.dice)
    do.deal(do.this, 1)


@card("AW 19", "After a character of an opponent's is defeated, you may ready him.")
@after(Defeated, when.opposing_character)
def bala_tik(do: Do, _: Defeated) -> None:
    if do.may(do.this.exhausted):
        do.ready(do.this)


@card("AW 20", "After you activate him, you may reroll one Yellow die in any pool.")
@after(Activated, when.you_activate_this)
def jabba_the_hutt(do: Do, _: Activated) -> None:
    do.reroll(do.may_choose(do.dice.that("yellow")))


jango_fett = card(
    "AW 21",
    "After an opponent activates a character, you may activate him.",
    after(Activated, when.opponent_activates("character"))(may_activate_this),
)


@card(
    "AW 22",
    "After you activate it, you may discard 1 card from hand to resolve one die: its character "
    "die, or the die of an upgrade on it.",
)
@after(Activated, when.you_activate_this)
def tusken_raider(do: Do, _: Activated) -> None:
    if do.discard(do.may_choose(do.hand)):
        do.resolve_one(do.this.all_dice)


def _hurt_own_character(do: Do, event: Played | Discarded) -> None:
    opponent = do.acting(event.card.owner)
    opponent.deal_to_one(2, opponent.my_cards)


def _opponents_last_card(do: Do, event: Played | Discarded) -> bool:
    return event.last_in_hand and do.you.opposes(event.card.owner)


def _from_own_hand(do: Do, play: Played) -> bool:
    return play.player is play.card.owner


admiral_ackbar = card(
    "AW 27",
    "After an opponent empties their hand by playing or discarding its last card, they deal 2 "
    "damage to a character of theirs, which they choose.",
    after(Played, _opponents_last_card, _from_own_hand)(_hurt_own_character),
    after(Discarded, _opponents_last_card)(_hurt_own_character),
)


@card("AW 28", "Action: remove her die to reroll up to 2 dice of yours.")
@action
def leia_organa(do: Do) -> None:
    if remove_this_die(do):
        do.reroll(do.choose_dice(do.my_dice, 0, 2))


@card(
    "AW 29",
    "Special: discard 1 card from hand to resolve any one side of that card's die, if able. Then, "
    "if that card is a vehicle, you may play it out of your discard pile, paying its cost.",
)
@special
def poe_dameron(do: Do) -> None:
    chosen = do.choose(do.hand)
    if not (chosen and do.discard(chosen) and do.resolve_side(chosen) and chosen.has("vehicle")):
        return
    if do.may(chosen.zone == "discard" and do.playable([chosen])):
        do.play(chosen)


rebel_trooper = card("AW 30", "Guardian.", GUARDIAN)


@card("AW 35", "After you activate him, you draw a card.")
@after(Activated, when.you_activate_this)
def luke_skywalker(do: Do, _: Activated) -> None:
    do.draw()


def _weapon_on_this(do: Do, play: Played) -> bool:
    return play.host is do.this and play.card.has("weapon")


padawan = card(
    "AW 36",
    "While it has no upgrade, a weapon played on it costs 1 less.",
    adds(stats.COST, -1, lambda do, play: _weapon_on_this(do, play) and not do.this.upgrades),
)


@card(
    "AW 37",
    "Before he gains any shields, you may remove 1 shield from him to deal a character 1 damage.",
)
@before(ShieldsGained, when.this_card)
def qui_gon_jinn(do: Do, _: ShieldsGained) -> None:
    target = do.may_choose(do.open_to(None), do.this.shields)
    if target and do.remove_shields(do.this, 1):
        do.deal(target, 1)


@card("AW 38", "After you play an upgrade on her, you may take 1 extra action.")
@after(Played, when.you_play_on_this("upgrade"))
def rey(do: Do, _: Played) -> None:
    if do.may():
        do.gain_actions()


def _red_villain_hardware(do: Do, other: Card) -> bool:
    return other.has("red", "villain") and (other.has("weapon") or other.has("vehicle"))


finn = card(
    "AW 45",
    "Any weapon can be played on him, ignoring its play restrictions. Your deck can include Red "
    "villain weapons and Red villain vehicles.",
    sets(stats.UNRESTRICTED, True, _weapon_on_this),
    Allowance(("affiliation", "color"), _red_villain_hardware),
)


@card("AW 46", "After you play a card that has Ambush, you may give him 1 shield.")
@after(Played, when.by_you, lambda do, play: play.ambush)
def han_solo(do: Do, _: Played) -> None:
    if do.may():
        do.give_shields(do.this, 1)


@card(
    "AW 48",
    "Special: discard 1 card from the top of an opponent's deck, or else spend 1 resource to "
    "discard 2 from there.",
)
@special
def padme_amidala(do: Do) -> None:
    if do.either("discard one card", "spend 1 resource to discard two"):
        do.discard_top(1, do.opponent())
    elif do.spend(1):
        do.discard_top(2, do.opponent())
