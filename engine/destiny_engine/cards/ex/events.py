"""Made-up events."""

from destiny_engine.cards.kit import card, on_play
from destiny_engine.core.do import Do
from destiny_engine.core.events import Activated
from destiny_engine.core.selections import Cards


def _played_cards(do: Do) -> Cards:
    return do.cards.any_of("support", "upgrade", "downgrade")


@card("EX 10", "A support, upgrade or downgrade of your choice becomes elite.")
@on_play
def example_commendation(do: Do) -> None:
    do.make_elite(do.choose(_played_cards(do).where(lambda each: each.dice and not each.elite)))


@card("EX 11", "A support, upgrade or downgrade of your choice stops being elite.")
@on_play
def example_demotion(do: Do) -> None:
    if chosen := do.choose(_played_cards(do).where(lambda each: each.elite)):
        do.lose_elite(chosen)


@card("EX 21", "Every character in play is dealt 1 damage.")
@on_play
def example_blast(do: Do) -> None:
    do.deal(do.characters, 1)


class _Mustered(Activated):
    """An activation that needs no die, which no real card calls for."""

    def possible(self) -> bool:
        return self.card.in_play and self.card.ready


@card("EX 55", "Activate a support of yours, even one that has no die.")
@on_play
def example_muster(do: Do) -> None:
    supports = do.choose_cards(do.my_cards.that("support").ready, 1, 1)
    do.game.happen([_Mustered(do, support) for support in supports])
