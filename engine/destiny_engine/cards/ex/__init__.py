"""Made-up cards, for rules that no real card can show."""
