"""A .feature file, as people save it, to plain data."""
