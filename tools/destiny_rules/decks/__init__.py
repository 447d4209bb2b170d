"""Checking deck lists, for the `deck` command and the deck page alike."""
