"""Way of the Force plots."""

from destiny_engine.cards.kit import after, before, card, sets
from destiny_engine.core import stats
from destiny_engine.core.do import Do
from destiny_engine.core.events import BattlefieldChosen, SetupEnded


@card("WotF 29", "After setup, an opponent loses 1 resource.")
@after(SetupEnded)
def blockade(do: Do, _: SetupEnded) -> None:
    do.lose(1, do.opponent())


@card(
    "WotF 127",
    "You bring two battlefields. If yours is picked in setup, you say which.",
    sets(stats.BATTLEFIELDS, 2, lambda do, player: player is do.you),
)
@before(BattlefieldChosen, lambda do, e: do.game.phase == "setup" and e.card.owner is do.you)
def home_turf_advantage(do: Do, event: BattlefieldChosen) -> None:
    event.card = do.choose(do.spare_battlefields.of(do.you)) or event.card
