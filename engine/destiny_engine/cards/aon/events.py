"""Allies of Necessity events."""

from destiny_engine.dsl import (
    Do,
    Effect,
    card,
    carry_out,
    on_play,
    remove_one,
    share_a_subtype,
    turn_one,
)


@card(
    "AoN 7",
    "Choose 2 dice, in any pools, with a subtype in common. Then turn one of them to a side of "
    "your choice and reroll the other.",
)
@on_play
def test_of_character(do: Do) -> None:
    pair = do.choose_dice(do.dice, 2, 2, valid=share_a_subtype) if len(do.dice) >= 2 else None
    if pair:
        turned = do.choose(pair)
        do.turn(turned)
        do.reroll(pair.other_than(turned))


_ENCOUNTERS: dict[str, Effect] = {
    "turn a die": lambda do: do.spot("leader") and turn_one(do, do.dice),
    "reroll dice": lambda do: do.spot("scoundrel") and do.reroll(do.choose_dice(do.dice, 0, 3)),
    "remove a die": lambda do: do.spot("trooper") and remove_one(do, do.dice.valued(most=1)),
}


chance_encounter = card(
    "AoN 14",
    "Choose one. If you spot a leader, turn any die to any side. If you spot a scoundrel, reroll "
    "up to 3 dice. If you spot a trooper, remove any die whose value is at most 1.",
    on_play(lambda do: carry_out(do, _ENCOUNTERS)),
)
