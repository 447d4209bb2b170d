"""Deck lists: reading them, the formats that they are built for, and whether they are legal."""
