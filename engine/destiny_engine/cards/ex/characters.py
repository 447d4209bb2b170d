"""Made-up characters."""

from destiny_engine.cards import when
from destiny_engine.cards.kit import after, card
from destiny_engine.core.do import Do
from destiny_engine.core.events import (
    Dealt,
)


@card("EX 89", "After it is dealt damage, discard the top card of your deck to gain 1 resource.")
@after(Dealt, when.this_card)
def example_scrounger(do: Do, _: Dealt) -> None:
    if do.discard_top(1):
        do.gain(1)
