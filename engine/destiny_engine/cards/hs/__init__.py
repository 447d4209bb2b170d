"""High Stakes."""
