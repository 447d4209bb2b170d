"""Seeking Answers characters."""

from destiny_engine.dsl import (
    CHARM,
    DAMAGE,
    Activated,
    Defeated,
    Dice,
    Do,
    EntersWith,
    PhaseEnded,
    Played,
    Resolved,
    Revealed,
    after,
    before,
    card,
    may_include,
    power_action,
    refers_to,
    remove_this_die,
    roll_die_of,
    special,
    spend_charm,
    spend_from_this,
    team_has,
    when,
)


@card(
    "SA 1",
    "Needs a Sith on the team. Before it is defeated, deal an opponent 2 indirect damage. Power "
    "action: move up to 2 damage onto it from a Sith.",
    team_has("a Sith", "sith"),
    before(Defeated, when.this_card)(lambda do, _: do.deal_indirect(2, do.opponent())),
)
@power_action
def cultist_of_the_sith_eternal(do: Do) -> None:
    masters = do.characters.that("sith").other_than(do.this)
    if masters and (amount := do.choose_number(2)):
        do.move_damage(amount, do.choose(masters), do.this)


def _odd(dice: Dice) -> Dice:
    return dice.where(lambda die: die.value % 2)


mother_talzin = card(
    "SA 3",
    "After you activate her, she heals 1 for each odd value on her dice. Power action: resolve "
    "a character die of yours with an odd value and reroll it.",
    after(Activated, when.you_activate_this)(
        lambda do, _: do.heal(do.this, len(_odd(do.this_dice)))
    ),
    power_action(
        lambda do: do.resolve_one(_odd(do.my_dice.that("character")), afterwards="reroll")
    ),
)


def _retreat_to_laboratory(do: Do, defeat: Defeated) -> None:
    do.flip(do.this, 2 if len(defeat.dice) > 1 else 1)
    do.put_into_play(do.this)


@card(
    "SA 5A",
    "Defeated, he returns flipped, and elite if he was. Power action: deal him 1 damage to roll "
    "in the die of an ability on him.",
    after(Defeated, when.this_card)(_retreat_to_laboratory),
)
@power_action
def snoke(do: Do) -> None:
    if do.deal(do.this, 1):
        do.roll(do.choose(do.this.upgrades.that("ability").dice.on_card))


@card(
    "SA 5B",
    "It enters with 2 resources and loses 1 after each action phase. Once empty, it flips with "
    "5 damage.",
    EntersWith(2),
)
@after(PhaseEnded, when.action_phase)
def sith_citadel_laboratory(do: Do, _: PhaseEnded) -> None:
    if do.place(do.this, resources=-1) and not do.this.resources:
        do.place(do.this, damage=5)
        do.flip(do.this, len(do.this.dice))


def _character_die_hits_this(do: Do, way: Resolved) -> object:
    return way.symbol in DAMAGE and do.this in way.targets and way.dice.that("character")


def _hit_back(do: Do, way: Resolved) -> None:
    for die in way.dice:
        do.deal(die.character, 1)


@card(
    "SA 29",
    "An opposing character whose die hits him is dealt 1 damage. Power action: roll in and "
    "resolve a die of his, and ready him if it defeats a character.",
    after(Resolved, when.by_opponent, _character_die_hits_this)(_hit_back),
)
@power_action
def black_krrsantan(do: Do) -> None:
    die, defeats = do.choose(do.this.dice.other_than(*do.my_dice)), len(do.history(Defeated))
    if do.roll(die) and do.resolve(die) and len(do.history(Defeated)) > defeats:
        do.ready(do.this)


@card(
    "SA 32",
    "Charm. Power action: an exhausted character gives up 2 charm tokens, and you roll one "
    "of its dice into your pool.",
    CHARM,
)
@power_action
def sy_snootles(do: Do) -> None:
    if charmed := spend_charm(do, do.characters.exhausted, 2):
        do.roll(do.choose(charmed.dice.other_than(*do.my_dice)))


@card(
    "SA 45A",
    "Power action: remove 3 Jedi support dice and pay 2 to flip her, or roll in a Jedi die from "
    "a card of yours.",
)
@power_action
def rey(do: Do) -> None:
    if do.either("flip Rey", "roll a Jedi die"):
        jedi = do.my_dice.that("jedi", "support")
        affordable = len(jedi) >= 3 and do.you.resources >= 2
        if affordable and do.remove(do.choose_dice(jedi, 3, 3)) and do.spend(2):
            do.flip(do.this)
    else:
        do.roll(do.choose(do.my_cards.that("jedi").dice.on_card))


def _call_on_masters(do: Do, _: Activated) -> None:
    do.roll_spare("AW 35")
    if do.this.elite:
        do.roll_spare("RM 39")


@card(
    "SA 45B",
    "Activating her rolls in a Luke Skywalker die, and a Leia Organa die if she is elite. Power "
    "action: remove a die of hers to heal her by its value.",
    after(Activated, when.you_activate_this)(_call_on_masters),
    refers_to("AW 35", "RM 39"),
)
@power_action
def rey_flipped(do: Do) -> None:
    do.heal(do.this, remove_this_die(do).value)


finn = card(
    "SA 57",
    "After you resolve a reroll die, deal 1 damage to a character.",
    after(Resolved, when.you_resolve("reroll"))(lambda do, _: do.deal_to_one(1)),
)


def _in_opposing_hand(do: Do, event: Revealed) -> bool:
    return event.origin == "hand" and do.you.opposes(event.card.owner)


@card(
    "SA 59",
    "Revealing cards in an opposing hand deals 1 indirect damage. Power action: you and an "
    "opponent show your hands, and each may play an event from the other's.",
    after(Revealed, when.by_you, _in_opposing_hand).one_or_more(
        lambda do, _: do.deal_indirect(1, do.opponent())
    ),
)
@power_action
def kallus(do: Do) -> None:
    do.reveal(do.hand)
    opponent = do.acting(do.opponent())
    do.reveal(opponent.hand)
    do.play_one(opponent.hand.that("event"), optional=True)
    opponent.play_one(do.hand.that("event"), optional=True)


@card(
    "SA 74",
    "Special: she gains 1 shield and you turn a weapon die. If it is yours you may resolve it; "
    "if it is an opponent's, deal 1 damage.",
)
@special
def the_armorer(do: Do) -> None:
    do.give_shields(do.character, 1)
    die = do.choose(do.dice.that("weapon"))
    if die and do.turn(die):
        if die.controller is do.you:
            do.may_resolve(die)
        elif do.you.opposes(die.controller):
            do.deal_to_one(1)


@card(
    "SA 95",
    "Your deck may take Yellow cards from heroes and from villains, at most 4 of each. He gets a "
    "resource for each Yellow card that you play. Power action: take 2 off him to roll in one of "
    "his character dice.",
    may_include("yellow", "villain", up_to=4),
    may_include("yellow", "hero", up_to=4),
    after(Played, when.you_play("yellow"))(lambda do, _: do.place(do.this, resources=1)),
)
@power_action
def boba_fett(do: Do) -> None:
    if spend_from_this(do, 2):
        roll_die_of(do, do.this)


@card(
    "SA 96",
    "Charm. Power action: remove a charm token from a character to turn one of its dice.",
    CHARM,
)
@power_action
def garsa_fwip(do: Do) -> None:
    if charmed := spend_charm(do, do.characters):
        do.turn(do.choose(charmed.dice.in_pool))
