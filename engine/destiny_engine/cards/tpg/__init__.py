"""The Two-Player Game."""
