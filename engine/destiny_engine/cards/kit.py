"""For card files written against release 0.1.0. New ones import `destiny_engine.dsl`.

Each such file imports this module, which gives it that release's spellings of six terms, in words
of today's. They are added here, out of the type checker's sight, so that nothing else uses them.
"""

from collections.abc import Callable
from typing import Any

from destiny_engine import dsl
from destiny_engine.core import stats
from destiny_engine.core.do import Do
from destiny_engine.core.events import Event, Played, Resolved
from destiny_engine.core.state import Card, Player
from destiny_engine.dsl import *  # noqa: F403

_ASSUMPTIONS: dict[str, Callable[[Any], Any]] = {
    "spots": dsl.spotting_cards_of,
    "ignore_modify": lambda _: dsl.IGNORING_MODIFY,
    "unmodified": lambda _: dsl.NOT_A_MODIFIER,
    "free": lambda _: dsl.NOTHING_TO_SPEND,
}


def _taking(verb: Callable[..., object], *keywords: str) -> Callable[..., object]:
    """The same verb, with keywords that each stand for an assumption."""

    def wrapped(do: Do, *arguments: object, **terms: object) -> object:
        given = [_ASSUMPTIONS[key](value) for key in keywords if (value := terms.pop(key, None))]
        return verb(do.assuming(*given) if given else do, *arguments, **terms)

    return wrapped


def _queue_action(do: Do, card: Card, *, free: bool) -> None:
    user = do.assuming(dsl.NOTHING_TO_SPEND) if free else do
    user.queue(card, lambda do: do.use_action(card))


def _spotted_player(play: Played) -> Player | None:
    return next((c.controller for c in play.by.spot() if c.controller is not play.player), None)


def _set_waived(event: Event, waived: bool) -> None:
    event.waived = waived


for _owner, _name, _meaning in (
    # Every play goes through `plays`, and every resolution through `attempts`.
    (Do, "plays", _taking(Do.plays, "spots", "ignore_modify")),
    (Do, "attempts", _taking(Do.attempts, "unmodified")),
    (Do, "use_action", _taking(Do.use_action, "free")),
    (Do, "queue_action", _queue_action),
    (Do, "free", property(lambda do: do.stat(stats.SPENDING, do.you, 1) == 0)),
    (Event, "counts_as_done", property(lambda event: event.waived, _set_waived)),
    (Played, "spots", property(_spotted_player)),
    (Played, "ignore_modify", property(lambda play: play.stat(stats.HOST_TRAITS, ()) is None)),
    (Resolved, "unmodified", property(lambda way: way.stat(stats.RESOLVES_ALONE, False))),
):
    setattr(_owner, _name, _meaning)
