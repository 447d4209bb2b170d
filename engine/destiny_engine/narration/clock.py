"""The core's clock, with a word at each point of the path."""

from collections.abc import Callable, Sequence
from functools import partial

from destiny_engine.core import events as ev
from destiny_engine.core.abilities import E, Effect, Timing
from destiny_engine.core.context import Context
from destiny_engine.core.do import Do
from destiny_engine.core.events import Event
from destiny_engine.core.pending import Pending
from destiny_engine.core.timing.clock import Clock
from destiny_engine.narration import durations, happenings, obstacles
from destiny_engine.narration.citations import rule_for
from destiny_engine.narration.lines import Said
from destiny_engine.narration.phrases import parties, phrase, source_of, subjects
from destiny_engine.narration.scopes import Happening, Resolving
from destiny_engine.narration.teller import NO_EFFECT, Teller

_UNTOLD = (ev.Declared, ev.Acted)
"""They change nothing, and the lines on either side say as much."""
_REPLACEMENT = "replacement.original-never-happens"
_WAITING_CARD = "play-card.waits-in-queue"
_DOWNGRADE_DIE = "downgrades.die-rolls-for-controller"


class NarratedClock(Clock):
    """Every method leaves the work to `Clock`, so a game goes the same way whether told or not."""

    def __init__(self, teller: Teller) -> None:
        super().__init__(teller.game, self._observe)
        self.teller, self.names = teller, teller.names
        self._next_observer = teller.game.clock.observer
        self._gains: list[Event] = []
        """Extra actions yet to be told. Ambush's is noted early, but waits for its card."""

    # The path of an event

    def happen(self, events: Sequence[E]) -> list[E]:
        if scope := self.teller.ability:
            scope.found_nothing |= not events
        with self.teller.within(Happening(list(events), "over")):
            return super().happen(events)

    def announce(self, events: Sequence[E]) -> list[E]:
        begun = [event for event in events if self._can_begin(event)]
        with self.teller.within(Happening(list(begun))) as scope:
            for event in begun:
                if isinstance(event, ev.Defeated) and not isinstance(event, ev.StandInDefeated):
                    self._begin_defeat(event)
            live = super().announce(events)
            for event in live:
                if said := happenings.too_late(self.names, event):
                    self.teller.say(NO_EFFECT, said, None, subjects([event]))
            scope.stage = "over"
            self._tell_dropped(scope, [event for event in begun if event not in live])
        if (outer := self.teller.happening) and outer.events == list(events):
            outer.events, outer.stage = list(live), "applied"
            outer.amounts = {event: happenings.amount_of(event) for event in live}
        return live

    def conclude(self, event: Event) -> None:
        if isinstance(event, ev.Resolved):
            self._finish_die(event)
        elif isinstance(event, ev.Played):
            self._tell_gains()
        super().conclude(event)

    def together(self, change: Callable[[], object]) -> None:
        super().together(change)
        # A play whose host has gone is never concluded.
        self._tell_gains()

    def _apply(self, event: Event) -> bool:
        if scope := self.teller.happening:
            scope.applying = event
        applied = super()._apply(event)
        if not applied:
            self._tell_impossible(event)
        return applied

    def _follow(self, events: Sequence[Event], afters: list[Pending]) -> None:
        if (scope := self.teller.happening) and any(event in scope.events for event in events):
            if scope.untold:
                self._tell_events(scope.untold)
            scope.stage = "over"
        super()._follow(events, afters)

    def _triggered(self, timing: Timing, events: Sequence[Event]) -> list[Pending]:
        found = super()._triggered(timing, events)
        if timing != "after" and (scope := self.teller.happening):
            scope.unresolved += found
            if timing == "before":
                scope.forestalled.clear()
            elif found:
                scope.forestalled = self._listeners(events)
        return found

    def _listeners(self, events: Sequence[Event]) -> list[Context]:
        kind = type(events[0])
        return [
            listener
            for timing in (["before", "after"] if kind.looks_back else ["before"])
            for trigger, listener in self.game.effects.under[timing, kind]
            if any(each.heard_by(listener) and trigger.when(listener, each) for each in events)
        ]

    def _can_begin(self, event: Event) -> bool:
        if not event.possible():
            self._tell_impossible(event)
            return False
        if ability := self.game.effects.forbid(event):
            said = obstacles.forbidden(self.names, ability, event)
            # A defeat that is held off is tried again after every change.
            if not (isinstance(event, ev.Defeated) and event.by_damage) or self.teller.is_new(said):
                self.teller.say(NO_EFFECT, said, source_of(ability), subjects([event]))
        return not ability

    def _begin_defeat(self, event: ev.Defeated) -> None:
        source = None if event.by_damage else source_of(event.by)
        self.teller.say("Begun", happenings.defeat_begins(self.names, event), source, [event.card])

    def _tell_impossible(self, event: Event) -> None:
        if said := obstacles.impossible(self.names, event):
            self.teller.say(NO_EFFECT, said, *parties(event), event)

    def _tell_dropped(self, scope: Happening, dropped: Sequence[Event]) -> None:
        for event in dropped:
            if not event.cancelled:
                self._tell_impossible(event)
        if not dropped:
            return
        for pending in scope.unresolved:
            if pending.do.keyword != "shields":
                text = f"{self.names.of(pending.do)} does not resolve: nothing is left to interrupt"
                rule = "replacement.only-one-applies" if pending.rule == _REPLACEMENT else None
                self.teller.say(NO_EFFECT, Said(text, rule), source_of(pending.do))
        for listener in scope.forestalled:
            story = "{} does not trigger, as {} never happens"
            text = self.names.format(story, listener, phrase(self.names, *dropped))
            self.teller.say(NO_EFFECT, Said(text, _REPLACEMENT), source_of(listener))

    def _finish_die(self, way: ev.Resolved) -> None:
        if way in self.teller.scopes:
            self.teller.scopes.remove(way)

    # Abilities

    def perform(self, effect: Effect, do: Do) -> None:
        outer = self.teller.ability
        if outer and outer.do is do:
            super().perform(effect, do)
        else:
            self._resolve(Resolving(do, is_open=True), partial(super().perform, effect, do))

    def empty_queue(self) -> None:
        while self.queue:
            pending = self.queue.popleft()
            self._resolve(Resolving(pending.do, pending), pending.resolve)

    def _interrupt(self, pending: Pending) -> None:
        scope = self.teller.happening
        assert scope, "only an event that has been announced is interrupted"
        scope.unresolved.remove(pending)
        resolve = partial(super()._interrupt, pending)
        self._resolve(Resolving(pending.do, pending), resolve, pending.events)
        scope.events = [event for event in scope.events if not event.cancelled]

    def _resolve(
        self, scope: Resolving, resolve: Callable[[], None], interrupted: Sequence[Event] = ()
    ) -> None:
        do, teller = scope.do, self.teller
        changeable = [*interrupted, *filter(None, [do.resolution])]
        terms = {event: happenings.terms_of(event) for event in changeable}
        waiting = len(self.queue)
        with teller.within(scope):
            resolve()
            if do.keyword == "shields":
                return
            for event, before in terms.items():
                self._tell_change(scope, event, before)
            if not (scope.is_explained or scope.fell_short or len(self.queue) > waiting):
                self._tell_idle(scope)
            teller.own_up_to_spotting()
            if scope.fell_short:
                teller.say(
                    NO_EFFECT, obstacles.cut_short(self.names, do, scope.tried), source_of(do)
                )

    def _tell_change(self, scope: Resolving, event: Event, before: happenings.Terms) -> None:
        do, names = scope.do, self.names
        if not event.cancelled:
            scope.is_explained |= happenings.terms_of(event) != before
            changes = list(happenings.altered(names, do, event, before))
        elif before["cancelled"]:
            return
        elif do.keyword == "redeploy":
            waits = Said(f"{names.of(do.this)} stays in play until the defeat is over")
            changes = [] if scope.is_explained else [waits]
        elif event.waived:
            story = "{} stops {}, which still counts as having happened"
            changes = [Said(names.format(story, do, phrase(names, event)))]
        elif scope.pending and scope.pending.rule != "before-abilities.interrupt":
            story = "{} has replaced {}, which never happens"
            changes = [Said(names.format(story, do, phrase(names, event)), _REPLACEMENT)]
        else:
            changes = [Said(names.format("{} stops {}", do, phrase(names, event)))]
        for said in changes:
            scope.is_explained = True
            kind = "Stopped" if event.cancelled else "Changed"
            self.teller.say(kind, said, source_of(do), subjects([event]))

    def _tell_idle(self, scope: Resolving) -> None:
        if not self.teller.own_up():
            if scope.found_nothing:
                said = Said(f"{self.names.of(scope.do)} does nothing: it has nothing to act on")
            else:
                triggers = scope.pending.events if scope.pending else []
                said = obstacles.unmet(self.names, scope.do, triggers)
            self.teller.say(NO_EFFECT, said, source_of(scope.do))

    def _open(self, scope: Resolving, pending: Pending) -> None:
        do, names = pending.do, self.names
        if do.keyword == "shields":
            scope.is_open = True
            return
        cause = phrase(names, *pending.events)
        if pending.rule == _WAITING_CARD:
            text = names.format("{} leaves the queue", do.this)
        elif not pending.events:
            text = names.format("{} resolves from the queue", do)
        elif not self.interrupting or not any(self._is_announced(e) for e in pending.events):
            text = names.format("{} resolves, after {}", do, cause)
        elif pending.rule == _REPLACEMENT:
            text = names.format("{} can replace {}", do, cause)
        else:
            text = names.format("{} interrupts {}", do, cause)
        rule = "replacement.would-be-first" if pending.rule == _REPLACEMENT else pending.rule
        scope.is_open = pending.rule != _WAITING_CARD
        self.teller.say("Ability", Said(text, rule), source_of(do), subjects(pending.events))

    def _is_announced(self, event: Event) -> bool:
        scopes = (each for each in self.teller.scopes if isinstance(each, Happening))
        return any(each.stage == "announced" and event in each.events for each in scopes)

    # What has happened

    def _observe(self, event: Event) -> None:
        if self._next_observer:
            self._next_observer(event)
        teller, scope = self.teller, self.teller.ability
        if isinstance(event, ev.Note):
            if scope and scope.pending and event.by is scope.do:
                self._open(scope, scope.pending)
            else:
                teller.say("Note", Said(event.text, event.cites), event=event)
        elif isinstance(event, ev.EffectLeft):
            said = durations.left_behind(self.names, event.by, scope.chosen if scope else [])
            teller.say("EffectLeft", said, *parties(event), event)
        elif isinstance(event, ev.ActionGained):
            self._gains.append(event)
            self._tell_gains()
        elif happenings.has_no_home(event):
            self._tell_events([event])
        elif isinstance(event, happenings.TOLD_TOGETHER) and teller.happening:
            teller.happening.untold.append(event)
        elif not isinstance(event, _UNTOLD):
            self._tell_events([event])

    def _tell_gains(self) -> None:
        """Those that are due, and any older: actions are taken in the order they were gained."""
        while any(e.by.keyword != "ambush" or e.by.this.zone != "queue" for e in self._gains):
            self._tell_events([self._gains.pop(0)])

    def _tell_events(self, events: Sequence[Event]) -> None:
        teller, event = self.teller, events[0]
        *_, outer, own = None, None, *teller.scopes
        asked = own.amounts.get(event) if isinstance(own, Happening) else None
        within = outer.whole if isinstance(outer, Happening) else None
        rule = rule_for(event, within, teller.limit)
        if isinstance(outer, Resolving) and outer.pending and outer.pending.rule == _DOWNGRADE_DIE:
            rule = _DOWNGRADE_DIE
        source, targets = parties(event)
        if len(events) > 1:
            said, targets = Said(happenings.together(self.names, events), rule), subjects(events)
        else:
            said = happenings.happened(self.names, event, rule, asked)
        teller.say(type(event).__name__, said, source, targets, event)
        if isinstance(event, ev.Resolved):
            teller.scopes.append(event)
