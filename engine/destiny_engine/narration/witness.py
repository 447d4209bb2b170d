"""Tells what the verbs give up on before any event is made."""

import re
from collections.abc import Callable, Iterable
from typing import Self

from destiny_engine.core.context import Context
from destiny_engine.core.decisions import Refusal
from destiny_engine.core.events import Event
from destiny_engine.core.selections import Cards
from destiny_engine.core.state import Card
from destiny_engine.core.verbs.play_rules import PlayTerms
from destiny_engine.core.witness import Witness
from destiny_engine.facts import COLORS, Trait
from destiny_engine.narration import obstacles
from destiny_engine.narration.lines import Said
from destiny_engine.narration.phrases import source_of
from destiny_engine.narration.scopes import Resolving
from destiny_engine.narration.teller import NO_EFFECT, Teller

_ADJECTIVES = {*COLORS, "unique", "non-unique", "hero", "villain", "neutral"}


class NarratedWitness(Witness):
    def __init__(self, teller: Teller) -> None:
        self._teller, self._names = teller, teller.names

    def because(self, do: Context, rule: str | None, story: str, *subjects: object) -> None:
        said = Said(self._names.format(story, *subjects), rule)
        targets = [t for each in subjects for t in (each if isinstance(each, list) else [each])]
        self._teller.say(NO_EFFECT, said, source_of(do), targets)

    def forbade(self, ability: Context, event: Event) -> None:
        if scope := self._scope_of(event.by):
            scope.ruled_out.append(obstacles.forbidden(self._names, ability, event))

    def ruled_out(self, do: Context, refusals: Iterable[Refusal | None]) -> None:
        if scope := self._scope_of(do):
            self._add(scope, [Said(each.reason, each.rule) for each in refusals if each])

    def unplayable(
        self,
        do: Context,
        cards: Iterable[Card],
        on: Iterable[Card] | None,
        renew: bool,
        terms: PlayTerms,
    ) -> None:
        if scope := self._scope_of(do):
            self._add(scope, [obstacles.unplayable(do, card, on, renew, terms) for card in cards])

    def fell_short(self, tried: Iterable[Event]) -> None:
        scope, last = self._teller.ability, self._teller.last
        if scope and scope.is_open and not scope.do.keyword:
            self._teller.own_up()
            # Nobody expects the rest of an option that was not taken up.
            scope.fell_short = last is None or last is not scope.passed_up
            scope.tried = list(tried)

    def spotted(self, do: Context, traits: tuple[Trait, ...], cards: Cards) -> Cards:
        scope = self._scope_of(do)
        if scope is None:
            return cards

        def report(sought: str, found: Cards) -> None:
            if found:
                scope.unspotted.clear()
            else:
                scope.unspotted.append(sought)

        if traits:
            report(_described(traits), cards)
        spotted = _Spotted(cards)
        spotted.report = report if cards else None
        return spotted

    def _scope_of(self, do: Context) -> Resolving | None:
        """None if it is only a condition that asks, such as that of an ongoing ability."""
        scope = self._teller.ability
        return scope if scope and scope.do.occasion is do.occasion else None

    def _add(self, scope: Resolving, reasons: list[Said]) -> None:
        # Prohibitions have been heard of already, with whose they are.
        scope.ruled_out += [each for each in reasons if each.rule != obstacles.CANNOT]


class _Spotted(Cards):
    """Sees the rest of "spot Rey" or "spot a Jedi or Sith", which narrow what was spotted."""

    report: Callable[[str, Cards], None] | None = None

    def titled(self, *titles: str) -> Self:
        return self._reported(" or ".join(titles), super().titled(*titles))

    def any_of(self, *traits: Trait) -> Self:
        return self._reported(" or ".join(_described([t]) for t in traits), super().any_of(*traits))

    def _reported(self, sought: str, found: Self) -> Self:
        if self.report:
            self.report(sought, found)
        return found


def _described(traits: Iterable[Trait]) -> str:
    words = [
        each.title() if each in (*COLORS, "jedi", "sith") else each
        for each in sorted(traits, key=lambda each: (each not in _ADJECTIVES, each == "character"))
    ]
    text = " ".join(words) + " card" * _ADJECTIVES.issuperset(traits)
    return f"{'an' if re.match('[aeio]|up', text) else 'a'} {text}"
