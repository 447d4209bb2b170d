"""Made-up events."""

from destiny_engine.dsl import Cards, Do, TurnEnded, after, always, card, on_play, sets, stats, when


def _played_cards(do: Do) -> Cards:
    return do.cards.any_of("support", "upgrade", "downgrade")


@card("EX 10", "Make any non-elite support, upgrade or downgrade that has a die elite.")
@on_play
def example_commendation(do: Do) -> None:
    do.make_elite(do.choose(_played_cards(do).where(lambda each: each.dice and not each.elite)))


@card("EX 11", "Make any elite support, upgrade or downgrade stop being elite.")
@on_play
def example_demotion(do: Do) -> None:
    if chosen := do.choose(_played_cards(do).where(lambda each: each.elite)):
        do.lose_elite(chosen)


@card("EX 21", "Every character in play is dealt 1 damage.")
@on_play
def example_blast(do: Do) -> None:
    do.deal(do.characters, 1)


@card("EX 23", "For the rest of the round, each die in your pool is worth 2.")
@on_play
def example_rationing(do: Do) -> None:
    do.lasting(sets(stats.VALUE, 2, lambda do, die: die in do.my_dice), until=when.end_of_round)


@card("EX 55", "Activate a support of yours, even one that has no die.")
@on_play
def example_muster(do: Do) -> None:
    supports = do.choose_cards(do.my_cards.that("support").ready, 1, 1)
    do.assuming(sets(stats.NEEDS_DIE, False, always)).activate(supports)


@card("EX 71", "Remove all shields from a character. Then gain 1 resource.")
@on_play
def example_salvage(do: Do) -> None:
    if do.remove_shields(do.choose(do.characters)):
        do.gain(1)


@card("EX 80", "For the rest of the round, gain 1 resource after each of your turns ends.")
@on_play
def example_stipend(do: Do) -> None:
    pay = after(TurnEnded, when.about_you)(lambda do, _: do.gain(1))
    do.lasting(pay, until=when.end_of_round)


@card("EX 90", "An opponent chooses 2 cards in their hand and discards them.")
@on_play
def example_shakedown(do: Do) -> None:
    opponent = do.acting(do.opponent())
    opponent.discard(opponent.choose_cards(opponent.hand, 2, 2))
