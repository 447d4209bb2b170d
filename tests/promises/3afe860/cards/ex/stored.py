from destiny_engine.cards.kit import card, on_play
from destiny_engine.core.do import Do
from destiny_engine.core.events import (
    Activated,
)


class _Mustered(Activated):
    """An activation that needs no die, which no real card calls for."""

    def possible(self) -> bool:
        return self.card.in_play and self.card.ready


@card("EX 55", "Activate a support of yours, even one that has no die.")
@on_play
def example_muster(do: Do) -> None:
    supports = do.choose_cards(do.my_cards.that("support").ready, 1, 1)
    do.game.happen([_Mustered(do, support) for support in supports])
