"""Galactic Struggle supports."""

from destiny_engine.dsl import Do, Removed, Resolved, after, card, when


def _make_another_pass(do: Do, event: Resolved | Removed) -> None:
    spent = event.dice if isinstance(event, Resolved) else [event.die]
    for die in do.this.dice.on_card.where(lambda each: each in spent):
        if do.discard(do.may_choose(do.hand)):
            do.roll(die)


tie_fighter_squadron = card(
    "GS 4",
    "After its die is resolved or removed, you may discard from hand to roll that die back in.",
    after(Resolved, when.this_die)(_make_another_pass),
    after(Removed, when.this_die)(_make_another_pass),
)
