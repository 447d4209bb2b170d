"""Who puts abilities that trigger together in order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from destiny_engine.core.decisions import Order
from destiny_engine.core.pending import Pending

if TYPE_CHECKING:
    from destiny_engine.core.game import Game
    from destiny_engine.core.state import Player


def in_order(game: Game, triggered: list[Pending], *, rivals: bool = False) -> list[Pending]:
    """Order simultaneous abilities. `rivals` are replacements of the same event."""
    if len(triggered) == 1:
        return triggered
    arbiter = game.arbiter
    triggered.sort(key=lambda pending: pending.do.this.order)
    by_player = [
        own
        for player in game.players_from(arbiter)
        if (own := [pending for pending in triggered if pending.do.you is player])
    ]
    if len(by_player) > 1:
        rule = "replacement.between-players" if rivals else "simultaneous.between-players"
        if arbiter is None:
            by_player = _by_lot(game, by_player)
        elif game.says("simultaneous-between-players", "each-ability"):
            return _one_by_one(arbiter, [pending for own in by_player for pending in own], rule)
        else:
            by_player = _ask(arbiter, by_player, rule)
    switch = "rival-replacements" if rivals else "simultaneous-own-order"
    overrules = arbiter if game.says(switch, "battlefield") else None
    rule = "replacement.own-order" if rivals else "simultaneous.own-order"
    return [
        each for own in by_player for each in _one_by_one(overrules or own[0].do.you, own, rule)
    ]


def _by_lot(game: Game, groups: list[list[Pending]]) -> list[list[Pending]]:
    """In setup nobody has the battlefield yet."""
    left = {group[0].do.you: group for group in groups}
    drawn = [left.pop(game.decider.at_random(list(left), 1)[0]) for _ in groups[1:]]
    return [*drawn, *left.values()]


def _one_by_one(player: Player, abilities: list[Pending], rule: str) -> list[Pending]:
    return [group[0] for group in _ask(player, [[each] for each in abilities], rule)]


def _ask(player: Player, groups: list[list[Pending]], rule: str) -> list[list[Pending]]:
    if len(groups) == 1:
        return groups
    question = Order(player, [[pending.do for pending in group] for group in groups], rule)
    return [groups[index] for index in player.game.decider.order(question)]
