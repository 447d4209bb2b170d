"""Awaiting Fate cards."""

from destiny_engine.cards import when
from destiny_engine.cards.kit import GUARDIAN, after, card, instead, special
from destiny_engine.core.do import Do
from destiny_engine.core.events import Defeated, Healed, RoundEnded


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


@card("AF 71", "Guardian. Damage does not defeat him until the round has ended.", GUARDIAN)
@instead(Defeated, when.this_card, lambda do, fall: fall.by_damage)
def paz_vizsla(do: Do, fall: Defeated) -> None:
    fall.cancel()
    do.later(after(RoundEnded)(lambda do, _: do.defeat(do.this)))
