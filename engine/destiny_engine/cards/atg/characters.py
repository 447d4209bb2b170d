"""Across the Galaxy characters."""

from destiny_engine.dsl import (
    Defeated,
    Do,
    Player,
    before,
    card,
    power_action,
    set_aside_instead,
    special,
    when,
)


def _rob(do: Do) -> Player | None:
    """Take 1 resource from an opponent, and return them if they are left with none."""
    opponent = do.opponent()
    do.take(1, opponent)
    return None if opponent.resources else opponent


def _pay_everyone(do: Do) -> None:
    for player in do.players:
        do.gain(1, player)


@card(
    "AtG 36",
    "Power action: everyone gains 1 resource. Special: take 1 from an opponent, and gain 1 if "
    "they are left with none.",
    power_action(_pay_everyone),
)
@special
def tobias_beckett(do: Do) -> None:
    if _rob(do):
        do.gain(1)


@card(
    "AtG 37",
    "Special: take 1 resource from an opponent. If they are left with none, deal a character of "
    "theirs 2 damage.",
)
@special
def val(do: Do) -> None:
    if broke := _rob(do):
        do.deal(do.choose(broke.characters), 2)


@card(
    "AtG 91",
    "If you have a vehicle support, she becomes a mod on it rather than be defeated, and "
    "readies it if it is a Millennium Falcon. As a mod, she leaves play only to be set aside.",
    set_aside_instead(lambda do, _: do.this.type == "upgrade"),
)
@before(Defeated, when.this_card)
def l3_37(do: Do, _: Defeated) -> None:
    vehicle = do.choose(do.spot("vehicle", "support"))
    if vehicle and do.become(do.this, "upgrade", vehicle) and vehicle.titled("Millennium Falcon"):
        do.ready(vehicle)
