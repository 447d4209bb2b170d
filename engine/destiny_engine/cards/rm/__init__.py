"""Redemption."""
