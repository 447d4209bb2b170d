"""Resurgence battlefields."""

from destiny_engine.dsl import (
    SYMBOLS,
    Do,
    PhaseBegan,
    Played,
    Side,
    after,
    card,
    claim,
    force_discard,
    power_action,
    remove_one,
    reroll_one,
    turn_one,
    turnable,
    when,
)


def _cost(play: Played) -> int:
    return play.card.keywords["renew"] if play.renewed else play.card.cost


def _opponent_plays_the_number(do: Do, play: Played) -> bool:
    return when.by_opponent(do, play) and _cost(play) in do.this.notes


@card(
    "RES 93",
    "After the action phase begins, its controller chooses a number. After the first card of that "
    "cost that an opponent plays this round, the controller turns a die to that value.",
    after(PhaseBegan, when.action_phase)(lambda do, _: do.note(do.choose_any_number(likely=6))),
)
@after(Played, when.first_each_round(_opponent_plays_the_number))
def the_tower(do: Do, play: Played) -> None:
    turn_one(do, do.dice, value=_cost(play))


@card(
    "RES 101", "Claim: every character with any of its character dice in a pool is dealt 1 damage."
)
@claim
def imperial_prison_complex(do: Do) -> None:
    do.deal(do.characters.where(lambda each: each.dice.in_pool), 1)


def _is_low(side: Side) -> bool:
    return (side.value or 0) <= 2


@card(
    "RES 109",
    "Power action: choose a symbol, and reroll any die. If it shows that symbol, you may turn "
    "another die to a side with that symbol and a value of 2 or less.",
)
@power_action
def garsas_sanctuary(do: Do) -> None:
    symbol, die = do.choose_word(SYMBOLS), reroll_one(do, do.dice)
    if die and die.symbol == symbol:
        others = turnable(do, do.dice.other_than(die), symbol, where=_is_low)
        do.turn(do.may_choose(others), symbol, where=_is_low)


@card(
    "RES 118",
    "Claim: each opponent must either remove a die of theirs or discard a card from hand, and "
    "makes every choice.",
)
@claim
def rix_road(do: Do) -> None:
    for forced in map(do.acting, do.you.opponents):
        if forced.either("remove a die", "discard a card"):
            remove_one(forced, forced.my_dice)
        else:
            force_discard(do, forced.you)
