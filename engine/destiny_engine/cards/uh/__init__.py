"""Unlikely Heroes."""
