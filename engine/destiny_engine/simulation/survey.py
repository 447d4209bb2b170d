"""What whoever makes up a position must know: what suits a card, and what a game can come to."""

import re
from itertools import pairwise

from destiny_engine import cards
from destiny_engine.core.abilities import HostRestriction
from destiny_engine.core.building import named_by_cards
from destiny_engine.core.decisions import Refusal
from destiny_engine.core.ending import GameOver
from destiny_engine.core.events import Event, Played
from destiny_engine.core.state import Card
from destiny_engine.core.timing.state_checks import check_state
from destiny_engine.editions import Edition
from destiny_engine.facts import Facts
from destiny_engine.protocol.answers.decider import ScriptedDecider
from destiny_engine.protocol.answers.written import Halt
from destiny_engine.protocol.messages import GameRequest
from destiny_engine.protocol.table import Table


def words_about(card: Facts, edition: Edition) -> set[str]:
    """Those of its summary, alone and in pairs, with and without a plural's ending."""
    words = re.findall(r"[a-z]+", cards.text(card, edition).summary.lower())
    found = {*words, *map(" ".join, pairwise(words))}
    return found | {each.removesuffix("s") for each in found}


class Survey:
    def __init__(self, request: GameRequest) -> None:
        self._game = Table(request, ScriptedDecider()).game

    def misplaced(self) -> list[str]:
        """Ids of the attachments whose hosts are not of the kind that they are played on."""
        return [card.id for card in self._game.in_play if card.host and not self._suits(card)]

    def called_for(self) -> list[tuple[int, str]]:
        """Each player, with the ref of each card that their own can bring in from outside."""
        return [(each.id, ref) for each in self._game.players for ref in named_by_cards(each)]

    def is_settled(self) -> bool:
        """Whether no defeat, limit or the like waits to be seen to. Ask this last."""
        game = self._game
        events: list[Event] = []
        game.clock.observer = events.append
        try:
            check_state(game, game.referee(game.turn))
        except (Halt, Refusal, GameOver):
            return False
        return not events

    def _suits(self, card: Card) -> bool:
        host, do = card.host, self._game.referee(card.controller)
        assert host
        traits = do.counts_as(host, card) | host.traits
        restrictions = self._game.effects.text(card.facts).of_kind(HostRestriction)
        return do.can_carry(Played(do, card), host) and all(
            traits.issuperset(each.traits) for each in restrictions
        )
