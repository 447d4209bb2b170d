"""Faltering Allegiances characters."""

from destiny_engine.dsl import (
    DETECT,
    Activated,
    Cards,
    DieEvent,
    Discarded,
    Do,
    Played,
    Rolled,
    Turned,
    after,
    before,
    cannot,
    card,
    power_action,
    special,
    when,
)


def _match_symbol(do: Do, _: Activated) -> None:
    theirs, hers = do.choose(do.their_dice), do.choose(do.this_dice)
    if hers:
        do.turn(theirs, hers.symbol)


@card(
    "FA 3",
    "After you activate her, turn an opposing die to the symbol on a die of hers. Special: turn "
    "and resolve another character die of yours at +1, or +2 if an opposing die matches it.",
    after(Activated, when.you_activate_this)(_match_symbol),
)
@special
def second_sister(do: Do) -> None:
    die = do.choose(do.my_dice.that("character").other_than(do.die))
    if die and do.turn(die):
        do.resolve(die, bonus=2 if die.symbol in do.their_dice.symbols else 1)


def _opponent_discards_from_hand(do: Do, event: Discarded) -> bool:
    return event.origin == "hand" and event.by.you is event.holder and do.you.opposes(event.holder)


@card(
    "FA 14",
    "Detect. You may make an opponent discard a detected card in place of a hidden one.",
    DETECT,
)
@before(Discarded, _opponent_discards_from_hand).one_or_more
def isb_agent(do: Do, discards: list[Discarded]) -> None:
    for discard in discards:
        others = discard.holder.hand.other_than(*(each.card for each in discards))
        detected = others.where(lambda each: each.detected)
        if not discard.card.detected and do.may(detected):
            discard.card = do.acting(discard.holder).choose_cards(detected, 1, 1)[0]


def _detected(do: Do) -> Cards:
    return Cards(each for opponent in do.you.opponents for each in opponent.hand if each.detected)


@card(
    "FA 42",
    "Detect. Opponents cannot play detected cards. Power action: discard from hand to discard "
    "an opponent's detected card.",
    DETECT,
    cannot(Played, when.by_opponent, lambda do, play: play.card.detected),
)
@power_action
def jyn_erso(do: Do) -> None:
    if do.discard(do.choose(do.hand)):
        do.discard(do.choose(_detected(do)))


def _recoil(do: Do, _: DieEvent) -> None:
    if do.this.elite:
        do.deal_indirect(1, do.you)


saw_gerrera = card(
    "FA 52",
    "While he is elite, each roll or turn of his die in the action phase deals you 1 indirect "
    "damage.",
    after(Rolled, when.this_die, when.during_action_phase)(_recoil),
    after(Turned, when.this_die, when.during_action_phase)(_recoil),
)
