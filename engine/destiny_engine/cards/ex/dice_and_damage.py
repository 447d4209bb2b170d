"""Made-up cards for the rules on die values and on the end of the game."""

from destiny_engine.cards.kit import adds, card, on_play
from destiny_engine.core import stats
from destiny_engine.core.do import Do

example_amplifier = card(
    "EX 20",
    "Each die in your pool is worth 1 more.",
    adds(stats.VALUE, 1, lambda do, die: die in do.my_dice),
)


@card("EX 21", "Every character in play is dealt 1 damage.")
@on_play
def example_blast(do: Do) -> None:
    do.deal(do.characters, 1)
