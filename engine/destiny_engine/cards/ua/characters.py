"""Uncharted Alliances characters."""

from destiny_engine.dsl import (
    DAMAGE,
    SYMBOLS,
    Activated,
    Cards,
    Defeated,
    Die,
    Do,
    Resolved,
    Substitution,
    activate_one,
    adds,
    after,
    card,
    carry_out,
    lowers_points,
    may_place_resource,
    power_action,
    reroll_one,
    roll_one,
    shift_damage,
    special,
    spend_from_this,
    stats,
    turn_one,
    when,
)


def _is_fueled_by_pain(do: Do, die: Die) -> bool:
    return die.card is do.this and die.symbol in DAMAGE and do.this.damage >= 4


@card(
    "UA 1",
    "While she has at least 4 damage, her character dice that show damage have their value "
    "increased by 1. Power action: deal her 1 damage to turn a character die to a blank.",
    adds(stats.VALUE, 1, _is_fueled_by_pain),
)
@power_action
def seventh_sister(do: Do) -> None:
    if do.deal(do.this, 1):
        turn_one(do, do.dice.that("character"), "blank")


def _forces(cards: Cards) -> Cards:
    return cards.that("support").any_of("trooper", "vehicle")


def _supports_behind(do: Do, way: Resolved) -> Cards:
    return _forces(Cards(die.card for die in way.dice if die.card))


def _press_on(do: Do, way: Resolved) -> None:
    if _supports_behind(do, way).damaged:
        do.deal_to_one(1)


@card(
    "UA 5",
    "After you resolve the die of a trooper support or vehicle support, deal a character 1 damage "
    "if that support has damage on it. Power action: place 1 damage on such a support.",
    after(Resolved, when.by_you, _supports_behind).each_die(_press_on),
)
@power_action
def general_veers(do: Do) -> None:
    do.place(do.choose(_forces(do.cards)), damage=1)


def _collect(do: Do, defeat: Defeated) -> None:
    do.heal(do.this, len(defeat.attachments.that("bounty")))


@card(
    "UA 9",
    "After a character that has a bounty is defeated, heal him by 1 for each bounty that was on "
    "it. Power action: play a bounty from hand or from your discard pile to roll one of his "
    "character dice into your pool.",
    after(Defeated, lambda do, defeat: defeat.attachments.that("bounty"))(_collect),
)
@power_action
def boba_fett(do: Do) -> None:
    if do.play_one(do.playable_hand.plus(do.discard_pile).that("bounty")):
        roll_one(do, do.this.dice)


_INSTINCTS = {
    "activate a creature": lambda do: activate_one(do, do.cards.that("creature")),
    "move 1 damage": lambda do: shift_damage(do, do.characters),
    "reroll a die": lambda do: reroll_one(do, do.dice),
}


@card(
    "UA 15",
    "He costs 1 point less on a team with another Spectre. After you activate him, you may do two "
    "different ones of these: activate any creature, move 1 damage from one character to another, "
    "reroll a die.",
    lowers_points(1, lambda do, mate: mate is do.this and do.spot("spectre").other_than(mate)),
)
@after(Activated, when.you_activate_this)
def ezra_bridger(do: Do, _: Activated) -> None:
    if do.may():
        carry_out(do, _INSTINCTS, 2)


@card(
    "UA 19",
    "While her die shows a value of 1, you may resolve it as though it showed a focus. Power "
    "action: resolve a Red die of yours that shows a value of 1, and leave it in your pool.",
    Substitution(lambda do, die: die.card is do.this and die.value == 1, SYMBOLS, "focus"),
)
@power_action
def leia_organa(do: Do) -> None:
    do.resolve_one(do.my_dice.that("red").with_value(1), afterwards="stay")


@card(
    "UA 23",
    "After you activate a partisan, you may put 1 resource on him. Special: deal an opponent 1 "
    "indirect damage for each resource on him, 4 at most. Then you may take 2 resources off him to "
    "roll another partisan die of yours into your pool.",
    after(Activated, when.you_activate("partisan"))(may_place_resource),
)
@special
def saw_gerrera(do: Do) -> None:
    if do.deal_indirect(min(4, do.this.resources), do.opponent()):
        die = do.may_choose(do.my_cards.that("partisan").dice.on_card, do.this.resources >= 2)
        if die and spend_from_this(do, 2):
            do.roll(die)
