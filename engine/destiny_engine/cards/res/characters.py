"""Resurgence characters."""

from destiny_engine.dsl import (
    BLUE_AFTER_SETUP,
    RESILIENCE,
    DieText,
    Do,
    Removed,
    Resolved,
    after,
    card,
    power_action,
    special,
    when,
)


def _pick_discards(do: Do, count: int) -> None:
    hand = do.opponent().hand
    if do.may(leads_to=hand):
        do.discard(do.choose_cards(do.look_at(hand), count, count))
    else:
        do.discard(do.at_random(hand, count))


def _you_resolve_his_discard(do: Do, way: Resolved) -> bool:
    return way.symbol == "discard" and when.this_die(do, way) and way.actor is do.this.controller


@card(
    "RES 14",
    "The first time each round that you resolve his discard side, you may see the hand and pick "
    "the cards.",
)
@DieText
def crosshair(do: Do, way: Resolved) -> None:
    if when.first_each_round(_you_resolve_his_discard)(do, way):
        way.effect = _pick_discards


@card(
    "RES 18",
    "He is also Blue after setup. Power action: play a card, and you may then turn a character "
    "die to a value equal to its cost.",
    BLUE_AFTER_SETUP,
)
@power_action
def palpatine(do: Do) -> None:
    if play := do.play_one(do.hand_or_renewable, renew=True):
        do.turn(do.may_choose(do.dice.that("character")), value=play.cost)


@card(
    "RES 72",
    "Resilience. When an opponent removes a character die of yours, you may remove one of their "
    "dice. Special: deal 2 unblockable damage, or 3 to a character with no die in a pool.",
    RESILIENCE,
    after(Removed, when.by_opponent, when.your_character_die)(
        lambda do, _: do.remove(do.may_choose(do.their_dice))
    ),
)
@special
def enfys_nest(do: Do) -> None:
    if target := do.choose(do.characters):
        do.deal(target, 2 if target.dice.in_pool else 3, unblockable=True)
