"""Whom the verbs tell when they give up, since no event is made that could show it."""

from __future__ import annotations

from collections.abc import Iterable
from contextvars import ContextVar
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from destiny_engine.core.context import Context
    from destiny_engine.core.decisions import Refusal
    from destiny_engine.core.events import Event
    from destiny_engine.core.selections import Cards
    from destiny_engine.core.state import Card
    from destiny_engine.core.verbs.play_rules import PlayTerms
    from destiny_engine.facts import Trait


class Witness:
    """This one hears nothing. Nothing that another does may change the game."""

    def because(self, do: Context, rule: str | None, story: str, *subjects: object) -> None:
        """Part of an effect is left undone. `story` is a format over `subjects`."""

    def forbade(self, ability: Context, event: Event) -> None:
        """A prohibition applies to an event, which may only have been considered."""

    def ruled_out(self, do: Context, refusals: Iterable[Refusal | None]) -> None:
        """Why no die could be resolved. The refusals are worked out only if they are read."""

    def unplayable(
        self,
        do: Context,
        cards: Iterable[Card],
        on: Iterable[Card] | None,
        renew: bool,
        terms: PlayTerms,
    ) -> None:
        """None of these cards could be played on these terms."""

    def fell_short(self, tried: Iterable[Event]) -> None:
        """A verb's report was tested, as for a "then", and was false. `tried` are its events."""

    def spotted(self, do: Context, traits: tuple[Trait, ...], cards: Cards) -> Cards:
        """Hand back what was spotted, which the text may go on to narrow."""
        return cards


_NOBODY = Witness()
witness = ContextVar("witness", default=_NOBODY)
"""Not a part of the game, because a verb's report does not know which game it is from."""
