"""A decider that makes every choice at random."""

from collections.abc import Sequence
from random import Random

from destiny_engine.core.decisions import May, Order, Pick, Split, T
from destiny_engine.core.state import Card, Die, Player

_TRIES = 12


class RandomDecider:
    def __init__(self, random: Random) -> None:
        self.random = random

    def pick(self, question: Pick[T]) -> list[T]:
        random = self.random
        if question.most == question.least == 1 and not question.valid:
            return [random.choice(question.options)]
        for _ in range(_TRIES):
            picked = random.sample(question.options, random.randint(question.least, question.most))
            if question.allows(picked):
                return picked
        return next(question.selections(), [])

    def may(self, question: May) -> bool:
        return self.random.choice(question.allowed)

    def split(self, question: Split) -> dict[Card, int]:
        shares = {card: allowed[0] for card, allowed in question.ranges.items()}
        for _ in range(question.total - sum(shares.values())):
            with_room = [card for card in shares if shares[card] + 1 in question.ranges[card]]
            shares[self.random.choice(with_room)] += 1
        return shares

    def order(self, question: Order) -> list[int]:
        return self._mixed(range(len(question.groups)))

    def roll(self, die: Die) -> int:
        return self.random.randrange(len(die.facts.sides))

    def at_random(self, options: Sequence[T], count: int) -> list[T]:
        return self.random.sample(options, count)

    def shuffle(self, deck: Sequence[Card], owner: Player) -> list[Card]:
        return self._mixed(deck)

    def seat(self, players: Sequence[Player]) -> list[Player]:
        return self._mixed(players)

    def _mixed(self, items: Sequence[T]) -> list[T]:
        return self.random.sample(items, len(items))
