"""Made-up characters."""

from destiny_engine.dsl import Dealt, Do, after, card, when


@card(
    "EX 89",
    "After this character is dealt damage, discard the top card of your deck to gain 1 resource.",
)
@after(Dealt, when.this_card)
def example_scrounger(do: Do, _: Dealt) -> None:
    if do.discard_top(1):
        do.gain(1)
