"""Display of Power events."""

from destiny_engine.dsl import Do, card, on_play, only_if


def _larger_hand(do: Do) -> bool:
    return any(len(do.hand.plus([do.this])) > len(opponent.hand) for opponent in do.you.opponents)


@card(
    "DoP 38",
    "Needs a larger hand than an opponent's, counting itself. Deal 1 unblockable damage, then "
    "see an opposing hand and discard a card from it.",
    only_if(_larger_hand),
)
@on_play
def the_upper_hand(do: Do) -> None:
    do.deal_to_one(1, unblockable=True)
    do.discard(do.choose(do.look_at(do.opponent().hand)))
