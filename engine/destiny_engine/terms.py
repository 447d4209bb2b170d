"""The words for where things are and how a game stands, which the core and the protocol share."""

from typing import Literal, TypedDict

Zone = Literal["play", "hand", "deck", "discard", "set-aside", "queue", "under", "outside"]
"""Where a card is."""
Place = Literal["card", "pool", "held", "set-aside", "outside"]
"""Where a die is."""
Token = Literal["damage", "shields", "resources", "charm"]
"""What can be placed on a card."""
Phase = Literal["setup", "action", "upkeep"]
"""The part of the game that is being played."""
GameFormat = Literal["duel", "free-for-all", "alliances"]
ListPart = Literal["team", "deck", "kit"]
ListReason = Literal[
    "points", "affiliation", "color", "uniqueness", "no characters", "plots", "card type", "side",
    "restriction", "size", "copies", "battlefields", "dice", "not in format", "banned",
    "restricted",
]  # fmt: skip
"""Why a part of a list is illegal."""


class DeckFormat(TypedDict):
    """What a format says of the cards in one game, each named by its first printing."""

    title: str
    kinds: list[str]
    excluded: list[str]
    banned: list[str]
    restricted: list[str]
    pairs: list[list[str]]


USED_THIS_GAME = "used"
"""The note on a card whose once-a-game ability has been used."""
