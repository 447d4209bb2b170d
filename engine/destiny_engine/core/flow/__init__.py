"""A game's course: setup, rounds and turns."""
