"""Galactic Struggle."""
