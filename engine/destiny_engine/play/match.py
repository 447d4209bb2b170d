"""A game that waits for its next decision."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from random import Random, getrandbits
from typing import Self

from destiny_engine.core.decisions import Refusal
from destiny_engine.core.game import Snapshot
from destiny_engine.decks.deck import Deck
from destiny_engine.narration.lines import Line
from destiny_engine.play.chooser import Chooser, Memory, Paused
from destiny_engine.play.decider import StepwiseDecider
from destiny_engine.play.moves import refusals
from destiny_engine.play.playing import Playing
from destiny_engine.play.positions import before_setup, is_at_rest, position_of
from destiny_engine.play.record import Record
from destiny_engine.play.values import Decision, Happening, Option, Refused
from destiny_engine.play.wording import Wording
from destiny_engine.protocol import queries
from destiny_engine.protocol.answers.decider import ScriptedDecider
from destiny_engine.protocol.answers.written import Halt
from destiny_engine.protocol.messages import Move, State, StateRequest
from destiny_engine.protocol.moves import make_written
from destiny_engine.protocol.state import state
from destiny_engine.protocol.table import Table

Numbers = tuple[int, ...]
"""The options chosen in one move, each by its place in its list."""


@dataclass(frozen=True)
class _Recipe:
    """All that a match is. A game holds closures, so it is copied by being played again."""

    start: StateRequest
    seed: int
    ask_chance: bool
    narrate: bool
    made: tuple[Numbers, ...] = ()
    under_way: Numbers = ()


class Match:
    """The same start, seed and choices always give the same game."""

    def __init__(
        self,
        decks: Sequence[Deck],
        seed: int | None = None,
        edition: str | None = None,
        *,
        ask_chance: bool = False,
        narrate: bool = False,
    ) -> None:
        """Set up a game between deck lists, legal or not, by default in the newest edition.

        With `ask_chance`, each roll, random pick and shuffle is a decision too. With `narrate`,
        the match keeps its `story`.
        """
        self.__setstate__(_Recipe(before_setup(decks, edition), _seed(seed), ask_chance, narrate))

    @classmethod
    def from_request(
        cls,
        request: StateRequest,
        seed: int | None = None,
        *,
        ask_chance: bool = False,
        narrate: bool = False,
    ) -> Self:
        """Go on from the position of a protocol request, after any moves that it has."""
        return cls._of(_Recipe(deepcopy(request), _seed(seed), ask_chance, narrate))

    @property
    def pending(self) -> Decision:
        """The decision that the game waits for. Once it is over, that has no options."""
        return replace(self._pending, options=self._pending.options[:])

    @property
    def winners(self) -> list[int]:
        """The numbers of the players who have won. It is empty until the game is over."""
        return sorted(player.id for player in self._game.winners)

    @property
    def story(self) -> list[Happening]:
        """All that has happened since the start, hidden cards included. It needs `narrate`."""
        return self._story[:]

    @property
    def moves(self) -> list[Move]:
        """Those that are finished, with their answers, as the protocol writes them."""
        return deepcopy(self._moves)

    def choose(self, option: Option) -> None:
        """Take one of the pending options, and play on to the next decision.

        Raises `Refusal`, and changes nothing, if abilities then set each other off without end
        or the move is too hard to work out.
        """
        if option not in self._pending.options:
            raise ValueError(f"'{option}' is not an option now. {self._pending.prompt}")
        under_way = self._recipe.under_way
        try:
            self._try((*under_way, self._pending.options.index(option)))
        except Refusal:
            self._try(under_way)
            raise

    def undo(self) -> None:
        """Take back the last `choose`."""
        made, under_way = self._recipe.made, self._recipe.under_way
        if under_way:
            self._try(under_way[:-1])
        elif made and made[-1]:
            self.__setstate__(replace(self._recipe, made=made[:-1], under_way=made[-1][:-1]))
        else:
            raise ValueError("Nothing has been chosen, so there is nothing to take back.")

    def copy(self) -> Self:
        return self._of(self._recipe)

    def view(self, player: int) -> State:
        """The table less what is hidden from a player. A hidden card in a pile is a None."""
        if player not in self._table.players:
            raise ValueError(f"There is no Player {player}.")
        return queries.view(self._game, self._table.players[player])

    def table(self) -> State:
        """The whole table, hidden cards included."""
        return state(self._game)

    def why_not(self, thing: str) -> list[Refused]:
        """What cannot be done now with the card or die that has this id, and by which rules."""
        found = self._table.cards.get(thing) or self._table.dice.get(thing)
        if not found:
            raise ValueError(f"No card or die has the id {thing!r}.")
        words, pending = Wording(self._game), self._pending
        if pending.options and pending.options[0].kind == "act":
            reason = f"Player {pending.player} must first choose to take an action"
            return [Refused(f"Use {words.of(found)}", reason, None)]
        if pending.kind == "move":
            return refusals(words, found)
        if any(thing in option.things for option in pending.options):
            return []
        reason = f"it is not among the options. {pending.prompt}"
        rule = pending.rule if pending.kind in ("choose", "assign") else None
        return [Refused(f"Choose {words.of(found)}", reason, rule)]

    def as_request(self, since: int = 0) -> StateRequest:
        """The position after `since` moves and the finished moves from there, for any engine."""
        start = self._recipe.start
        request = deepcopy(start) | {"moves": self.moves[since:]}
        if since:
            earlier = self._of(
                replace(
                    self._recipe,
                    start=start | {"moves": self._moves[:since]},
                    made=(),
                    under_way=(),
                )
            )
            request["position"] = position_of(earlier._game)
        return request

    @property
    def resting_points(self) -> list[int]:
        """Each `since` at which a position says all that is in force, but for the round's past."""
        return self._resting_points[:]

    def __getstate__(self) -> _Recipe:
        return self._recipe

    def __setstate__(self, recipe: _Recipe) -> None:
        self._recipe = replace(recipe, under_way=())
        self._snapshot: Snapshot | None = None
        self._story: list[Happening] = []
        self._moves: list[Move] = []
        self._resting_points = [0]
        self._memory: Memory = {}
        self._follow_start()
        for numbers in recipe.made:
            self._note(self._make(numbers))
        self._try(recipe.under_way)

    @classmethod
    def _of(cls, recipe: _Recipe) -> Self:
        match = cls.__new__(cls)
        match.__setstate__(recipe)
        return match

    def _follow_start(self) -> None:
        decider, start = ScriptedDecider(), self._recipe.start
        self._table = Table(start, decider)
        self._game = self._table.game
        for number, move in enumerate(start["moves"]):
            try:
                make_written(self._table, decider, number, move)
            except Halt as halt:
                reason = halt.reply.get("reason", "a choice has no answer")
                raise ValueError(f"Move {number + 1} cannot be made: {reason}.") from None
            except Refusal as refusal:
                raise ValueError(f"Move {number + 1} cannot be made: {refusal}.") from None
            self._note(move)

    def _try(self, numbers: Numbers) -> None:
        """Make the move under way from its start, with these choices, as far as they reach."""
        game = self._game
        if self._snapshot:
            game.restore(self._snapshot)
        elif numbers or game.phase == "setup":
            self._snapshot = game.snapshot()
        while self._story and self._story[-1].move == len(self._moves):
            self._story.pop()
        if game.winners:
            self._pending = Decision("move", None, "The game is over.", [])
            return
        try:
            self._note(self._make(numbers))
        except Paused as paused:
            self._pending, self._recipe = paused.decision, replace(self._recipe, under_way=numbers)
            return
        self._recipe = replace(self._recipe, made=(*self._recipe.made, numbers), under_way=())
        self._snapshot = None
        self._try(())

    def _make(self, numbers: Numbers) -> Move:
        recipe = self._recipe
        # Each move has its own stream, so that one made again after an undo rolls the same.
        random = Random(f"{recipe.seed} {len(self._moves)}")
        chooser = Chooser(numbers, self._memory)
        decider = StepwiseDecider(self._game, chooser, Record(), random, is_asked=recipe.ask_chance)
        return Playing(decider, self._hear if recipe.narrate else None).make()

    def _note(self, move: Move) -> None:
        self._moves.append(move)
        self._memory.clear()
        if is_at_rest(self._game):
            self._resting_points.append(len(self._moves))

    def _hear(self, line: Line) -> None:
        told = Happening(len(self._moves), line.text, line.rule, line.source, tuple(line.targets))
        self._story.append(told)


def _seed(seed: int | None) -> int:
    return getrandbits(32) if seed is None else seed
