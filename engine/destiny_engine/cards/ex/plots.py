"""Made-up plots."""

from destiny_engine.cards import when
from destiny_engine.cards.kit import after, card
from destiny_engine.core.do import Do
from destiny_engine.core.events import (
    PhaseBegan,
)


@card("EX 88", "After the action phase begins, defeat a character of yours.")
@after(PhaseBegan, when.action_phase)
def example_omen(do: Do, _: PhaseBegan) -> None:
    do.defeat(do.choose(do.my_characters))
