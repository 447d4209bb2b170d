"""Every sentence of the scenario language, declared once."""

from destiny_steps.grammar import SENTENCES
from destiny_steps.sentences import answers, cards, dice, game, moves, players, queries

__all__ = ["SENTENCES"]

# The step reference follows this order.
_MODULES = [each.__name__ for each in (game, players, cards, dice, moves, answers, queries)]
SENTENCES.sort(key=lambda each: _MODULES.index(each.handler.__module__))
