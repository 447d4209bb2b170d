"""Made-up cards for the edge cases."""

from destiny_engine.cards import when
from destiny_engine.cards.kit import action, adds, after, card, on_play
from destiny_engine.core import stats
from destiny_engine.core.do import Do
from destiny_engine.core.events import Gained


@card("EX 70", "Action: for the rest of the round, each die in your pool is worth 1 more.")
@action
def example_war_drum(do: Do) -> None:
    do.lasting(adds(stats.VALUE, 1, lambda do, die: die in do.my_dice), until=when.end_of_round)


@card("EX 71", "Remove all shields from a character. Then gain 1 resource.")
@on_play
def example_salvage(do: Do) -> None:
    if do.remove_shields(do.choose(do.characters)):
        do.gain(1)


@card("EX 73", "After you gain resources, place 1 resource on each capital ship of yours.")
@after(Gained, lambda do, gain: gain.player is do.you)
def example_dividend(do: Do, _: Gained) -> None:
    for ship in do.my_cards.that("capital ship"):
        do.place(ship, resources=1)
