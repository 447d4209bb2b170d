"""Mistakes in feature files and card facts, found without running anything."""
