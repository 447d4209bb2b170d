"""The one path that every event takes, and the queue."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from destiny_engine.core.abilities import E, Effect, Timing, Trigger
from destiny_engine.core.decisions import Refusal
from destiny_engine.core.events import Boundary, Event
from destiny_engine.core.pending import Pending
from destiny_engine.core.timing import keywords
from destiny_engine.core.timing.ordering import in_order
from destiny_engine.core.timing.state_checks import check_state

if TYPE_CHECKING:
    from destiny_engine.core.context import Context
    from destiny_engine.core.do import Do
    from destiny_engine.core.game import Game

MOST_EVENTS = 5000
"""In one move. Past this, abilities are taken to be setting each other off for ever."""
ENDLESS = ("illegal-actions.reversed", "abilities set each other off without end")

_RULES: dict[Timing, str] = {
    "instead": "replacement.original-never-happens",
    "before": "before-abilities.interrupt",
    "after": "after-abilities.follow-trigger",
}


def _still_coming(event: Event) -> bool:
    return not event.cancelled and event.possible()


@dataclass(eq=False)
class Clock:
    game: Game
    observer: Callable[[Event], None] | None = None

    def __post_init__(self) -> None:
        self.queue: deque[Pending] = deque()
        self.interrupting = False
        """Whether a before ability is resolving."""
        self.events_left = MOST_EVENTS
        self._gathered: list[Pending] | None = None
        """While a change is being applied, the after abilities that its parts have triggered."""
        self._state_check_for: Context | None = None

    def happen(self, events: Sequence[E]) -> list[E]:
        """Carry out simultaneous events of one kind, and return those that came about.

        Prohibitions come first, then replacements, before abilities and the change. After
        abilities join the queue, and defeats and limits are seen to.
        """
        if not (events and (events := self.announce(events))):
            return []
        kind = type(events[0])
        afters = self._triggered("after", events) if kind.looks_back else []
        for event in events:
            event.prepare()
        outer, self._gathered = self._gathered, []
        done = []
        for event in events:
            if self._apply(event):
                done.append(event)
        if done and not kind.looks_back:
            afters = self._triggered("after", done)
        afters += self._gathered
        self._gathered = outer
        if done and (kind.needs_state_check or self.game.limits_unchecked):
            self._state_check_for = done[0].by
        self._follow(done, afters)
        return done

    def announce(self, events: Sequence[E]) -> list[E]:
        """The first half of the path. What it returns is still going to happen."""
        effects, kind = self.game.effects, type(events[0])
        live = []
        for event in events:
            if event.possible() and not (effects.under[kind] and effects.forbid(event)):
                live.append(event)
        if not (effects.under[kind] or kind in keywords.INTERRUPTED):
            return live
        for timing in ("instead", "before"):
            if live and (triggered := self._triggered(timing, live)):
                for pending in in_order(self.game, triggered, rivals=timing == "instead"):
                    # In place, because a "one or more" effect is handed this very list.
                    pending.events[:] = filter(_still_coming, pending.events)
                    if pending.events:
                        self._interrupt(pending)
                live = list(filter(_still_coming, live))
        return live

    def conclude(self, event: Event) -> None:
        """The second half of the path, for an event whose change is a whole effect."""
        self._follow([event], self._triggered("after", [event]))

    def together(self, change: Callable[[], object]) -> None:
        """Make a change whose parts trigger their after abilities at the same moment."""
        outer, self._gathered = self._gathered, []
        change()
        afters, self._gathered = self._gathered, outer
        self._follow([], afters)

    def perform(self, effect: Effect, do: Do) -> None:
        """Carry out an ability that did not have to wait: a special, an action, an event's text."""
        effect(do)

    def record(self, event: Event) -> None:
        game = self.game
        self.events_left -= 1
        if self.events_left < 0:
            raise Refusal(*ENDLESS)
        event.turn, event.action = len(game.turns), game.actions_taken
        game.history.append(event)
        if self.observer:
            self.observer(event)

    def empty_queue(self) -> None:
        while self.queue:
            self.queue.popleft().resolve()

    def _apply(self, event: Event) -> bool:
        if not event.possible():
            return False
        if event.told_first:
            self.record(event)
            event.apply()
        else:
            event.apply()
            self.record(event)
        return True

    def _follow(self, events: Sequence[Event], afters: list[Pending]) -> None:
        if self.game.effects.lasting and events and isinstance(boundary := events[0], Boundary):
            self.game.effects.expire(boundary)
        if self._gathered is not None:
            self._gathered += afters
            return
        if afters:
            self.queue.extend(in_order(self.game, afters))
        if cause := self._state_check_for:
            self._state_check_for = None
            check_state(self.game, cause)

    def _interrupt(self, pending: Pending) -> None:
        outer = self._gathered, self.interrupting
        self._gathered, self.interrupting = None, True
        pending.resolve()
        self._gathered, self.interrupting = outer

    def _triggered(self, timing: Timing, events: Sequence[Event]) -> list[Pending]:
        effects, key = self.game.effects, (timing, type(events[0]))
        found: list[Pending] = []
        if key in keywords.FINDERS:
            for event in events:
                found += keywords.FINDERS[key](event)
        for trigger, listener in effects.under[key]:
            heard = []
            for event in events:
                if event.heard_by(listener) and trigger.when(listener, event):
                    heard.append(event)
            if heard:
                effects.use_up(trigger)
                found += _firings(trigger, listener, heard)
        return found


def _firings(trigger: Trigger[Event], listener: Do, heard: list[Event]) -> Iterator[Pending]:
    for batch in [heard] if trigger.once_for_all else [[e] for e in heard]:
        handed = [batch if trigger.once_for_all else batch[0]]
        for each in trigger.firings(listener, batch[0]) if trigger.firings else handed:
            do = listener.afresh()
            yield Pending(do, partial(trigger.effect, do, each), _RULES[trigger.timing], batch)
