"""Resurgence."""
