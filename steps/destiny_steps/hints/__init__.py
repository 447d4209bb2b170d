"""Hints of the "did you mean" kind, for a step that cannot be read."""
