"""What the dice of a resolution cost, and paying it."""

from __future__ import annotations

from collections.abc import Sequence
from heapq import nlargest
from typing import TYPE_CHECKING

from destiny_engine.core import stats
from destiny_engine.core.abilities import DieDiscount
from destiny_engine.core.decisions import May
from destiny_engine.core.events import Resolved, SideCost

if TYPE_CHECKING:
    from destiny_engine.core.do import Do
    from destiny_engine.core.state import Die

Bill = dict[SideCost, int]
"""What is still to be paid for each die that shows a cost."""


def can_afford(way: Resolved, only: Sequence[Die] = ()) -> bool:
    """Counting every discount on offer. With `only`, the costs of its other dice are left out."""
    bill = _bill(way)
    if only:
        bill = {cost: due for cost, due in bill.items() if cost.die in only}
    return not bill or _shortfall(way, bill, _offers(way)) <= 0


def agree(way: Resolved) -> Bill:
    """Offer each discount for each die that it suits, and return what is left to pay."""
    bill, offers = _bill(way), _offers(way)
    for index, (discount, listener) in enumerate(offers):
        # The most resources first, as `can_afford` counted on. Else a needed discount is wasted.
        for cost in sorted(bill, key=lambda each: each.side.cost and -bill[each]):
            if not discount.when(listener, cost):
                continue
            needed = cost.side.cost and _shortfall(way, bill, offers[index + 1 :]) > 0
            do = listener.afresh()
            offer = May(do, (True,) if needed else (True, False), rule="die-costs.cannot-pay")
            if way.game.decider.may(offer) and discount.pay(do):
                bill[cost] = max(0, bill[cost] - discount.amount)
    return bill


def pay(do: Do, bill: Bill) -> bool:
    """Resources first: without them, no damage is dealt."""
    if not do.spend(resources(bill)):
        return False
    do.deal_indirect(sum(bill.values()) - resources(bill), do.you)
    return True


def _bill(way: Resolved) -> Bill:
    bill: Bill = {}
    for cost in () if way.free else way.costs:
        amount = way.by.stat(stats.DIE_COST, cost, cost.side.cost + cost.side.indirect_cost)
        bill[cost] = max(0, amount - (way.discount if cost.die is way.die else 0))
    return bill


def resources(bill: Bill) -> int:
    """The part of a bill that is paid in resources."""
    return sum(amount for cost, amount in bill.items() if cost.side.cost)


def _offers(way: Resolved) -> list[tuple[DieDiscount, Do]]:
    return [
        (each, do) for each, do in way.game.effects.of_kind(DieDiscount) if do.you is way.by.you
    ]


def _shortfall(way: Resolved, bill: Bill, offers: list[tuple[DieDiscount, Do]]) -> int:
    """How many more resources it would take, were all these offers taken up."""
    left = {cost: amount for cost, amount in bill.items() if cost.side.cost}
    for discount, do in offers:
        suited = [cost for cost in left if discount.when(do, cost)]
        uses = discount.uses(do) if discount.uses else 1
        for dearest in nlargest(uses, suited, key=left.__getitem__):
            left[dearest] = max(0, left[dearest] - discount.amount)
    return sum(left.values()) - way.by.you.resources
