"""Display of Power."""
