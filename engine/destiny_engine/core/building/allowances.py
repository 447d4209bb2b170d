"""Sharing a team's allowances among the cards that need one."""

from collections.abc import Mapping, Sequence

from destiny_engine.core.abilities import Allowance
from destiny_engine.core.do import Do
from destiny_engine.core.state import Card


def unexcused(
    offenders: Mapping[Card, set[str]], allowances: Sequence[tuple[Allowance, Do]]
) -> list[Card]:
    """The cards left over when as many as can be have an allowance for every rule that they break.

    A card that finds no room moves another on to a different allowance, if that one can go.
    """
    excused: list[list[Card]] = [[] for _ in allowances]
    choices = {
        card: [
            index
            for index, (allowance, do) in enumerate(allowances)
            if broken <= {*allowance.waives} and allowance.fits(do, card)
        ]
        for card, broken in offenders.items()
    }

    def seat(card: Card, moving: set[Card]) -> bool:
        moving.add(card)
        for index in choices[card]:
            allowance, taken = allowances[index][0], excused[index]
            if card in taken:
                continue
            in_the_way = [c for c in taken if allowance.different and c.titled(card.title)]
            if in_the_way or len(taken) >= allowance.count:
                others = in_the_way or taken[:]
                moved = next((c for c in others if c not in moving and seat(c, moving)), None)
                if moved is None:
                    continue
                taken.remove(moved)
            taken.append(card)
            return True
        return False

    return [card for card in offenders if not seat(card, set())]
