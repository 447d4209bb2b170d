"""Whole games between random players, to find the faults that no scenario thought of."""
