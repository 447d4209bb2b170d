"""Selecting cases, running them and telling what came of it."""
