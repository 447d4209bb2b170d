"""Spark of Hope villain events."""

from destiny_engine.dsl import Do, card, on_play


@card(
    "SoH 26",
    "For each of character, support and upgrade dice, remove one of an opponent's if your pool "
    "has more than theirs.",
)
@on_play
def crushing_advantage(do: Do) -> None:
    pool = do.opponent().pool
    for kind in ("character", "support", "upgrade"):
        if len(do.my_dice.that(kind)) > len(pool.that(kind)):
            do.remove(do.choose(pool.that(kind)))
