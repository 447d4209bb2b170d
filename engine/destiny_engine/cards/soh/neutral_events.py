"""Spark of Hope neutral events."""

from destiny_engine.dsl import AMBUSH, Do, card, on_play


@card("SoH 129", "Ambush. With a trooper, take the battlefield.", AMBUSH)
@on_play
def seizing_territory(do: Do) -> None:
    if do.spot("trooper"):
        do.take_battlefield()


@card("SoH 140", "Discard a support, upgrade or downgrade that has no die.")
@on_play
def disassemble(do: Do) -> None:
    targets = do.cards.any_of("support", "upgrade", "downgrade")
    diceless = targets.where(lambda each: not (each.dice or each.facts.sides))
    do.discard(do.choose(diceless))
