"""Seeking Answers downgrades."""

from destiny_engine.dsl import Activated, Do, after, card, force_discard, needs_spotted, when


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
