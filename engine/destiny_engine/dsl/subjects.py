"""Whom an ability applies to."""

from destiny_engine.core.do import Do
from destiny_engine.core.state import Card, Player


def is_this(do: Do, card: Card) -> bool:
    """The card that has the ability."""
    return card is do.this


def is_host(do: Do, card: Card) -> bool:
    """The card that this one is attached to."""
    return card is do.host


def is_attached_character(do: Do, card: Card) -> bool:
    """The host, unless it is a support that only stands in for a character."""
    return card is do.character


def is_mine(do: Do, card: Card) -> bool:
    """Any card that you control."""
    return card.controller is do.you


def is_you(do: Do, player: Player) -> bool:
    """The player whose ability it is."""
    return player is do.you


def anyone(do: Do, player: Player) -> bool:
    """Every player."""
    return True


def controls_host(do: Do, player: Player) -> bool:
    """The player who controls the card that this one is attached to."""
    return do.host is not None and do.host.controller is player


def always(do: Do, subject: object) -> bool:
    """For an ability that an effect assumes, which reaches nothing but what that effect does."""
    return True
