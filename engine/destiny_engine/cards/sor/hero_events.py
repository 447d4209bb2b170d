"""Spirit of Rebellion hero events."""

from destiny_engine.dsl import AMBUSH, Do, card, on_play, only_if, printed


@card("SoR 101", "Remove Blue dice of yours, and play free a hand card that their total covers.")
@on_play
def destiny(do: Do) -> None:
    removed = do.remove(do.choose_dice(do.my_dice.that("blue")))
    if removed.items:
        covered = do.hand.where(lambda each: do.cost_of(each, do.you) <= removed.value)
        do.play_one(covered, free=True)


@card("SoR 105", "Ambush. Resolve a Blue die of yours, which stays in the pool.", AMBUSH)
@on_play
def my_ally_is_the_force(do: Do) -> None:
    do.resolve_one(do.my_dice.that("blue"), afterwards="stay")


@card(
    "SoR 112",
    "Needs a discard side in your pool. Play a card out of your discard pile for 1 less.",
    only_if(lambda do: do.my_dice.showing("discard")),
)
@on_play
def rebel(do: Do) -> None:
    do.play_one(do.discard_pile, discount=1)


@card("SoR 113", "Each other Long Con in your discard pile gains you 1 resource.")
@on_play
def long_con(do: Do) -> None:
    do.gain(len(do.discard_pile.titled(do.this.title)))


@printed("SoR 113", "Gain 3 resources if your discard pile holds another Long Con.")
@on_play
def long_con_as_printed(do: Do) -> None:
    if do.discard_pile.titled(do.this.title):
        do.gain(3)
