"""Seeking Answers downgrades."""

from destiny_engine.cards import when
from destiny_engine.cards.idioms import needs_spotted
from destiny_engine.cards.kit import after, card
from destiny_engine.cards.phrases import force_discard
from destiny_engine.core.do import Do
from destiny_engine.core.events import Activated


@card(
    "SA 33",
    "Needs a bounty hunter on your side. When an opponent activates its host, you may make them "
    "discard a card of their choice.",
    needs_spotted("bounty hunter"),
)
@after(Activated, when.attached_character, when.by_opponent)
def most_wanted(do: Do, event: Activated) -> None:
    if event.actor and do.may():
        force_discard(do, event.actor)
