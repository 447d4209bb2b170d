"""Awaiting Fate."""
