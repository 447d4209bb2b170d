"""A game told for a reader: what is under way, who chose what, and why an effect did nothing."""
