"""Seeking Answers battlefields."""

from destiny_engine.dsl import (
    Acted,
    Do,
    Reroll,
    after,
    card,
    claim,
    force_discard,
    power_action,
    reroll_one,
    when,
    with_lowest_value,
)


@card(
    "SA 88",
    "Power action: reveal your deck's top card. Then you may play it, paying its cost. If you do "
    "not, discard it to give 1 shield to a character.",
)
@power_action
def monastery(do: Do) -> None:
    top = do.deck.first(1)
    if do.reveal(top) and not do.play_one(top, optional=True) and do.discard(top):
        do.give_shields(do.choose(do.characters), 1)


@card("SA 94", "Claim: set aside a support that is in any discard pile to gain 1 resource.")
@claim
def death_star_ii_wreckage(do: Do) -> None:
    wrecks = [each for player in do.players for each in player.discard_pile.that("support")]
    if do.set_aside(do.choose(wrecks)):
        do.gain(1)


def _is_their_first_reroll(do: Do, act: Acted) -> bool:
    rerolls = [each for each in do.history(Acted) if isinstance(each.move, Reroll)]
    return [each for each in rerolls if each.actor is act.actor] == [act]


@card(
    "SA 101",
    "After an opponent's first reroll dice action of each round, you may make them discard one "
    "more card from hand, which they choose.",
)
@after(Acted, when.by_opponent, _is_their_first_reroll)
def the_dune_sea(do: Do, act: Acted) -> None:
    if do.may(act.move.player.hand):
        force_discard(do, act.move.player)


@card(
    "SA 113",
    "Power action: reroll a character die of an opponent's, and one of yours. Then deal 1 damage "
    "to the character whose die came up with the lower value. You settle a tie.",
)
@power_action
def substrata(do: Do) -> None:
    theirs = reroll_one(do, do.their_dice.that("character"))
    mine = reroll_one(do, do.my_dice.that("character"))
    if theirs and mine:
        lowest = with_lowest_value([theirs, mine])
        losers = do.characters.where(lambda each: any(die.card is each for die in lowest))
        do.deal(do.choose(losers) if len(losers) > 1 else losers, 1)
