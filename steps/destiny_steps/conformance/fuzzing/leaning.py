"""The bias of one deal. Cards drawn evenly would seldom work together, or reach a limit."""

from collections.abc import Collection, Sequence
from random import Random

from destiny_engine.facts import DAMAGE, SYMBOLS, CardType, Facts, Side
from destiny_engine.simulation.survey import words_about
from destiny_steps.conformance.fuzzing.stock import Stock
from destiny_steps.conformance.mechanics import OF_SYMBOL

_SHARES = (0.2, 0.5, 0.9)
_DRAWS = (1, 6, 30)


class Leaning:
    """Towards one symbol, and towards whatever the featured card's summary speaks of."""

    def __init__(self, stock: Stock, random: Random, featured: Facts | None) -> None:
        self._stock, self._random = stock, random
        self._words = words_about(featured, stock.edition) if featured else set()
        symbols = [each for each in SYMBOLS if OF_SYMBOL.get(each) in stock.declared.mechanics]
        spoken = [
            each
            for each in symbols
            if each in self._words or (each in DAMAGE and "damage" in self._words)
        ]
        own = [side.symbol for side in featured.sides if side.symbol in symbols] if featured else []
        self._symbol = random.choice(random.choice((spoken, own, symbols)) or symbols or SYMBOLS)
        self._likes_small_print = random.random() < 0.5
        self.rolled_share, self.hurt_share = random.choice(_SHARES), random.choice(_SHARES)

    def card_in_play(self, kind: CardType) -> Facts | None:
        def appeal(card: Facts) -> tuple[int, int]:
            return self._mentions(card), max(map(self._appeal, card.sides), default=0)

        return max(self._drawn(kind, for_its_die=True), key=appeal, default=None)

    def card_in_pile(self, kind: CardType, colors: Collection[str]) -> Facts | None:
        """Many cards ask for a character of their color, so most have one of the team's."""
        drawn = self._drawn(kind, for_its_die=False)
        return max(drawn, key=lambda c: (c.color in colors, self._mentions(c)), default=None)

    def side(self, sides: Sequence[Side]) -> Side:
        return self._random.choices(sides, list(map(self._appeal, sides)))[0]

    def _drawn(self, kind: CardType, *, for_its_die: bool) -> list[Facts]:
        draws = range(self._random.choice(_DRAWS))
        drawn = (self._stock.draw(kind, self._random, for_its_die=for_its_die) for _ in draws)
        return [card for card in drawn if card]

    def _mentions(self, card: Facts) -> int:
        return len(self._words & card.traits)

    def _appeal(self, side: Side) -> int:
        """Dice work together only if they show one symbol. Costs and modifiers are rare."""
        small_print = side.modifier + bool(side.cost or side.indirect_cost)
        return int(3 ** (2 * (side.symbol == self._symbol) + small_print * self._likes_small_print))
