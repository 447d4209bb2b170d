"""Covert Missions neutral events."""

from destiny_engine.dsl import AMBUSH, Cards, Do, card, on_play, printed


def _eject(do: Do, vehicles: Cards) -> None:
    if vehicle := do.choose(vehicles):
        pilots = vehicle.pilots
        if do.discard(vehicle):
            pilot = do.choose(pilots)
            do.heal(pilot, 2)
            do.give_shields(pilot, 2)


eject = card(
    "CM 149",
    "Ambush. Discard a vehicle of yours that has a die: a pilot of it heals 2 and gets 2 shields.",
    AMBUSH,
    on_play(lambda do: _eject(do, do.my_cards.that("vehicle").where(lambda each: each.dice))),
)


eject_as_printed = printed(
    "CM 149",
    "Ambush. Discard any vehicle of yours: a pilot of it heals 2 and gets 2 shields.",
    AMBUSH,
    on_play(lambda do: _eject(do, do.my_cards.that("vehicle"))),
)
