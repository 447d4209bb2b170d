"""Every sentence of the scenario language, declared once."""

from destiny_steps.language.grammar import DECLARED
from destiny_steps.language.sentences import answers, cards, dice, game, moves, players, queries

_MODULES = [each.__name__ for each in (game, players, cards, dice, moves, answers, queries)]

SENTENCES = sorted(DECLARED, key=lambda each: _MODULES.index(each.handler.__module__))
"""In the order of the step reference."""
