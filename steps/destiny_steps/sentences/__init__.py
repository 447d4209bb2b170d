"""Every sentence of the scenario language, declared once."""

from destiny_steps.grammar import SENTENCES
from destiny_steps.sentences import answers, facts, moves, queries

__all__ = ["SENTENCES", "answers", "facts", "moves", "queries"]
