"""Keeps track of what is under way, and puts it into each line."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from destiny_engine.core.events import Event, Resolved
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card, Die
from destiny_engine.narration.lines import Line, Said, UnderWay
from destiny_engine.narration.names import Names, capitalized
from destiny_engine.narration.phrases import ids, phrase, source_of, subjects, word
from destiny_engine.narration.scopes import Happening, Resolving, Scope

S = TypeVar("S", Happening, Resolving)
NO_EFFECT = "NoEffect"
_MOST_REASONS = 3


class Teller:
    def __init__(self, game: Game, hear: Callable[[Line], None]) -> None:
        self.game, self.hear, self.names = game, hear, Names(game)
        self.scopes: list[Scope] = []
        self.last: Line | None = None
        self.limit: str | None = None
        """The rule of the latest limit that cards were given up for."""
        self._said: set[tuple[int, Said]] = set()

    @contextmanager
    def within(self, scope: S) -> Iterator[S]:
        depth = len(self.scopes)
        self.scopes.append(scope)
        try:
            yield scope
        finally:
            del self.scopes[depth:]

    @property
    def ability(self) -> Resolving | None:
        """The ability whose own text is running now, and not an event that it has caused."""
        scope = self.scopes[-1] if self.scopes else None
        return scope if isinstance(scope, Resolving) else None

    @property
    def happening(self) -> Happening | None:
        """The events on the path, unless an ability has interrupted them."""
        scope = self.scopes[-1] if self.scopes else None
        return scope if isinstance(scope, Happening) else None

    def say(
        self,
        kind: str,
        said: Said,
        source: Card | Die | None = None,
        targets: Sequence[object] = (),
        event: Event | None = None,
    ) -> None:
        self.own_up_to_spotting()
        text = capitalized(said.text)
        if kind == NO_EFFECT and self.last and self.last.text == text:
            return
        abilities = [scope for scope in self.scopes if isinstance(scope, Resolving)]
        if kind == NO_EFFECT or event:
            for scope in abilities:
                scope.is_explained = True
        for scope in abilities:
            scope.ruled_out.clear()
        if event and kind != NO_EFFECT and abilities:
            abilities[-1].fell_short = False
        under_way = list(self._under_way(event))
        queue = [capitalized(self.names.of(each.do)) for each in self.game.clock.queue]
        acting = source.id if source else None
        event = None if kind == NO_EFFECT else event
        self.last = Line(kind, text, said.rule, acting, ids(targets), under_way, queue, event)
        self.hear(self.last)

    def is_new(self, said: Said) -> bool:
        """True the first time that it is asked in an action."""
        key = self.game.actions_taken, said
        is_new = key not in self._said
        self._said.add(key)
        return is_new

    def own_up_to_spotting(self) -> bool:
        """Tell what could not be spotted. It waits till now, as the text may have had an "or"."""
        scope = next((each for each in self.scopes[::-1] if isinstance(each, Resolving)), None)
        if not (scope and scope.unspotted):
            return False
        sought, scope.unspotted = list(dict.fromkeys(scope.unspotted)), []
        what = " or ".join(sought) if len(sought) <= _MOST_REASONS else "what it asks for"
        text = self.names.format("{} cannot spot {} for {}", scope.do.you, what, scope.do)
        self.say(NO_EFFECT, Said(text, "spotting.failure-does-nothing"), source_of(scope.do))
        return True

    def own_up(self) -> bool:
        """Tell whatever has left the running ability short of options. False if nothing has."""
        if (scope := self.ability) is None:
            return False
        reasons = list(dict.fromkeys(scope.ruled_out))
        unspotted = self.own_up_to_spotting()
        for said in reasons[:_MOST_REASONS]:
            self.say(NO_EFFECT, said, source_of(scope.do))
        return unspotted or bool(reasons)

    def _under_way(self, told: Event | None) -> Iterator[UnderWay]:
        names = self.names
        for scope in self.scopes:
            if isinstance(scope, Resolved):
                if scope.die in self.game.resolving and scope.symbol != "special":
                    yield UnderWay(capitalized(names.of(scope.die)), None, [])
            elif isinstance(scope, Resolving):
                if scope.is_open:
                    yield UnderWay(capitalized(names.of(scope.do)), None, [])
            elif scope.stage != "over" and (events := scope.events) and told not in events:
                text = capitalized(phrase(names, *events))
                if scope.stage == "announced":
                    yield UnderWay(text, word(type(events[0])), ids(subjects(events)))
                else:
                    yield UnderWay(text, None, [])
