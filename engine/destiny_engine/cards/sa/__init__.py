"""Seeking Answers."""
