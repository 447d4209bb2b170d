"""One game: the table, the abilities in force and whose go it is."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from destiny_engine.core.abilities import Text
from destiny_engine.core.context import Cause, Context
from destiny_engine.core.decisions import Decider
from destiny_engine.core.do import Do
from destiny_engine.core.effects import Effects
from destiny_engine.core.events import Event, Note
from destiny_engine.core.events.flow import ExtraAction
from destiny_engine.core.ongoing import InForce, StatSolver
from destiny_engine.core.selections import Cards, Dice
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.core.stats import Stat, Subject, Value
from destiny_engine.core.timing.clock import Clock
from destiny_engine.editions import Edition
from destiny_engine.facts import Facts
from destiny_engine.terms import DeckFormat, GameFormat, Phase

Snapshot = list[tuple[object, dict[str, Any]]]
_SEQUENCES = (list, deque)


class Game:
    def __init__(
        self,
        edition: Edition,
        text: Callable[[Facts], Text],
        decider: Decider,
        format: GameFormat,
        players: int,
    ) -> None:
        self.edition, self.decider, self.format = edition, decider, format
        self.says = edition.says
        self.deck_format: DeckFormat | None = None
        self.effects, self.clock = Effects(self, text), Clock(self)
        self.happen = self.clock.happen
        self._solver = StatSolver()

        self.everyone = [Player(self, number) for number in range(1, players + 1)]
        self.seats = self.everyone[:]
        self.players = self.everyone[:]
        """Those still in the game, in turn order."""
        self.cards, self.dice = Cards(), Dice()
        self.in_play, self.characters = Cards(), Cards()
        self.battlefield: Card | None = None
        self.battlefield_controller: Player | None = None
        self.stand_in_arbiter: Player | None = None
        self.winners: list[Player] = []
        self.limits_unchecked = False
        self.resolving: list[Die] = []
        """Dice whose effects are under way. They are still in a pool, but cannot resolve again."""
        self.resolved: list[tuple[Player, Die]] | None = None
        """Who has resolved which dice out of a pool in this action. None between actions."""

        self.round = 1
        self.phase: Phase = "action"
        self.phase_is_over = False
        self.history: list[Event] = []
        """This round's events."""
        self.turns: list[Player] = []
        """Whose each finished turn of this round was."""
        self.claims = self.passes = self.actions_taken = 0

        self.turn = self.players[0]
        self.turn_is_taken = self.turn_had_result = self.about_to_act = False
        self.extra_actions: deque[ExtraAction] = deque()

    @property
    def arbiter(self) -> Player | None:
        """Who orders different players' simultaneous abilities, and starts each round."""
        return self.battlefield_controller or self.stand_in_arbiter

    @property
    def player_to_act(self) -> Player:
        return self.extra_actions[0].player if self.extra_actions else self.turn

    def players_from(self, first: Player | None) -> list[Player]:
        """Every seat in turn order, starting with this player's."""
        start = self.seats.index(first) if first else 0
        return self.seats[start:] + self.seats[:start]

    def player_after(self, player: Player) -> Player:
        return next(each for each in self.players_from(player)[1:] if not each.eliminated)

    def stat(
        self,
        stat: Stat[Subject, Value],
        subject: Subject,
        value: Value,
        assumed: Sequence[InForce] = (),
    ) -> Value:
        """What the abilities in force make of a value. Any `assumed` count as the newest."""
        order: Sequence[InForce] = self.effects.under[stat]
        if assumed:
            own = [each for each in assumed if each[0].stat is stat]
            order = sorted([*order, *own], key=lambda each: each[0].rank)
        return self._solver.solve(stat, subject, value, order) if order else value

    def referee(self, player: Player, asks_for: str | None = None, cause: Cause = "game") -> Do:
        """A context for what the rules do. `asks_for` names it as the source of any choice."""
        do = Do(self, player, player, cause)
        if asks_for:
            do.source_ids = (asks_for,)
        return do

    def note(self, rule: str, story: str, *subjects: object, by: Context | None = None) -> None:
        if self.clock.observer:
            self.clock.observer(Note(by or self.referee(self.turn), story.format(*subjects), rule))

    def index_cards(self) -> None:
        """Call once, when `cards` holds every card of the opening position."""
        self.in_play = Cards([card for card in self.cards if card.zone == "play"])
        self.effects.index_cards()
        self.rearranged()

    def rearranged(self) -> None:
        """Call after any change to what is in play, where, or under whose control."""
        self.characters = Cards([card for card in self.in_play if card.type == "character"])
        self.limits_unchecked = True
        self.effects.refresh()

    def snapshot(self) -> Snapshot:
        """A copy of the state, for `restore`.

        Restoring fills the same objects again, so lasting effects keep pointing at the right cards.
        """
        parts = (self, self.effects, self.clock, *self.everyone, *self.cards, *self.dice)
        return [(part, _copied(vars(part))) for part in parts]

    def restore(self, snapshot: Snapshot) -> None:
        for part, fields in snapshot:
            vars(part).update(_copied(fields))
        self.effects.refresh()


def _copied(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | {k: type(v)(v) for k, v in fields.items() if isinstance(v, _SEQUENCES)}
