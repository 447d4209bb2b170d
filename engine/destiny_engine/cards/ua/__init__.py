"""Uncharted Alliances."""
