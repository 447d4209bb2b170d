"""Measurements of the project itself. None of this is installed."""
