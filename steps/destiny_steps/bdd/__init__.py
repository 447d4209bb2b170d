"""The scenario language as pytest-bdd steps."""
