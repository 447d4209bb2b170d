"""Example cards for the FAQ."""

from destiny_engine.cards.kit import action, card
from destiny_engine.core.do import Do


@card("EX 40", "Action: reroll a die of yours, at no cost.")
@action
def example_lucky_charm(do: Do) -> None:
    do.reroll(do.choose(do.my_dice))
