"""Awaiting Fate upgrades."""

from destiny_engine.dsl import Do, Healed, after, card, special, when


def _heal_one(do: Do) -> None:
    do.heal(do.choose(do.characters), 1)


def _heal_again(do: Do, _: Healed) -> None:
    if do.may_exhaust():
        _heal_one(do)


medic = card(
    "AF 67",
    "After you heal, you may exhaust it to heal 1 more from any character. Special: heal 1.",
    after(Healed, when.by_you)(_heal_again),
    special(_heal_one),
)
