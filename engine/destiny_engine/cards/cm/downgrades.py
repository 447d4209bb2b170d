"""Covert Missions downgrades."""

from destiny_engine.dsl import (
    Cards,
    Do,
    Event,
    Resolved,
    after_claiming_or_taking,
    card,
    modify,
    ongoing,
    special,
    stats,
)


@card("CM 5", "Its die can be aimed only at its host.")
@ongoing(stats.TARGETS, "limit")
def recurring_nightmare(do: Do, way: Resolved, targets: Cards) -> Cards:
    return targets.where(lambda each: each is do.host) if way.die.card is do.this else targets


def _torture(do: Do, _: Event) -> None:
    if do.may():
        do.deal(do.host, 1)


cruel_methods = card(
    "CM 25",
    "When you claim or take the battlefield, you may deal its host 1 damage.",
    *after_claiming_or_taking(_torture),
)


systems_malfunction = card(
    "CM 116",
    "A mod for an opposing vehicle support. Special: discard that vehicle.",
    *modify("vehicle", "support"),
    special(lambda do: do.discard(do.host)),
)
