"""Reads the source of the card language, and which of its words each card uses."""
