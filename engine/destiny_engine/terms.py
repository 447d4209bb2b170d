"""The words for where things are and how a game stands, which the core and the protocol share."""

from typing import Literal

Zone = Literal["play", "hand", "deck", "discard", "set-aside", "queue", "under", "outside"]
"""Where a card is."""
Place = Literal["card", "pool", "held", "set-aside", "outside"]
"""Where a die is."""
Token = Literal["damage", "shields", "resources", "charm"]
"""What can be placed on a card."""
Phase = Literal["setup", "action", "upkeep"]
"""The part of the game that is being played."""
Format = Literal["duel", "free-for-all", "alliances"]
ListPart = Literal["team", "deck", "kit"]
