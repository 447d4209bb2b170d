"""Faltering Allegiances."""
