"""Seeking Answers downgrades."""

from destiny_engine.dsl import (
    Activated,
    Do,
    Resolved,
    after,
    card,
    discarded_if,
    force_discard,
    needs_spotted,
    when,
)


@card(
    "SA 6",
    "It is discarded from play if you control no witch. After a character die of attached "
    "character is resolved, deal that character 1 damage.",
    discarded_if(lambda do: not do.my_cards.that("witch")),
)
@after(Resolved, when.attached_characters_die).each_die
def poison_dart(do: Do, _: Resolved) -> None:
    do.deal(do.character, 1)


@card(
    "SA 33",
    "To play it you must spot a bounty hunter. After attached character is activated by an "
    "opponent, you may make them discard a card of their choice from hand.",
    needs_spotted("bounty hunter"),
)
@after(Activated, when.attached_character, when.by_opponent)
def most_wanted(do: Do, event: Activated) -> None:
    if event.actor and do.may(event.actor.hand):
        force_discard(do, event.actor)
