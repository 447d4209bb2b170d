"""The rules of the game. Nothing here names a card."""
