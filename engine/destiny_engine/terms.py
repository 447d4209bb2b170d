"""The words for where things are and how a game stands, which all the packages share."""

from typing import Literal, TypedDict

Zone = Literal["play", "hand", "deck", "discard", "set-aside", "queue", "under", "outside"]
"""Where a card is."""
PILES = ("hand", "deck", "discard")
"""The zones that each player has one of, and lists the cards of."""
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
MOST_PLAYERS = 6
ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
)  # fmt: skip


def ordinal(place: int) -> str:
    """`first` for 1, and figures such as `21st` where the words run out."""
    if place <= len(ORDINALS):
        return ORDINALS[place - 1]
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10)
    return f"{place}{ending or 'th'}"
