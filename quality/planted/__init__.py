"""Faults planted one at a time in two engines, to see whether `fuzz` finds them."""
