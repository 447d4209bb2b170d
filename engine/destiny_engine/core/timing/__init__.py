"""The path that every event takes, the order of abilities, and state checks."""
