"""Rivals supports."""

from destiny_engine.dsl import AMBUSH, Do, action, card, exhaust_and_spend, force_discard

fang_fighter = card("RIV 8", "Ambush.", AMBUSH)


@card(
    "RIV 18",
    "Action: exhaust it and pay 1 resource to make an opponent discard a card of their choice "
    "from hand.",
)
@action
def bespin_wing_guard(do: Do) -> None:
    if exhaust_and_spend(do, 1):
        force_discard(do, do.opponent())
