"""One step to its effect on a position, a move or a check."""
