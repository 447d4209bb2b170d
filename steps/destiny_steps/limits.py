"""How much a file may hold. Each limit is far above real use, and keeps a refusal quick."""

MOST_BYTES = 2_000_000
MOST_LINES = 50_000
MOST_SCENARIOS = 5_000
"""In one file, with each row of an outline counted."""
MOST_STEPS = 5_000
"""In one scenario, with those of its backgrounds. A whole game takes about a thousand."""
MOST_STEPS_IN_FILE = 50_000
LONGEST_LINE = 10_000
LONGEST_STEP = 2_000
"""Enough to give the order of a whole deck."""
LARGEST_NUMBER = 999
MOST_CARDS = 400
"""In one position, which may hold as many dice."""
MOST_FAULTS = 50
"""How many are reported for one file."""
