"""Rivals supports."""

from destiny_engine.dsl import AMBUSH, Do, action, card, force_discard

fang_fighter = card("RIV 8", "Ambush.", AMBUSH)


@card(
    "RIV 18",
    "Action: exhaust it and pay 1 resource to make an opponent discard a card of their choice "
    "from hand.",
)
@action
def bespin_wing_guard(do: Do) -> None:
    if do.can_spend(1) and do.exhaust(do.this) and do.spend(1):
        force_discard(do, do.opponent())
