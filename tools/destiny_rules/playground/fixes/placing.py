"""The Given that puts a card where a step needs it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from destiny_engine.facts import Facts
from destiny_steps.language.position import Position
from destiny_steps.language.titles import plain, title_spans

_FROM_HAND = re.compile(r"\b(?:plays?|discards?) $")
_OWN = re.compile(r"(?:activates?|action on|resolves? the|reroll the|with the|uses) $")
_MOST_HOSTS = 4


class Placing(NamedTuple):
    step: str
    deed: str


def in_hand(card: Facts, player: int) -> Placing:
    return Placing(f"Player {player} holds {card}", f"put {card.title} in Player {player}'s hand")


def hosts(position: Position, player: int, kind: str) -> list[str]:
    """The names of the characters that this player's upgrade or downgrade could be on."""
    characters = (
        c for c in position.cards.values() if (c["type"], c["zone"]) == ("character", "play")
    )
    fitting = (c for c in characters if (c["controller"] == player) == (kind == "upgrade"))
    return [*map(position.display_name, fitting)][:_MOST_HOSTS]


def homes(position: Position, card: Facts, player: int) -> Iterator[Placing]:
    """Each place that is usual for a card of this type."""
    if card.type in ("upgrade", "downgrade"):
        for host in hosts(position, player, card.type):
            yield Placing(f"{card} is attached to {host}", f"attach {card.title} to {host}")
    elif card.type == "battlefield":
        yield Placing(f"the battlefield is {card}", f"make {card.title} the battlefield")
    elif card.type != "event":
        yield Placing(f"Player {player} has {card}", f"give Player {player} {card.title}")
    if card.type in ("event", "upgrade", "downgrade"):
        yield in_hand(card, player)


def wanted(step: str, position: Position, card: Facts, owner: int | None) -> Iterator[Placing]:
    """Each place where the step may want the card, the likeliest first."""
    before = plain(step[: next(iter(title_spans(step, card.title)), (0, 0))[0]]) + " "
    mover = int(found[1]) if (found := re.match(r"player (\d) ", before)) else None
    if mover and _FROM_HAND.search(before):
        yield in_hand(card, owner or mover)
        return
    is_target = card.type == "character" and not _OWN.search(before) and "resolve" in before
    is_target |= "choosing" in before and plain(step).endswith(" die")

    def unlikeliness(player: int) -> tuple[bool, bool]:
        named = (c for c in position.cards.values() if c["id"] not in position.unnamed)
        has_team = any((c["type"], c["owner"]) == ("character", player) for c in named)
        return bool(mover) and (player == mover) == is_target, has_team == (
            card.type == "character"
        )

    for player in [owner] if owner else sorted(position.players, key=unlikeliness)[:2]:
        yield from homes(position, card, player)
