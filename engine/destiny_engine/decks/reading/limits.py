"""How much is read. Each limit is far above what a real list needs."""

CHARACTERS = 10_000_000
"""In a whole text."""
LISTS = 10_000
"""In a whole text."""
NESTING = 32
"""Levels of JSON."""
LINES = 500
"""In a list that is not JSON."""
LINE_LENGTH = 500
NAME_LENGTH = 255
"""A longer name is cut short."""
ENTRIES = 500
"""Mentions of cards in one list, whatever their counts."""
CARDS = 200
"""In one list, counting every copy."""
COPIES = 99
"""The highest count."""
DICE = 3
"""For one character."""
