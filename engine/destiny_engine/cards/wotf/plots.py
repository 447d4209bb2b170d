"""Way of the Force plots."""

from destiny_engine.dsl import (
    BattlefieldChosen,
    Do,
    SetupEnded,
    after,
    before,
    card,
    is_you,
    sets,
    stats,
)


@card("WotF 29", "After setup, an opponent loses 1 resource.")
@after(SetupEnded)
def blockade(do: Do, _: SetupEnded) -> None:
    do.lose(1, do.opponent())


@card(
    "WotF 127",
    "You bring two battlefields. If yours is picked in setup, you say which.",
    sets(stats.BATTLEFIELDS, 2, is_you),
)
@before(BattlefieldChosen, lambda do, event: do.phase == "setup" and event.card.owner is do.you)
def home_turf_advantage(do: Do, event: BattlefieldChosen) -> None:
    event.card = do.choose(do.spare_battlefields.of(do.you)) or event.card
